// The practice page's levels: which are done, and which comes next.

import { find } from "../page.js";
import { amend, table } from "./store.js";

/** @import { Texts } from "../page.js" */

const buttons = [...find("#levels", HTMLElement).querySelectorAll("button")];
const onward = find("#onward", HTMLButtonElement);

/** @param {string} level */
export function freshExercise(level) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return { level, deal: String(seed) };
}

/**
 * Each style has its own, or an exam would open with its answers filled in.
 * @param {string} level
 * @param {string} style
 * @returns {Texts} the exercise that was last open there, or a new one
 */
export function exerciseOf(level, style) {
  const problem = table("last")[level + style];
  return problem ? { problem, level } : freshExercise(level);
}

/** @param {Texts} state */
export function visited({ level, problem, style = "" }) {
  if (level) amend("last", level + style, problem);
}

/** @param {Texts} state */
export function passed({ level }) {
  if (level && !table("done")[level]) amend("done", level, "yes");
}

/** @param {Texts} state */
export function drawLevels({ level }) {
  const done = table("done");
  const pending = buttons.filter(({ value }) => !done[value]);
  const next = pending.find(({ value }) => Number(value) > Number(level ?? 0)) ?? pending[0];
  for (const button of buttons) {
    button.ariaCurrent = button.value === level ? "step" : null;
    button.classList.toggle("xd-passed", button.value in done);
  }
  onward.hidden = !(level && next);
  onward.value = next?.value ?? "";
  find("span", HTMLElement, onward).textContent = next?.title ?? "";
  find("#all-done", HTMLElement).hidden = !level || Boolean(next);
}

/** @param {(level: string, event: MouseEvent) => void} listener */
export function onLevel(listener) {
  for (const button of [...buttons, onward]) {
    button.onclick = (event) => listener(button.value, event);
  }
}
