// The practice page. The address says which exercise is open, and the storage holds its answers.

import { linked, onNavigation, remember } from "../address.js";
import { ask } from "../engine.js";
import { download, find } from "../page.js";
import { answers, cells, fill, inputs, outdate, summary } from "./cells.js";
import { figureOf, fillIn } from "./figure.js";
import { claim, isHomework, isSomeoneElses, release } from "./homework.js";
import {
  drawLevels,
  exerciseOf,
  finished,
  freshExercise,
  onLevel,
  visited,
  WARM_UP,
} from "./levels.js";
import { about, form, listen, mark, turnTo } from "./sheet.js";
import { drawStarted, forgetStarted, noteStarted } from "./started.js";
import { amend, answeredLinks, erase, onChange, read, table, write } from "./store.js";

/** @import { Texts } from "../page.js" */
/** @import { Marks } from "./cells.js" */

const app = find(".xd-app", HTMLElement);
const message = find("#message", HTMLElement);
const style = find("#style", HTMLSelectElement);
const progress = find("#progress", HTMLProgressElement);
const ending = find("#finished", HTMLElement);
const saveSheet = find("#save-sheet", HTMLElement);
const saving = find("#saving", HTMLElement);
const FIRST = { problem: app.dataset.first ?? "", level: WARM_UP };

/** @type {Texts} The exercise that is wanted. */
let state = {};
/** @type {string[]} The links that hold its answers, since each release may write it differently. */
let links = [];

const startedAs = () => `${state.problem}:${state.style ?? ""}`;
const filled = () => inputs().filter(({ value }) => value.trim()).length;

/** @param {number} done */
function drawProgress(done, total = cells.querySelectorAll(":scope > .xd-cell").length) {
  Object.assign(progress, { max: total, value: done });
  find("#count", HTMLElement).textContent = `${done}/${total}`;
}

/** @param {Marks} marks */
function drawOutcome(marks) {
  for (const name of marks.revealed) amend(`shown:${state.problem}`, name, "yes");
  const shown = Object.keys(table(`shown:${state.problem}`));
  find("#shown", HTMLElement).textContent = shown.join(", ");
  ending.classList.toggle("xd-helped", shown.length > 0);
  ending.hidden = marks.credit < marks.total;
  if (!ending.hidden) {
    finished(state, shown.length > 0);
    forgetStarted(startedAs());
  }
  drawProgress(marks.credit, marks.total);
  drawLevels(state);
  fillIn(marks.solved);
}

/** @param {boolean} [isAskedFor] an exam is marked only then, and stays so until it changes */
async function check(isAskedFor = false) {
  if (state.style || !filled()) drawProgress(filled());
  if (isHomework(state)) return;
  if (state.style === "exam") {
    const typed = JSON.stringify(answers());
    if (isAskedFor) amend("handed", state.problem, typed);
    else if (table("handed")[state.problem] !== typed) return;
  }
  const marks = await mark();
  if (!marks) return;
  if (!filled() && !isAskedFor) summary.textContent = ""; // nobody needs a score before starting
  const wasFinished = !ending.hidden;
  drawOutcome(marks);
  if (!wasFinished && !ending.hidden && (isAskedFor || document.activeElement?.matches("#check"))) {
    ending.scrollIntoView({ block: "center" });
  }
}

/** Show the stored answers. */
function recall() {
  const stored = links.map(table);
  return fill((name) => stored.map((each) => each[name]).find(Boolean) ?? "");
}

/**
 * The exercise of `state` is on the page.
 * @param {string} storedAs
 */
async function begin(storedAs) {
  const begun = state;
  remember(state);
  turnTo(state);
  links = [storedAs];
  style.value = state.style === "exam" ? "exam" : "";
  saving.textContent = "";
  app.classList.toggle("xd-levelled", "level" in state);
  form.hidden = false;
  outdate([]);
  recall();
  drawProgress(0);
  drawStarted(startedAs());
  figureOf(state.style ? undefined : state);
  if (isHomework(state)) {
    claim(state);
    return check(); // the next person to open the page does not come upon it
  }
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
 * The exercise on show is hidden, so that nobody starts on the wrong one.
 * @param {Texts} wanted
 */
function close(wanted) {
  state = wanted;
  turnTo(state);
  drawLevels(state);
  app.classList.toggle("xd-homework", isHomework(state));
  saveSheet.classList.toggle("xd-main", isHomework(state));
  form.hidden = true;
  message.textContent = "";
  for (const notice of app.querySelectorAll(".xd-closed")) notice.toggleAttribute("hidden", true);
}

/**
 * Nothing of the homework stays, on the page or in its address.
 * @param {string} notice
 */
function leaveHomework(notice) {
  close({});
  cells.replaceChildren();
  find("#statement", HTMLElement).replaceChildren();
  remember({});
  find(notice, HTMLElement).hidden = false;
  scrollTo(0, 0);
}

/** @param {Texts} wanted */
async function open(wanted) {
  if (isSomeoneElses(wanted)) return leaveHomework("#someone-elses");
  const hadFocus = document.activeElement?.closest(".xd-app");
  const waiting = find("#waiting", HTMLElement);
  close(wanted);
  waiting.hidden = false;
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

/** @param {HTMLInputElement} input */
function keep(input) {
  for (const link of links) amend(link, input.name, input.value);
  if (isHomework(state)) return;
  if (filled()) noteStarted(startedAs(), { page: "practice", state, filled: filled() });
  else forgetStarted(startedAs());
}

listen((input) => {
  keep(input);
  outdate(state.style === "exam" ? inputs() : [input]);
  saving.textContent = "";
  if (state.style) check();
}, check);
cells.addEventListener("outdated", () => ending.toggleAttribute("hidden", true));
style.onchange = (event) => {
  go(state.level ? exerciseOf(state.level, style.value) : { problem: state.problem }, event);
};
for (const id of ["#deal", "#again"]) {
  find(id, HTMLElement).onclick = (event) => go(freshExercise(state.level), event);
}
saveSheet.onclick = () => save("sheet_file", { answers: answers(), now: new Date().toISOString() });
find("#save-problem", HTMLElement).onclick = () => save("problem_file", {});
find("#erase", HTMLElement).onclick = ({ target }) => {
  if (!confirm(/** @type {HTMLElement} */ (target).dataset.question)) return;
  links.forEach(erase);
  release();
  leaveHomework("#erased");
};
onLevel((level, event) => go(exerciseOf(level, style.value), event));
onNavigation((wanted) => Object.keys(wanted).length && open(wanted));
onChange(() => {
  if (isSomeoneElses(state)) return leaveHomework("#someone-elses");
  drawLevels(state);
  drawStarted(startedAs());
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
  links = [state.problem];
  for (const input of inputs()) if (input.value) keep(input);
  drawLevels(state);
  begin(state.problem);
} else open(state);
