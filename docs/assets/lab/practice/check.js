// "Check my exercise": the lab's fields make a problem, and the practice page's sheet marks it.
// All of it is one state, as in the lab. An answer is kept by its place, and so outlasts its givens.

import { ask } from "../engine.js";
import { clearComplaints, complain, drawFields, fieldOf } from "../fields.js";
import { clickOver, find } from "../page.js";
import { patch } from "../patch.js";
import { BUILT, change, go, lab, onChange, same, state, without } from "../state.js";
import { cells, fill, inputs, outdate, summary } from "./cells.js";
import { form, listen, mark, onToTheNext, turnTo } from "./sheet.js";
import { drawStarted, latestOf, noteStarted } from "./started.js";

/** @import { Texts } from "../page.js" */

const NOT_STATED = /^(a\..*|stage|id|step)$/;
const SHAPING =
  /^(problem|hidden|notation|biases|own\.rows|(size|names|offsets|skip|link|own\.drop)\..*)$/;
const LAST = "values";

const app = find(".xd-app", HTMLElement);
const message = find("#message", HTMLElement);
const decimals = find("#decimals", HTMLSelectElement);
const DECIMALS = decimals.value;
const stages = [...find("#stages", HTMLElement).querySelectorAll("button")];

/** @type {{state: Texts, link?: string, complaints?: Texts, refusal?: string}} The latest answer. */
let stated = { state: {} };
let drawnFor = BUILT; // the state that the fields on the page are of
let sheetOf = ""; // the link whose cells are on the page
let insists = false; // once the student has tried to go on, what is lacking is pointed out
let isBusy = false;

const isStated = () => same(without(NOT_STATED, stated.state), without(NOT_STATED));
const inUse = () => stages.filter((button) => button.offsetParent).map(({ value }) => value);

function giveAName() {
  change({ id: String(crypto.getRandomValues(new Uint32Array(1))[0]) });
}

/** @param {string} stage */
function turn(stage, isNew = true) {
  scrollTo(0, 0);
  if (!state.id) giveAName();
  history.replaceState({ isAStep: true }, "");
  go({ ...state, stage }, isNew);
  history.replaceState({ isAStep: true }, "");
  find(`[data-stage=${stage}] h2`, HTMLElement).focus({ preventScroll: true });
}

/** Whether the givens have other fields, or other names, than those on the page. */
function isAheadOfTheFields() {
  const keys = Object.keys({ ...state, ...drawnFor }).filter((key) => SHAPING.test(key));
  return keys.some((key) => {
    const given = fieldOf(key)?.dataset.given;
    return (state[key] ?? given) !== (drawnFor[key] ?? given);
  });
}

function drawStages() {
  app.dataset.kind = state.problem === app.dataset.formulas ? "formulas" : "network";
  const stage = inUse().includes(state.stage) ? state.stage : stages[0].value;
  for (const button of stages) button.ariaCurrent = button.value === stage ? "step" : null;
  for (const section of app.querySelectorAll("section")) {
    section.hidden = section.dataset.stage !== stage;
  }
  app.classList.toggle("xd-ahead", isAheadOfTheFields());
  form.hidden = !(isStated() && stated.link && stated.link === sheetOf);
  find("#waiting", HTMLElement).hidden = !form.hidden || Boolean(message.textContent);
}

async function restate() {
  const asked = state;
  const answer = await ask("own.show", { state }).catch((error) => ({ refusal: error.message }));
  await clickOver();
  for (const [id, html] of Object.entries(answer.parts ?? {}))
    patch(find(`#${id}`, HTMLElement), html);
  if (answer.parts) drawnFor = asked;
  stated = { ...answer, state: asked };
  message.textContent = stated.refusal ?? "";
  drawFields();
  drawComplaints();
}

function drawComplaints() {
  clearComplaints();
  insists &&= !stated.link;
  if (insists) complain(stated.complaints ?? {});
}

