// The lesson's figure, beside the cells of a wide screen. It fills in as they are answered.

import { show } from "../../flow.js";
import { ask } from "../engine.js";
import { find } from "../page.js";
import { cells } from "./cells.js";

/** @import { Texts } from "../page.js" */

const figure = find("#figure", HTMLElement);

/** @type {Texts | undefined} */
let exercise;
/** @type {string[]} */
let solved = [];
let [looking, drawn] = ["", 0]; // the cell that has the focus, and the update on show

/** @param {string} cell such as `z1`, or `z1@2` in the second update */
function placeOf(cell) {
  const [name, update = "1"] = cell.split("@");
  return { name, update: Number(update) };
}

async function draw() {
  const [state, { update }] = [exercise, placeOf(looking)];
  if (!state || !figure.offsetParent) return;
  if (update !== drawn) {
    drawn = update;
    const html = await ask("practice.figure", { state, update });
    if (state !== exercise || update !== drawn) return;
    figure.innerHTML = html;
  }
  const flow = figure.firstElementChild;
  if (!(flow instanceof HTMLElement)) return;
  const done = solved.map(placeOf).filter((cell) => cell.update === update);
  const frames = [...flow.querySelectorAll("div[data-frame]")].map((e) =>
    e.getAttribute("data-frame"),
  );
  const [name, names] = [placeOf(looking).name, done.map((cell) => cell.name)];
  const wanted = [names.includes(name) ? name : `${name}?`, ...[...names].reverse()];
  show(flow, wanted.find((frame) => frames.includes(frame)) ?? ":given", names); // a factor has none
}

/** @param {Texts} [state] none for an exercise that has no figure */
export function figureOf(state) {
  [exercise, solved, looking, drawn] = [state, [], "", 0];
  figure.replaceChildren();
  draw();
}

/** @param {string[]} names */
export function fillIn(names) {
  solved = names;
  draw();
}

cells.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement) looking = target.name;
  draw();
});
addEventListener("resize", draw);
