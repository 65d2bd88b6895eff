// The practice page's cells, and what it says about them.

import { find } from "../page.js";

/** @import { Texts } from "../page.js" */
/** @typedef {{states: Texts, verdicts: Texts, credit: number, summary: string}} Marks */

export const cells = find("#cells", HTMLElement);
const summary = find("#summary", HTMLElement);
const finished = find("#finished", HTMLElement);
const progress = find("#progress", HTMLProgressElement);

export function inputs() {
  return [...cells.querySelectorAll("input")];
}

/** @returns {Texts} */
export function answers() {
  return Object.fromEntries(inputs().map(({ name, value }) => [name, value]));
}

/** @param {Element} inside */
export function cellOf(inside) {
  return /** @type {HTMLElement} */ (inside.closest(".xd-cell"));
}

/** @param {number} done */
export function drawProgress(done) {
  progress.max = inputs().length;
  progress.value = done;
  find("#count", HTMLElement).textContent = `${done}/${progress.max}`;
}

/**
 * What was said of these cells no longer stands. It keeps its room, so that nothing moves.
 * @param {HTMLInputElement[]} changed
 */
export function outdate(changed) {
  for (const input of changed) {
    cellOf(input).className = "xd-cell xd-typing";
    input.ariaInvalid = null;
  }
  summary.textContent = "";
  finished.hidden = true;
}

/**
 * @param {Marks} marks
 * @returns whether every cell has earned its credit
 */
export function drawMarks(marks) {
  for (const input of inputs()) {
    const [state, html] = [marks.states[input.name], marks.verdicts[input.name]];
    const verdict = find(".xd-verdict", HTMLElement, cellOf(input));
    cellOf(input).className = `xd-cell xd-${state}`;
    input.ariaInvalid = String(["wrong", "unreadable"].includes(state));
    // Rewriting an unchanged verdict would have a screen reader say it again.
    if (verdict.dataset.html !== html) verdict.innerHTML = verdict.dataset.html = html;
  }
  summary.textContent = marks.summary;
  finished.hidden = marks.credit < inputs().length;
  drawProgress(marks.credit);
  return !finished.hidden;
}
