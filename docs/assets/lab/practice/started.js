// The exercises that were begun and not finished, so that they can be found again.

import { find } from "../page.js";
import { amend, table, write } from "./store.js";

/** @import { Texts } from "../page.js" */
/** @typedef {{page: string, state: Texts, about?: string, filled: number, time: number}} Entry */

const list = find("#started", HTMLDetailsElement);
const TITLES = JSON.parse(list.dataset.titles ?? "{}"); // by level, or else by page
const WHEN = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: "medium",
  timeStyle: "short",
});

/**
 * @param {string} id
 * @param {Omit<Entry, "time">} entry
 */
export function noteStarted(id, entry) {
  amend("started", id, JSON.stringify({ ...entry, time: Date.now() }));
}

/**
 * @param {string} id
 * @returns {Texts | undefined}
 */
export function latestOf(id) {
  return JSON.parse(table("started")[id] ?? "{}").state;
}

/** @param {string} id */
export function forgetStarted(id) {
  const { [id]: entry, ...others } = table("started");
  if (entry) write("started", JSON.stringify(others));
}

/** @param {Entry} entry */
function item({ page, state, about, filled, time }) {
  const row = /** @type {Element} */ (
    find("template", HTMLTemplateElement, list).content.children[0].cloneNode(true)
  );
  const link = find("a", HTMLAnchorElement, row);
  link.href = `../${page}/#${new URLSearchParams(state)}`;
  link.textContent = [TITLES[state.level] ?? TITLES[page], about].filter(Boolean).join(": ");
  find("span", HTMLElement, row).textContent = String(filled);
  find("time", HTMLElement, row).textContent = WHEN.format(time);
  return row;
}

/** @param {string} open the id of the one on show, which is left out */
export function drawStarted(open) {
  const others = Object.entries(table("started")).filter(([id]) => id !== open);
  const entries = others.map(([, text]) => JSON.parse(text)).sort((a, b) => b.time - a.time);
  find("ul", HTMLElement, list).replaceChildren(...entries.map(item));
  find("summary span", HTMLElement, list).textContent = String(entries.length);
  list.hidden = !entries.length;
}

list.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement) list.open = false;
});
