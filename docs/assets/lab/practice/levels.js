// The practice page's levels: which are done, and which comes next.

import { find } from "../page.js";
import { amend, table } from "./store.js";

/** @import { Texts } from "../page.js" */

export const WARM_UP = "0";

const row = find("#levels", HTMLElement);
const buttons = [...row.querySelectorAll("button")];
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

/**
 * One that was finished with help stays to be passed.
 * @param {Texts} state
 * @param {boolean} wasHelped
 */
export function finished({ level }, wasHelped) {
  const outcome = wasHelped ? "helped" : "yes";
  if (level && !["yes", outcome].includes(table("done")[level])) amend("done", level, outcome);
}

/** @param {Texts} state */
export function drawLevels({ level }) {
  const done = table("done");
  const others = buttons.filter(({ value }) => done[value] !== "yes" && value !== level);
  const pending = others.filter(({ value }) => value !== WARM_UP);
  const next = pending.find(({ value }) => Number(value) > Number(level)) ?? pending[0];
  for (const button of buttons) {
    if (button.value === level && !button.ariaCurrent) {
      row.scrollLeft = button.offsetLeft - (row.clientWidth - button.offsetWidth) / 2;
    }
    button.ariaCurrent = button.value === level ? "step" : null;
    button.classList.toggle("xd-passed", done[button.value] === "yes");
    button.classList.toggle("xd-helped", done[button.value] === "helped");
  }
  onward.hidden = !(level && next);
  onward.value = next?.value ?? "";
  find("span", HTMLElement, onward).textContent = next?.dataset.title ?? "";
  find("#all-done", HTMLElement).hidden = Boolean(next) || done[level] !== "yes";
}

/** @param {(level: string, event: MouseEvent) => void} listener */
export function onLevel(listener) {
  for (const button of [...buttons, onward]) {
    button.onclick = (event) => listener(button.value, event);
  }
}