/** @param {string} link */
async function loadSheet(link) {
  const opened = [...cells.querySelectorAll("[open] > summary")].map((title) => title.outerHTML);
  const exercise = { problem: link, style: "own" };
  try {
    const loaded = await ask("practice.load", { state: exercise });
    for (const id of ["statement", "strip", "cells"])
      find(`#${id}`, HTMLElement).innerHTML = loaded[id];
  } catch (error) {
    stated = { state: stated.state };
    message.textContent = /** @type {Error} */ (error).message;
    return;
  }
  for (const title of cells.querySelectorAll("summary")) {
    title.parentElement?.toggleAttribute("open", opened.includes(title.outerHTML));
  }
  sheetOf = link;
  turnTo(exercise);
  outdate([]);
}

/** @param {string} key of a field that has to be mended before anything can be marked */
function sendBackTo(key) {
  insists = true;
  drawComplaints();
  const field = fieldOf(key);
  turn(field?.closest("section")?.dataset.stage ?? stages[0].value, false);
  field?.focus({ preventScroll: true });
  field?.scrollIntoView({ block: "center" });
}

/** One request at a time, until the page has caught up with the state. */
async function catchUp() {
  if (isBusy) return;
  isBusy = true;
  while (true) {
    if (!isStated()) await restate();
    else if (state.stage === LAST && stated.link && stated.link !== sheetOf)
      await loadSheet(stated.link);
    else break;
  }
  isBusy = false;
  drawStages();
  const [faulty] = Object.keys(stated.complaints ?? {});
  if (state.stage !== LAST) return;
  if (faulty) sendBackTo(faulty);
  else if (!form.hidden && fill((key) => state[key] ?? "")) mark();
}

function draw() {
  decimals.value = state.decimals ?? DECIMALS;
  drawFields();
  drawStages();
  drawStarted(state.id);
  catchUp();
}

/** The browser's Back goes to an earlier step, but not to the numbers as they then were. */
function resume() {
  const latest = history.state?.isAStep && latestOf(state.id);
  if (latest) go({ ...state, ...latest, stage: state.stage ?? stages[0].value });
  else draw();
}

/** An exercise goes into the list of those started as soon as it has a number. */
function keep() {
  const typed = Object.keys(state).filter((key) => /^([wsba]\.|own\.[xy]|formulas$)/.test(key));
  if (!typed.length) return;
  if (!state.id) return giveAName();
  const filled = typed.filter((key) => key.startsWith("a.") && state[key].trim()).length;
  const sizes = [...lab.querySelectorAll("input")].filter(({ name }) => name.startsWith("size."));
  const [first, last, ...hidden] = sizes.map(({ value }) => value);
  const about = (first && [first, ...hidden, last].join("-")) || state.formulas?.slice(0, 40);
  noteStarted(state.id, { page: "check", state, about, filled });
}

listen(
  (input) => {
    change({ [input.dataset.kept ?? ""]: input.value });
    outdate([input]);
  },
  async (isAskedFor) => {
    if (!((await mark()) && isAskedFor)) return;
    const wrong = inputs().find((input) => input.closest(".xd-wrong, .xd-unreadable, .xd-short"));
    wrong?.closest(".xd-kind")?.toggleAttribute("open", true);
    (wrong ?? summary).scrollIntoView({ block: wrong ? "start" : "center" });
  },
);
app.addEventListener("click", ({ target, detail: clicks }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button || clicks > 1) return;
  if (stages.includes(button)) turn(button.value);
  const { move, decimals: fewer } = button.dataset;
  if (fewer) change({ decimals: fewer });
  if (move) turn(inUse()[Math.max(0, inUse().indexOf(state.stage)) + Number(move)]);
});
lab.addEventListener("keydown", (event) => onToTheNext(event, lab, "input, [data-move='1']"));
decimals.onchange = () => change({ decimals: decimals.value });
find("#another", HTMLElement).onclick = () => {
  insists = false;
  go(BUILT, true);
  scrollTo(0, 0);
};
onChange(draw);
for (const type of ["input", "change", "click"]) app.addEventListener(type, keep);
addEventListener("hashchange", resume);

resume();
lab.inert = false;
