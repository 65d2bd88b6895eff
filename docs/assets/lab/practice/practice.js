// The practice page. The address says which exercise is open, and the storage holds its answers.

import { linked, onNavigation, remember } from "../address.js";
import { ask } from "../engine.js";
import { clickOver, download, find } from "../page.js";
import { answers, cellOf, cells, drawMarks, drawProgress, inputs, outdate } from "./cells.js";
import { drawLevels, exerciseOf, freshExercise, onLevel, passed, visited } from "./levels.js";
import { amend, answeredLinks, onChange, read, table, write } from "./store.js";

/** @import { Texts } from "../page.js" */

const app = find(".xd-app", HTMLElement);
const form = find("#answers", HTMLFormElement);
const summary = find("#summary", HTMLElement);
const style = find("#style", HTMLSelectElement);
const saveSheet = find("#save-sheet", HTMLElement);
const saving = find("#saving", HTMLElement);
const deal = find("#deal", HTMLButtonElement);
const WAITING = form.dataset.waiting ?? "";
const FIRST = { problem: app.dataset.first ?? "", level: "1" };

/** @type {Texts} The exercise that is wanted. An answer to a request about any other is dropped. */
let state = {};
/** @type {string[]} The links that hold its answers, since each release may write it differently. */
let links = [];

const isHomework = () => state.style === "hand-in";

/**
 * Ask the engine about the open exercise, and say so in `place` while it is awaited or refuses.
 * @param {string} request
 * @param {object} args
 * @param {HTMLElement} place
 * @returns {Promise<any>} nothing, if it was refused or another exercise has opened since
 */
async function about(request, args, place) {
  const asked = state;
  if (!find("#runtime", HTMLElement).matches("[data-state=ready]")) place.textContent = WAITING;
  const outcome = await ask(`practice.${request}`, { state, ...args }).then(
    (result) => ({ result, refusal: "" }),
    (error) => ({ result: undefined, refusal: error.message }),
  );
  await clickOver();
  if (asked !== state) return undefined;
  if (outcome.refusal || place.textContent === WAITING) place.textContent = outcome.refusal;
  return outcome.result;
}

/** @param {boolean} [isAskedFor] an exam is marked only then, and stays so until it changes */
async function check(isAskedFor = false) {
  const typed = answers();
  const filled = Object.values(typed).filter((text) => text.trim()).length;
  if (state.style || !filled) drawProgress(filled);
  if (isHomework()) return;
  if (state.style === "exam") {
    if (isAskedFor) amend("handed", state.problem, JSON.stringify(typed));
    else if (table("handed")[state.problem] !== JSON.stringify(typed)) return;
  }
  const marks = await about("check", { answers: typed }, summary);
  // If the reader has typed on, leaving that cell asks again.
  if (!marks || JSON.stringify(typed) !== JSON.stringify(answers())) return;
  const wasFinished = !find("#finished", HTMLElement).hidden;
  if (drawMarks(marks)) passed(state);
  drawLevels(state);
  if (!wasFinished && (isAskedFor || document.activeElement?.matches("#check"))) {
    form.querySelector("#finished:not([hidden])")?.scrollIntoView({ block: "center" });
  }
}

/** Show the stored answers. */
function recall() {
  const stored = links.map(table);
  const changed = inputs().filter((input) => {
    const known = stored.filter((each) => input.name in each).map((each) => each[input.name]);
    const before = input.value;
    if (known.length) input.value = known.find(Boolean) ?? "";
    return input.value !== before;
  });
  if (changed.length) outdate(changed);
  return changed.length > 0;
}

/**
 * The exercise of `state` is on the page.
 * @param {string} storedAs
 */
async function begin(storedAs) {
  const begun = state;
  remember(state);
  links = [storedAs];
  style.value = state.style === "exam" ? "exam" : "";
  saving.textContent = "";
  deal.hidden = !state.level;
  form.hidden = false;
  outdate([]);
  recall();
  drawProgress(0);
  if (isHomework()) return check(); // the next person to open the page does not come upon it
  write("exercise", state.problem);
  write("state", JSON.stringify(state));
  visited(state);
  const stored = answeredLinks();
  const others = await ask("practice.same_exercise", { problem: state.problem, stored });
  if (begun !== state) return;
  links = [...new Set([state.problem, ...others])];
  recall();
  await check();
}

