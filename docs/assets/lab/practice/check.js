// "Check my exercise": the lab's fields make a problem, and the practice page's sheet marks it.
// All of it is one state, as in the lab. An answer is kept by its place, and so outlasts its givens.

import { ask } from "../engine.js";
import { clearComplaints, complain, drawFields, fieldOf } from "../fields.js";
import { clickOver, find } from "../page.js";
import { patch } from "../patch.js";
import { BUILT, change, go, lab, onChange, same, state, without } from "../state.js";
import { cells, fill, inputs, outdate, summary } from "./cells.js";
import { form, listen, mark, onToTheNext, turnTo } from "./sheet.js";
import { app, drawStages, FIRST, LAST, resume, turn } from "./stages.js";
import { drawStarted } from "./started.js";

/** @import { Texts } from "../page.js" */

const NOT_STATED = /^(a\..*|stage|id|step)$/;
const SHAPING =
  /^(problem|hidden|notation|biases|own\.rows|(size|names|offsets|skip|link|own\.drop)\..*)$/;

const message = find("#message", HTMLElement);
const decimals = find("#decimals", HTMLSelectElement);
const DECIMALS = decimals.value;

/** @type {{state: Texts, link: string, complaints?: Texts, refusal?: string}} The latest answer. */
let stated = { state: {}, link: "" };
let drawnFor = BUILT; // the state that the fields on the page are of
let sheetOf = ""; // the link whose cells are on the page
let insists = false; // once the student has tried to go on, what is lacking is pointed out
let isBusy = false;

const isStated = () => same(without(NOT_STATED, stated.state), without(NOT_STATED));
const lacksItsSheet = () => state.stage === LAST && stated.link && stated.link !== sheetOf;

/** Whether the givens have other fields, or other names, than those on the page. */
function isAheadOfTheFields() {
  const keys = Object.keys({ ...state, ...drawnFor }).filter((key) => SHAPING.test(key));
  return keys.some((key) => {
    const given = fieldOf(key)?.dataset.given;
    return (state[key] ?? given) !== (drawnFor[key] ?? given);
  });
}

/** Nothing shows that was made for other givens. */
function drawStanding() {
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
  stated = { link: "", ...answer, state: asked };
  message.textContent = stated.refusal ?? "";
  drawFields();
  drawComplaints();
}

function drawComplaints() {
  clearComplaints();
  insists &&= !stated.link;
  if (insists) complain(stated.complaints ?? {});
}

async function loadSheet() {
  const { link } = stated;
  const opened = [...cells.querySelectorAll("[open] > summary")].map((title) => title.outerHTML);
  const exercise = { problem: link, style: "own" };
  try {
    const loaded = await ask("practice.load", { state: exercise });
    for (const id of ["statement", "strip", "cells"])
      find(`#${id}`, HTMLElement).innerHTML = loaded[id];
  } catch (error) {
    stated = { state: stated.state, link: "" };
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
  turn(field?.closest("section")?.dataset.stage ?? FIRST, false);
  field?.focus({ preventScroll: true });
  field?.scrollIntoView({ block: "center" });
}

/** One request at a time, until the page has caught up with the state. */
async function catchUp() {
  if (isBusy) return;
  isBusy = true;
  while (!isStated() || lacksItsSheet()) await (isStated() ? loadSheet() : restate());
  isBusy = false;
  drawStanding();
  const [faulty] = Object.keys(stated.complaints ?? {});
  if (state.stage !== LAST) return;
  if (faulty) sendBackTo(faulty);
  else if (!form.hidden && fill((key) => state[key] ?? "")) mark();
}

function draw() {
  decimals.value = state.decimals ?? DECIMALS;
  drawFields();
  drawStages();
  drawStanding();
  drawStarted(state.id);
  catchUp();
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
cells.addEventListener("click", ({ target }) => {
  const fewer = target instanceof HTMLElement && target.dataset.decimals;
  if (fewer) change({ decimals: fewer });
});
lab.addEventListener("keydown", (event) => onToTheNext(event, lab, "input, [data-move='1']"));
decimals.onchange = () => change({ decimals: decimals.value });
find("#another", HTMLElement).onclick = () => {
  insists = false;
  go(BUILT, true);
  scrollTo(0, 0);
};
onChange(draw);

resume();
draw();
lab.inert = false;
