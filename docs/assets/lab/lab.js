// The lab: its fields, its working and its diagram.

import { linked, remember } from "./address.js";
import { ask } from "./engine.js";
import { download, fill, find, queue, valuesOf } from "./page.js";
import { trainer } from "./trainer.js";

/** @import { Texts } from "./page.js" */
/** @typedef {{state: Texts, heading: string, diagram: string, lines: string}} Working */

const MOST_BYTES = 20 * 2 ** 20 + 1; // enough for the engine to see that a file is too large

const lab = find("[data-problem]", HTMLElement);
const form = find("#fields", HTMLFormElement);
const heading = find("#heading", HTMLElement);
const lines = find("#lines", HTMLElement);
const diagram = find("#diagram", HTMLElement);
const back = find("#back", HTMLButtonElement);
const view = find("[name=view]", HTMLSelectElement);
const example = find("[name=example]", HTMLSelectElement);
const file = find("#file", HTMLInputElement);
const run = queue(find("#message", HTMLElement));

/** @type {Texts} */
let state = { problem: lab.dataset.problem ?? "", step: "1" };
/** @type {Texts} What has been typed while a problem was on its way. */
let typed = {};

/** @param {Working} working */
function show(working) {
  state = working.state;
  heading.textContent = working.heading;
  diagram.innerHTML = working.diagram;
  lines.innerHTML = working.lines;
  back.disabled = state.step === "1";
  find("#by-hand", HTMLAnchorElement).hash = `problem=${state.problem}`;
  lab.classList.remove("xd-outdated");
  makeFocusable();
  remember(state);
}

function makeFocusable() {
  for (const line of lines.querySelectorAll(".xd-line")) line.setAttribute("tabindex", "0");
}

/** @param {Texts} changes */
async function rework(changes = {}) {
  const request = { state: { ...state, ...changes, view: view.value }, fields: valuesOf(form) };
  show(await ask("lab.edit", request));
}

async function edited() {
  try {
    await rework();
  } catch (error) {
    lab.classList.add("xd-outdated");
    throw error;
  }
}

/** @param {Texts} source */
async function load(source) {
  const loaded = await ask("lab.load", { state: { ...source, view: view.value } });
  const focused = form.querySelector(":focus")?.getAttribute("name");
  form.innerHTML = loaded.form;
  fill(form, typed);
  /** @type {HTMLElement | null} */ (form.elements.namedItem(focused ?? ""))?.focus();
  show(loaded);
}

/** @param {() => Promise<void>} loading brings in another problem */
function open(loading) {
  typed = {};
  training.reset();
  run(loading);
}

/** @param {File} chosen */
async function contentOf(chosen) {
  const reader = new FileReader();
  reader.readAsDataURL(chosen.slice(0, MOST_BYTES));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return { name: chosen.name, file: String(reader.result).split(",")[1] ?? "" };
}

/** A link that cannot be opened leaves its message, and the lesson. */
function openLink() {
  const link = linked();
  if (!link) return;
  open(() =>
    load(link).catch(async (error) => {
      await load({ example: "lesson" });
      throw error;
    }),
  );
}

/** @param {Event} event */
function light(event) {
  const leaving = event.type.endsWith("out");
  const line = leaving ? null : /** @type {Element} */ (event.target).closest(".xd-line");
  const part = line?.getAttribute("data-part");
  const groups = [...diagram.querySelectorAll("g")];
  const errorOf = groups.filter((g) => g.dataset.part?.startsWith("n")).at(-1);
  for (const group of groups) {
    group.classList.toggle(
      "xd-lit",
      part === "E" ? group === errorOf : group.dataset.part === part,
    );
  }
}

const training = trainer(
  () => new Promise((resolve) => run(async () => resolve(state))),
  (source) => {
    typed = {};
    run(async () => {
      await load({ ...source, digits: valuesOf(form).digits });
      heading.focus();
    });
  },
);

form.onsubmit = (event) => event.preventDefault();
form.oninput = (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  typed[field.name] = field.value;
  training.reset();
  run(edited);
};
view.onchange = () => run(edited);
back.onclick = () => run(() => rework({ step: String(Math.max(1, Number(state.step) - 1)) }));
find("#next", HTMLButtonElement).onclick = () =>
  run(() => rework({ step: String(Number(state.step) + 1) }));
example.onchange = () => {
  const name = example.value;
  if (name) open(() => load({ example: name }));
};
file.onchange = () => {
  const chosen = file.files?.[0];
  if (chosen) open(() => contentOf(chosen).then(load));
  example.value = file.value = ""; // so that the same file, once mended, can be chosen again
};
find("#save-problem", HTMLButtonElement).onclick = () =>
  run(async () =>
    download("problem.toml", await ask("links.problem_file", { problem: state.problem })),
  );
find("#save-solution", HTMLButtonElement).onclick = () =>
  run(async () => download("solution.html", await ask("lab.solution_file", { state })));
for (const type of ["pointerover", "pointerout", "focusin", "focusout"]) {
  lines.addEventListener(type, light);
}
addEventListener("hashchange", openLink);

makeFocusable();
if (linked()) openLink();
else run(edited); // the fields may hold what was typed before this script ran
