// The state in the address. It follows the `#`, which no server sees.

/** @import { Texts } from "./page.js" */

// WebKit throws once the address has changed 100 times in 30 seconds.
const BURST = 30;
const WINDOW_MS = 30_000;
const PAUSE_MS = 500;

/** @type {number[]} */
let changes = [];
/** @type {string | null} */
let waiting = null;

/** @returns {Texts} Empty if the address holds an anchor, or nothing. */
export function linked() {
  const state = location.hash.includes("=") ? location.hash.slice(1) : "";
  return Object.fromEntries(new URLSearchParams(state));
}

function flush() {
  if (waiting === null) return;
  try {
    history.replaceState(history.state, "", waiting);
    changes.push(performance.now());
    waiting = null;
  } catch {
    setTimeout(flush, PAUSE_MS);
  }
}

/**
 * Write it at once or, in a long burst such as a slider's, twice a second.
 * @param {Texts} state
 * @param {boolean} [isNew] whether Back should return to the state before
 */
export function remember(state, isNew = false) {
  if (isNew) {
    flush();
    try {
      history.pushState(null, "");
    } catch {} // the state itself still gets written
  }
  const isScheduled = waiting !== null;
  waiting = `#${new URLSearchParams(state)}`;
  if (waiting === location.hash) waiting = null;
  changes = changes.filter((time) => time > performance.now() - WINDOW_MS);
  if (changes.length < BURST) flush();
  else if (!isScheduled) setTimeout(flush, PAUSE_MS);
}

/** @param {(state: Texts) => void} listener for Back, Forward and a link pasted in */
export function onNavigation(listener) {
  addEventListener("hashchange", () => {
    waiting = null;
    listener(linked());
  });
}

// A link within the page, such as "Skip to content", would put its anchor in place of the state.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link?.hash || link.pathname !== location.pathname || !location.hash.includes("=")) return;
  const target = document.getElementById(decodeURIComponent(link.hash.slice(1)));
  if (!target) return;
  event.preventDefault();
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.scrollIntoView();
  target.focus({ preventScroll: true });
});
for (const type of ["pointerdown", "focusout", "pagehide"]) addEventListener(type, flush, true);
