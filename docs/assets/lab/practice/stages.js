// The steps of "Check my exercise". Each is an entry of the history, and the exercise outlasts them.

import { find } from "../page.js";
import { change, go, lab, state } from "../state.js";
import { latestOf, noteStarted } from "./started.js";

const NUMBERS = /^([wsba]\.|own\.[xy]|formulas$)/;

export const app = find(".xd-app", HTMLElement);
const tabs = [...find("#stages", HTMLElement).querySelectorAll("button")];
export const [FIRST, LAST] = [tabs[0].value, tabs[tabs.length - 1].value];

/** Formulas skip some. */
function inUse() {
  return tabs.filter((tab) => tab.offsetParent).map(({ value }) => value);
}

export function drawStages() {
  app.dataset.kind = state.problem === app.dataset.formulas ? "formulas" : "network";
  const stage = inUse().includes(state.stage) ? state.stage : FIRST;
  for (const tab of tabs) tab.ariaCurrent = tab.value === stage ? "step" : null;
  for (const section of app.querySelectorAll("section")) {
    section.hidden = section.dataset.stage !== stage;
  }
}

function giveAName() {
  change({ id: String(crypto.getRandomValues(new Uint32Array(1))[0]) });
}

/**
 * @param {string} stage
 * @param {boolean} [isNew] whether Back should return to the one before
 */
export function turn(stage, isNew = true) {
  scrollTo(0, 0);
  if (!state.id) giveAName();
  history.replaceState({ isAStep: true }, "");
  go({ ...state, stage }, isNew);
  history.replaceState({ isAStep: true }, "");
  find(`[data-stage=${stage}] h2`, HTMLElement).focus({ preventScroll: true });
}

/** The browser's Back goes to an earlier step, but not to the numbers as they then were. */
export function resume() {
  const latest = history.state?.isAStep && latestOf(state.id);
  if (latest) go({ ...state, ...latest, stage: state.stage ?? FIRST });
}

/** An exercise goes into the list of those started as soon as it has a number. */
function keep() {
  const typed = Object.keys(state).filter((key) => NUMBERS.test(key));
  if (!typed.length) return;
  if (!state.id) giveAName();
  const filled = typed.filter((key) => key.startsWith("a.") && state[key].trim()).length;
  const sizes = [...lab.querySelectorAll("input")].filter(({ name }) => name.startsWith("size."));
  const [inputs, outputs, ...hidden] = sizes.map(({ value }) => value);
  const about = inputs
    ? [inputs, ...hidden, outputs].join("-")
    : state.formulas?.split(/[\n;]/)[0].slice(0, 40);
  noteStarted(state.id, { page: "check", state, about, filled });
}

app.addEventListener("click", ({ target, detail: clicks }) => {
  if (!(target instanceof HTMLButtonElement) || clicks > 1) return;
  if (tabs.includes(target)) turn(target.value);
  const { move } = target.dataset;
  if (move) turn(inUse()[Math.max(0, inUse().indexOf(state.stage)) + Number(move)]);
});
// On the document, so as to come after whatever has changed the state.
for (const type of ["input", "change", "click"]) document.addEventListener(type, keep);
addEventListener("hashchange", resume);
