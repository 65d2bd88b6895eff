// What a press or a choice did beyond its own field, and the way to undo it.

import { find } from "./page.js";
import { go, lab, onChange } from "./state.js";

const notice = find("#notice", HTMLElement);
const text = find("[role=status]", HTMLElement, notice);

function close() {
  text.textContent = "";
}

lab.addEventListener("said", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  text.textContent = detail.text;
  find("#undo", HTMLButtonElement).onclick = () => go(detail.before, true);
});
find("#dismiss", HTMLButtonElement).onclick = close;
onChange(close);