/**
 * The exercise on show is hidden meanwhile, so that nobody starts on the wrong one.
 * @param {Texts} wanted
 */
async function open(wanted) {
  const [waiting, message] = [find("#waiting", HTMLElement), find("#message", HTMLElement)];
  const hadFocus = document.activeElement?.closest(".xd-app");
  state = wanted;
  drawLevels(state);
  app.classList.toggle("xd-homework", isHomework());
  saveSheet.classList.toggle("xd-main", isHomework());
  form.hidden = true;
  waiting.hidden = false;
  message.textContent = "";
  try {
    const loaded = await ask("practice.load", { state });
    if (state !== wanted) return;
    state = loaded.state;
    find("#title", HTMLElement).textContent = loaded.title;
    for (const id of ["statement", "strip", "cells"]) {
      find(`#${id}`, HTMLElement).innerHTML = loaded[id];
    }
    begin(loaded.stored_as);
    if (hadFocus) find("#title", HTMLElement).focus();
  } catch (error) {
    if (state !== wanted) return;
    message.textContent = /** @type {Error} */ (error).message;
  }
  waiting.hidden = true;
}

/**
 * Back returns to the exercise before, with its answers.
 * @param {Texts} wanted
 * @param {Event} event
 */
function go(wanted, event) {
  if (event instanceof MouseEvent && event.detail > 1) return; // a double click
  const next = { ...wanted, ...(style.value && { style: style.value }) };
  remember(next, true);
  open(next);
}

/** @param {HTMLButtonElement} button */
async function hint(button) {
  const { name } = find("input", HTMLInputElement, cellOf(button));
  const place = find(".xd-hint", HTMLElement, cellOf(button));
  const depth = Math.min(4, Number(button.dataset.depth ?? 0) + 1);
  const given = await about("hint", { answers: answers(), name, depth }, place);
  if (!given) return;
  place.innerHTML = given.html;
  button.dataset.depth = String(depth);
  button.dataset.first ??= button.textContent;
  button.textContent = given.next || button.dataset.first;
  button.ariaLabel = `${button.textContent}: ${name}`;
}

/**
 * @param {string} request
 * @param {object} args
 */
async function save(request, args) {
  const file = await about(request, args, saving);
  if (!file) return;
  download(file.name, file.text);
  saving.textContent = file.said ?? "";
  saving.scrollIntoView({ block: "nearest" });
}

cells.oninput = ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  for (const link of links) amend(link, input.name, input.value);
  outdate(state.style === "exam" ? inputs() : [input]);
  saving.textContent = "";
  if (state.style) check();
};
cells.addEventListener("focusout", () => cells.querySelector(".xd-typing") && check());
cells.onkeydown = (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const all = inputs();
  (
    all[all.indexOf(event.target) + 1] ?? (isHomework() ? saveSheet : find("#check", HTMLElement))
  ).focus();
};
cells.onclick = ({ target }) => {
  if (target instanceof HTMLButtonElement) hint(target);
};
form.onsubmit = (event) => {
  event.preventDefault();
  check(true);
};
style.onchange = (event) => {
  go(state.level ? exerciseOf(state.level, style.value) : { problem: state.problem }, event);
};
deal.onclick = (event) => go(freshExercise(state.level), event);
saveSheet.onclick = () => save("sheet_file", { answers: answers(), now: new Date().toISOString() });
find("#save-problem", HTMLElement).onclick = () => save("problem_file", {});
onLevel((level, event) => go(exerciseOf(level, style.value), event));
onNavigation((wanted) => Object.keys(wanted).length && open(wanted));
onChange(() => {
  drawLevels(state);
  if (!form.hidden && recall()) check();
});

/** The link's exercise, or else the last one that was open, or else the first of all. */
function wantedAtFirst() {
  if (Object.keys(linked()).length) return linked();
  const problem = read("exercise") ?? answeredLinks()[0];
  if (!problem) return FIRST;
  return table("state").problem === problem ? table("state") : { problem };
}

state = wantedAtFirst();
if (JSON.stringify(state) === JSON.stringify(FIRST)) {
  // It is on the page already, perhaps with something typed before this script ran.
  for (const { name, value } of inputs()) if (value) amend(state.problem, name, value);
  drawLevels(state);
  begin(state.problem);
} else open(state);
