// The lab's fields. Each writes to the state, is drawn from it, and shows its own complaint.

import { change, lab, state } from "./state.js";

/** @import { Texts } from "./page.js" */

/** Selects are among them, but have all that is used here. */
function all() {
  return /** @type {HTMLInputElement[]} */ ([...lab.querySelectorAll("[data-key]")]);
}

/**
 * @param {string} key
 * @returns {HTMLInputElement | null}
 */
export function fieldOf(key) {
  return lab.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/** @param {HTMLInputElement} field */
function textOf(field) {
  return field.type === "checkbox" ? (field.checked ? "on" : "off") : field.value;
}

export function drawFields() {
  for (const field of all()) {
    const { key = "", given = "" } = field.dataset;
    const text = state[key] ?? given;
    if (field.type === "checkbox") field.checked = text === "on";
    else if (field.type === "radio") field.checked = text === field.value;
    else if (field.value !== text) field.value = text;
  }
}

export function clearComplaints() {
  for (const complaint of lab.querySelectorAll(".xd-complaint")) complaint.remove();
  for (const field of lab.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

/**
 * @param {Texts} complaints by the key of their fields
 * @returns {string[]} as they are shown
 */
export function complain(complaints) {
  return Object.entries(complaints).map(([key, complaint]) => {
    const field = fieldOf(key);
    const text = complaint.replace("{label}", () => field?.getAttribute("aria-label") ?? key);
    const note = document.createElement("p");
    Object.assign(note, { id: `about-${key}`, className: "xd-alert xd-complaint", role: "alert" });
    note.textContent = text;
    field?.closest(".xd-group")?.append(note);
    field?.closest("details")?.setAttribute("open", "");
    field?.setAttribute("aria-invalid", "true");
    field?.setAttribute("aria-describedby", note.id);
    return text;
  });
}

/**
 * @param {HTMLInputElement} field
 * @param {number} by
 */
function count(field, by) {
  const { key = "", given, low = "1", high } = field.dataset;
  const now = Number(/^\d+$/.test(field.value) ? field.value : given);
  const next = Math.min(Math.max(now + by, Number(low)), Number(high));
  if (String(next) !== field.value) change({ [key]: String(next) });
}

/**
 * Changes that go beyond one field. A "said" event tells of them, with the state to go back to.
 * @param {Texts} changes
 * @param {string} [text]
 */
function act(changes, text) {
  const before = state;
  change(changes, true);
  lab.dispatchEvent(new CustomEvent("said", { detail: { text, before } }));
}

lab.addEventListener("input", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (!field.dataset.key) return;
  const typed = { [field.dataset.key]: textOf(field) };
  const { sets, says } =
    target instanceof HTMLSelectElement ? target.selectedOptions[0].dataset : {};
  if (sets) act({ ...typed, ...JSON.parse(sets) }, says);
  else change(typed);
});
lab.addEventListener("click", ({ target, detail: clicks }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const { by, sets, says } = target.dataset;
  const field = target.parentElement?.querySelector("input");
  if (by && field) count(field, Number(by));
  // By a double click's second half, the next row's button has moved under the pointer.
  if (sets && clicks < 2) act(JSON.parse(sets), says);
});
