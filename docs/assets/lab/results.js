// What the engine makes of the state. A result is for one state, and is dimmed under any other.

import { ask } from "./engine.js";
import { clearComplaints, complain, drawFields } from "./fields.js";
import { clickOver, find } from "./page.js";
import { patch } from "./patch.js";
import { BUILT, lab, same, state } from "./state.js";

/** @import { Texts } from "./page.js" */
/**
 * @typedef {object} Result
 * @property {Texts} state the one that it is for
 * @property {Texts} [parts] HTML, by the id of its element
 * @property {Texts} [complaints] by the key of their fields
 * @property {string} [refusal] that is no one field's fault
 * @property {string} [link] to the problem as edited, if it could be worked
 * @property {number} [perEpoch]
 */

export const message = find("#message", HTMLElement);

/** The states that the fields, the network and the lines on the page were drawn for. */
const drawn = { fields: BUILT, answers: BUILT, lines: BUILT };
/** @type {Result | undefined} */
let latest;
/** @type {Promise<Result> | undefined} */
let underWay;
let isSliding = false; // a slider under a finger does not match :active

/** @param {Texts} other */
function hasBaseOf(other) {
  return other.problem === state.problem && other.example === state.example;
}

export function isCurrent() {
  return same(drawn.answers, state);
}

export function markResults() {
  const failed = latest?.state === state && !latest.link;
  const standing = isCurrent() ? "current" : hasBaseOf(drawn.answers) ? "stale" : "fields";
  lab.dataset.shows = hasBaseOf(drawn.fields) ? standing : "nothing";
  lab.toggleAttribute("data-failed", failed);
  lab.toggleAttribute("data-ahead", !same(drawn.lines, state));
}

/**
 * @param {Texts} parts
 * @param {Texts} [answered] the state that they answer, unless they are only fields
 */
export function drawParts(parts, answered) {
  for (const [id, html] of Object.entries(parts)) {
    const element = find(`#${id}`, HTMLElement);
    if (id === "lines") element.innerHTML = html.replaceAll('class="xd-line"', '$& tabindex="0"');
    else patch(element, html);
  }
  if (answered) drawn.answers = answered;
  if (answered && "lines" in parts) drawn.lines = answered;
}

/** @param {Result} result */
function draw(result) {
  latest = result;
  clearComplaints();
  if (result.parts) {
    drawParts(result.parts, result.link ? result.state : undefined);
    drawn.fields = result.state;
    drawFields();
  }
  const [first] = complain(result.complaints ?? {});
  const isBesideItsField = lab.querySelector(".xd-complaint");
  message.textContent = result.refusal ?? (isBesideItsField ? "" : (first ?? ""));
  markResults();
  lab.dispatchEvent(new Event("drawn"));
}

async function catchUp() {
  while (latest?.state !== state) {
    const asked = state;
    const answer = await ask("lab.show", { state: asked }).catch((error) => ({
      refusal: error.message,
    }));
    // Answers are drawn under a held slider, but fields and messages would move a held button.
    if (!isSliding) await clickOver();
    if (asked === state || (answer.link && hasBaseOf(asked))) draw({ ...answer, state: asked });
  }
  underWay = undefined;
  return latest;
}

/** @returns {Promise<Result>} once that of the state is on the page */
export function current() {
  if (latest?.state === state) return Promise.resolve(latest);
  underWay ??= catchUp();
  return underWay;
}

addEventListener("pointerdown", ({ target }) => {
  isSliding = target instanceof HTMLInputElement && target.type === "range";
});
