// Filling in a sheet and having it marked, in Practice and in "Check my exercise".

import { ask } from "../engine.js";
import { clickOver, find } from "../page.js";
import { answers, cellOf, cells, drawMarks, inputs, summary } from "./cells.js";

/** @import { Texts } from "../page.js" */
/** @import { Marks } from "./cells.js" */

const [NUMBERS, RESULT] = [3, 4]; // how far a hint has gone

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
  const marks = await about("check", asked, summary);
  if (!marks || JSON.stringify(asked) !== JSON.stringify(sheet())) return undefined;
  drawMarks(marks);
  return helpAfterASecondMiss() ? mark() : marks;
}

/** @returns whether a hint has been opened */
function helpAfterASecondMiss() {
  const stuck = inputs().filter((input) => {
    if (!cellOf(input).matches(".xd-wrong:has(> button)")) return false;
    missed[input.name] ??= input.value;
    return missed[input.name] !== input.value && !(hints[input.name] >= NUMBERS);
  });
  for (const { name } of stuck) {
    hints[name] = NUMBERS;
    delete missed[name]; // or the hint could not be hidden
  }
  return stuck.length > 0;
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

/**
 * @param {(input: HTMLInputElement) => void} typed
 * @param {(isAskedFor?: boolean) => Promise<unknown>} check
 */
export function listen(typed, check) {
  cells.oninput = ({ target }) => typed(/** @type {HTMLInputElement} */ (target));
  cells.addEventListener("focusout", () => cells.querySelector(".xd-typing") && check());
  cells.onkeydown = (event) => onToTheNext(event, form, "input, #cells ~ * button");
  cells.onclick = async ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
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
