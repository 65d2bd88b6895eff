// Problems that come into the lab, and those that leave it.

import { ask } from "./engine.js";
import { download, find } from "./page.js";
import { current, message } from "./results.js";
import { holds, lab, open, state } from "./state.js";

/** @import { Texts } from "./page.js" */

const MOST_BYTES = 20 * 2 ** 20 + 1; // enough for the engine to see that a file is too large
const NAMES = { problem: "problem.toml", solution: "solution.html", slides: "slides.html" };

const example = find("[name=example]", HTMLSelectElement);
const byHand = find("#by-hand", HTMLAnchorElement);
const waiting = find("#file-waiting", HTMLElement);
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

/** The file that lab_early.html holds, unless something else is chosen meanwhile. */
async function openWaiting() {
  const holder = /** @type {HTMLElement & {file?: File}} */ (waiting);
  const chosen = holder.file;
  if (!chosen) return;
  const content = await contentOf(chosen);
  const answer = await ask("lab.open_file", content).catch((error) => error);
  if (holder.file !== chosen) return;
  waiting.dispatchEvent(new Event("done"));
  if (answer instanceof Error) opening.textContent = answer.message;
  else open({ problem: answer });
}

/** @param {(link: string) => unknown} action is taken only if the fields make a problem */
async function leave(action) {
  const { link } = await current();
  try {
    if (link) await action(link);
    else saving.textContent = (lab.querySelector(".xd-complaint") ?? message).textContent;
  } catch (error) {
    saving.textContent = /** @type {Error} */ (error).message;
  }
}

example.onchange = () => open({ problem: example.selectedOptions[0].dataset.link ?? "" });

/** @type {Record<string, Texts>} The network, or the formulas, that the switch last left. */
const left = {};
for (const [wanted, leaving] of [
  ["graph", "xor"],
  ["xor", "graph"],
]) {
  const problem = find(`[value=${wanted}]`, HTMLElement, example).dataset.link ?? "";
  find(`[data-example=${wanted}]`, HTMLElement).onclick = ({ detail: clicks }) => {
    // Until the engine answers, the same button is still there to be pressed again.
    if (clicks > 1 || state.problem === problem) return;
    left[leaving] = state;
    open(left[wanted] ?? { problem });
  };
}
waiting.addEventListener("chosen", openWaiting);
openWaiting();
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
