// A sheet's cells, and what is said about them.

import { find } from "../page.js";

/** @import { Texts } from "../page.js" */
/**
 * @typedef {object} Marks
 * @property {Texts} states
 * @property {Texts} verdicts
 * @property {Record<string, {html: string, next: string}>} hints those that are open
 * @property {string[]} revealed the cells whose values the hints give away
 * @property {string[]} solved those that the figure may show
 * @property {number} credit
 * @property {number} total
 * @property {string} summary
 */

export const cells = find("#cells", HTMLElement);
export const summary = find("#summary", HTMLElement);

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
  cells.dispatchEvent(new Event("outdated"));
}

/**
 * Show the answers that are kept, and open the groups that have any.
 * @param {(key: string) => string} keptAt
 * @returns whether any cell has changed
 */
export function fill(keptAt) {
  const changed = inputs().filter((input) => input.value !== keptAt(input.dataset.kept ?? ""));
  for (const input of changed) {
    input.value = keptAt(input.dataset.kept ?? "");
    for (let at = input.closest("details"); at; at = at.parentElement?.closest("details") ?? null) {
      at.open = true;
    }
  }
  if (changed.length) outdate(changed);
  return changed.length > 0;
}

/**
 * Rewriting what is unchanged would have a screen reader say it again.
 * @param {HTMLElement} place
 * @param {string} html
 */
function say(place, html = "") {
  if (place.dataset.html !== html) place.innerHTML = place.dataset.html = html;
}

/** @param {Marks} marks */
export function drawMarks(marks) {
  for (const input of inputs()) {
    const [cell, state] = [cellOf(input), marks.states[input.name] ?? "blank"];
    cell.className = `xd-cell xd-${state}`;
    input.ariaInvalid = String(["wrong", "unreadable"].includes(state));
    say(find(".xd-verdict", HTMLElement, cell), marks.verdicts[input.name]);
    const button = cell.querySelector(":scope > button");
    if (!(button instanceof HTMLElement)) continue;
    say(find(".xd-hint", HTMLElement, cell), marks.hints[input.name]?.html);
    button.dataset.first ??= button.textContent;
    button.textContent = marks.hints[input.name]?.next ?? button.dataset.first;
    button.ariaLabel = `${button.textContent}: ${input.name}`;
  }
  summary.textContent = marks.summary;
}
