// Filling in a sheet and having it marked, in Practice and in "Check my exercise".

import { ask } from "../engine.js";
import { clickOver, find } from "../page.js";
import { answers, cellOf, cells, drawMarks, summary } from "./cells.js";

/** @import { Texts } from "../page.js" */
/** @import { Marks } from "./cells.js" */

const RESULT = 4; // the last of a cell's hints

export const form = find("#answers", HTMLFormElement);
const WAITING = form.dataset.waiting ?? "";

/** @type {Texts} The exercise on show. An answer to a request about any other is dropped. */
let exercise = {};
/** @type {Record<string, number>} How far each open hint has gone. */
let hints = {};
/** @type {Texts} What each cell held when it was first found wrong. */
let missed = {};

/** @param {Texts} state */
export function turnTo(state) {
  exercise = state;
  hints = {};
  missed = {};
}

/**
 * Ask the engine about the exercise, and say so in `place` while it is awaited or refuses.
 * @param {string} request
 * @param {object} args
 * @param {HTMLElement} place
 * @returns {Promise<any>} nothing, if it was refused or another exercise has opened since
 */
export async function about(request, args, place) {
  const asked = exercise;
  if (!find("#runtime", HTMLElement).matches("[data-state=ready]")) place.textContent = WAITING;
  const outcome = await ask(`practice.${request}`, { state: asked, ...args }).then(
    (result) => ({ result, refusal: "" }),
    (error) => ({ result: undefined, refusal: error.message }),
  );
  await clickOver();
  if (asked !== exercise) return undefined;
  if (outcome.refusal || place.textContent === WAITING) place.textContent = outcome.refusal;
  return outcome.result;
}

/** @returns {Promise<Marks | undefined>} nothing, if the reader has typed on meanwhile */
export async function mark() {
  const sheet = () => ({ answers: answers(), hints: { ...hints } });
  const asked = sheet();
  const retried = Object.keys(missed).filter((name) => missed[name] !== asked.answers[name]);
  const marks = await about("check", { ...asked, retried }, summary);
  if (!marks || JSON.stringify(asked) !== JSON.stringify(sheet())) return undefined;
  for (const [name, state] of Object.entries(marks.states)) {
    if (state === "wrong") missed[name] ??= asked.answers[name];
  }
  drawMarks(marks);
  return marks;
}

/**
 * Enter in a field goes on to the next of some `stops` that is in sight.
 * @param {KeyboardEvent} event
 * @param {Element} within
 * @param {string} stops
 */
export function onToTheNext(event, within, stops) {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const inSight = [...within.querySelectorAll(stops)].filter(
    (stop) => stop.getClientRects().length && !stop.closest("details:not([open])"),
  );
  /** @type {HTMLElement} */ (inSight[inSight.indexOf(event.target) + 1]).focus();
}

/** @param {KeyboardEvent} event Enter in the last factor leads to their product, if it is lacking */
function backToTheGradient({ key, target }) {
  const isLast = target instanceof Element && target.matches(".xd-factors > :last-child input");
  if (key !== "Enter" || !isLast) return;
  const gradient = target.closest(".xd-factors")?.previousElementSibling?.querySelector("input");
  if (gradient && !gradient.value) gradient.focus();
}

/**
 * @param {(input: HTMLInputElement) => void} typed
 * @param {(isAskedFor?: boolean) => Promise<unknown>} check
 */
export function listen(typed, check) {
  cells.oninput = ({ target }) => typed(/** @type {HTMLInputElement} */ (target));
  cells.addEventListener("focusout", () => cells.querySelector(".xd-typing") && check());
  cells.onkeydown = (event) => onToTheNext(event, form, "input, #cells ~ * button");
  cells.addEventListener("keydown", backToTheGradient);
  cells.onclick = async ({ target }) => {
    if (!(target instanceof HTMLElement && target.matches(".xd-cell > button, [data-depth]")))
      return;
    const cell = cellOf(target);
    const { name } = find("input", HTMLInputElement, cell);
    const place = find(".xd-hint", HTMLElement, cell);
    hints[name] = Number(target.dataset.depth ?? (hints[name] ?? 0) + 1);
    if (hints[name] > RESULT) delete hints[name];
    if (!find("#runtime", HTMLElement).matches("[data-state=ready]")) {
      place.textContent = place.dataset.html = WAITING;
    }
    find(":scope > button", HTMLElement, cell).focus({ preventScroll: true }); // the other one goes
    await check();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    check(true);
  };
}
