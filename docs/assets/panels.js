// The switch that shows a page's code. Most readers leave it off, so the editor is fetched on demand.

import { all } from "./flow.js";
import { kept } from "./kept.js";

const MISSING =
  document.documentElement.lang === "en"
    ? "The editor could not be loaded. Reload the page to run this code."
    : "No se pudo cargar el editor. Recarga la página para ejecutar este código.";

const toggle = document.querySelector("input#xd-code");
const panels = all(document, ".xd-code[data-runs]");
let isEquipped = false;

async function equipAll() {
  isEquipped = true;
  const scripts = document.querySelector("meta[name=xd-scripts]")?.getAttribute("content");
  try {
    const { equip } = await import(new URL(`${scripts}panel/editor.js`, location.href).href);
    for (const [n, panel] of panels.entries()) equip(panel, kept(`panel ${n}`, {}));
  } catch {
    for (const panel of panels) {
      panel.insertAdjacentHTML("beforeend", `<p role="alert">${MISSING}</p>`);
    }
  }
}

if (toggle instanceof HTMLInputElement) {
  const { value, keep } = kept("code", false);
  const follow = () => {
    keep(toggle.checked);
    if (toggle.checked && panels.length && !isEquipped) equipAll();
  };
  toggle.checked ||= value; // it may have been pressed before this script came
  toggle.addEventListener("change", follow);
  follow();
}
