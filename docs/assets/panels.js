// The switch that shows a page's code. Most readers leave it off, so the editor is fetched on demand.

import { all } from "./flow.js";
import { kept } from "./kept.js";

const MISSING =
  document.documentElement.lang === "en"
    ? "The editor could not be loaded. Reload the page to run this code."
    : "No se pudo cargar el editor. Recarga la página para ejecutar este código.";

const toggle = document.querySelector("input#xd-code");
const panels = /** @type {any} */ (window).xdTooOld ? [] : all(document, ".xd-code[data-runs]");
let isEquipped = false;

async function equipAll() {
  isEquipped = true;
  try {
    const { equip } = await import("./panel/editor.js");
    const goBack = keepPlace();
    for (const [n, panel] of panels.entries()) equip(panel, kept(`panel ${n}`, {}));
    goBack();
  } catch {
    for (const panel of panels) {
      panel.insertAdjacentHTML("beforeend", `<p role="alert">${MISSING}</p>`);
    }
  }
}

/** @returns {() => void} what scrolls back to the passage that the reader is now at */
function keepPlace() {
  const passages = all(document, "article :is(h1, h2, h3, p, .xd-line):not(.xd-code *)");
  const isAhead = (/** @type {Element} */ e) => e.getBoundingClientRect().top > innerHeight / 3;
  const passage = passages.find(isAhead);
  const top = passage?.getBoundingClientRect().top ?? 0;
  return () => scrollY && scrollBy(0, (passage?.getBoundingClientRect().top ?? 0) - top);
}

if (toggle instanceof HTMLInputElement) {
  const { value, keep } = kept("code", false);
  const isToEquip = () => toggle.checked && panels.length && !isEquipped;
  toggle.checked ||= value; // it may have been pressed before this script came
  keep(toggle.checked);
  if (isToEquip()) equipAll();
  toggle.addEventListener("change", () => {
    keep(toggle.checked);
    toggle.checked = !toggle.checked; // for a moment, to see the page as the reader last saw it
    const goBack = keepPlace();
    toggle.checked = !toggle.checked;
    goBack();
    if (isToEquip()) equipAll();
  });
}
