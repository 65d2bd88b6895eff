// The practice page: an exercise, its answers, their verdicts and hints.

import { linked, remember } from "./address.js";
import { ask } from "./engine.js";
import { download, fill, find, queue, valuesOf } from "./page.js";

/** @import { Texts } from "./page.js" */

const form = find("#answers", HTMLFormElement);
const exercise = find("#exercise", HTMLElement);
const run = queue(find("#message", HTMLElement));

let problem = find("[data-problem]", HTMLElement).dataset.problem ?? "";
/** @type {string[]} Other links to this exercise, which hold answers to it. */
let aliases = [];

/**
 * Where a browser refuses storage, the page works without it.
 * @param {string} key
 * @param {string} [value] to store
 */
function stored(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(`xordoc:${key}`, value);
    return localStorage.getItem(`xordoc:${key}`);
  } catch {
    return null;
  }
}

function storedLinks() {
  try {
    return Object.keys(localStorage).flatMap((key) => key.match(/(?<=^xordoc:).+/) ?? []);
  } catch {
    return [];
  }
}

/**
 * @param {string} link
 * @returns {Texts}
 */
function answersTo(link) {
  return JSON.parse(stored(link) ?? "{}");
}

function resume() {
  aliases = [];
  fill(form, answersTo(problem));
  stored("exercise", problem);
  remember({ problem });
}

/** One exercise has many links, since each release may write it differently. */
async function recall() {
  aliases = await ask("practice.same_exercise", { problem, stored: storedLinks() });
  for (const answers of aliases.map(answersTo)) {
    for (const input of exercise.querySelectorAll("input")) {
      input.value ||= answers[input.name] ?? "";
    }
  }
  await check();
}

async function check() {
  const answers = valuesOf(form);
  const { states, verdicts, summary } = await ask("practice.check", { problem, answers });
  for (const cell of exercise.querySelectorAll(".xd-cell")) {
    const input = find("input", HTMLInputElement, cell);
    const verdict = find(".xd-verdict", HTMLElement, cell);
    if (input.value !== answers[input.name]) continue; // typed over since
    cell.className = `xd-cell xd-${states[input.name]}`;
    input.ariaInvalid = String(["wrong", "unreadable"].includes(states[input.name]));
    // Rewriting an unchanged verdict would have a screen reader say it again.
    if (verdict.dataset.html !== verdicts[input.name]) {
      verdict.innerHTML = verdict.dataset.html = verdicts[input.name];
    }
  }
  find("#summary", HTMLElement).textContent = summary;
}

/** @param {{problem: string, html: string}} loaded */
function show(loaded) {
  problem = loaded.problem;
  exercise.innerHTML = loaded.html;
  form.hidden = false;
  resume();
  return recall();
}

/**
 * The exercise on show is hidden meanwhile, so that nobody starts on the wrong one.
 * @param {Texts} state
 */
function open(state) {
  form.hidden = true;
  run(async () => {
    try {
      await show(await ask("practice.load", { state }));
    } catch (error) {
      await show(await ask("practice.load", { state: { example: "lesson" } }));
      throw error;
    }
  });
}

/** @param {HTMLButtonElement} button */
async function hint(button) {
  const cell = /** @type {HTMLElement} */ (button.parentElement);
  const input = find("input", HTMLInputElement, cell);
  const level = Math.min(3, Number(button.dataset.level ?? 0) + 1);
  const html = await ask("practice.hint", { problem, name: input.name, level });
  button.dataset.level = String(level);
  find(".xd-hint", HTMLElement, cell).innerHTML = html;
}

form.oninput = (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const cell = input.closest(".xd-cell");
  if (cell) cell.className = "xd-cell xd-typing";
  for (const link of [problem, ...aliases]) {
    stored(link, JSON.stringify({ ...answersTo(link), [input.name]: input.value }));
  }
};
form.addEventListener("focusout", () => {
  if (exercise.querySelector(".xd-typing")) run(check);
});
form.onsubmit = (event) => {
  event.preventDefault();
  run(check);
};
exercise.onclick = ({ target }) => {
  if (target instanceof HTMLButtonElement) run(() => hint(target));
};
find("#deal", HTMLButtonElement).onclick = () => {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  run(async () => {
    const dealt = await ask("practice.deal", { seed });
    history.pushState(null, ""); // Back returns to the last exercise, with its answers
    await show(dealt);
  });
};
find("#save-sheet", HTMLButtonElement).onclick = () =>
  run(async () =>
    download("answers.csv", await ask("practice.sheet_file", { answers: valuesOf(form) })),
  );
find("#save-problem", HTMLButtonElement).onclick = () =>
  run(async () => download("problem.toml", await ask("links.problem_file", { problem })));
addEventListener("hashchange", () => {
  const link = linked();
  if (link) open(link);
});

const wanted = linked() ?? { problem: stored("exercise") ?? problem };
if (wanted.problem === problem) {
  resume();
  run(recall);
} else open(wanted);
