// Problems that come into the lab, and those that leave it.

import { ask } from "./engine.js";
import { download, find } from "./page.js";
import { current, message } from "./results.js";
import { holds, open, state } from "./state.js";

/** @import { Texts } from "./page.js" */

const MOST_BYTES = 20 * 2 ** 20 + 1; // enough for the engine to see that a file is too large
const NAMES = { problem: "problem.toml", solution: "solution.html", slides: "slides.html" };

const example = find("[name=example]", HTMLSelectElement);
const file = find("#file", HTMLInputElement);
const byHand = find("#by-hand", HTMLAnchorElement);
const opening = find("#file-message", HTMLElement);
const saving = find("#save-message", HTMLElement);

export function drawFiles() {
  const isHeld = (/** @type {HTMLOptionElement} */ { value, dataset }) =>
    holds({ problem: dataset.link ?? "?" }) || holds({ example: value });
  example.value = [...example.options].find(isHeld)?.value ?? "";
  opening.textContent = saving.textContent = "";
  byHand.setAttribute("href", "#"); // until the engine has packed this very problem
}

/** @param {string} link */
export function offerByHand(link) {
  byHand.setAttribute("href", `../practice/#problem=${link}`);
}

/** @param {File} chosen */
async function contentOf(chosen) {
  const reader = new FileReader();
  reader.readAsDataURL(chosen.slice(0, MOST_BYTES));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return { name: chosen.name, file: String(reader.result).split(",")[1] ?? "" };
}

/** @param {(link: string) => unknown} action is taken only if the fields make a problem */
async function leave(action) {
  const { link } = await current();
  try {
    if (link) await action(link);
    else saving.textContent = message.textContent;
  } catch (error) {
    saving.textContent = /** @type {Error} */ (error).message;
  }
}

example.onchange = () => open({ problem: example.selectedOptions[0].dataset.link ?? "" });

/** @type {Record<string, Texts>} The network, or the formulas, that the switch last left. */
const left = {};
for (const [wanted, leaving] of [
  ["graph", "lesson"],
  ["lesson", "graph"],
]) {
  const problem = find(`[value=${wanted}]`, HTMLElement, example).dataset.link ?? "";
  find(`[data-example=${wanted}]`, HTMLElement).onclick = ({ detail: clicks }) => {
    if (clicks > 1) return;
    left[leaving] = state;
    open(left[wanted] ?? { problem });
  };
}
find("#open", HTMLButtonElement).onclick = () => file.click();
file.onchange = async () => {
  const chosen = file.files?.[0];
  if (!chosen) return;
  const content = await contentOf(chosen);
  file.value = ""; // so that the same file, once mended, can be chosen again
  try {
    open({ problem: await ask("lab.open_file", content) });
  } catch (error) {
    opening.textContent = /** @type {Error} */ (error).message;
  }
};
byHand.onclick = (event) => {
  if (byHand.hash) return;
  event.preventDefault();
  leave((link) => location.assign(`../practice/#problem=${link}`));
};
for (const [kind, name] of Object.entries(NAMES)) {
  find(`#save-${kind}`, HTMLButtonElement).onclick = ({ detail: clicks }) => {
    if (clicks < 2) leave(async () => download(name, await ask(`lab.${kind}_file`, { state })));
  };
}
