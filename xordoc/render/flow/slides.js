// The slides: a frame of the figure and its line, for each key press. The address keeps the place.

import { all, boxesOf, framesOf, pan, show } from "./flow.js";

/** @type {Record<string, number>} A presenter's remote sends PageDown and PageUp. */
const MOVES = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  Enter: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Backspace: -1,
  Home: -Infinity,
  End: Infinity,
};
const LEAST_WHOLE = 0.62; // of its size; smaller, and the list under the drawing is let go

const slides = all(document, "section").flatMap((section) => {
  const frames = framesOf(section).map(({ frame }) => frame);
  return frames.map((frame, n) => ({ section, frame, done: frames.slice(0, n + 1) }));
});
let at = 0;

/** @param {number} wanted */
function go(wanted) {
  at = Math.max(0, Math.min(slides.length - 1, wanted));
  const { section, frame, done } = slides[at];
  for (const other of all(document, "section")) other.classList.toggle("xd-on", other === section);
  for (const said of all(section, ".xd-said > *")) {
    said.classList.toggle("xd-on", (said.dataset.name ?? ":given") === frame);
  }
  all(document, "output")[0].textContent = `${at + 1} / ${slides.length}`;
  location.replace(`#${at + 1}`);
  show(all(section, ".xd-flow")[0], frame, done);
  fitLine();
  fitFigure();
}

/** It shrinks until all that the line uses is in view. An update opens and closes with it whole. */
function fitFigure() {
  const { section, frame } = slides[at];
  const [flow] = all(section, ".xd-flow");
  const isWhole = frame.startsWith(":") || slides[at + 1]?.section !== section;
  flow.style.setProperty("--xd-shrink", "1");
  const [view] = boxesOf(flow, ".xd-window");
  const boxes = boxesOf(flow, isWhole ? "svg" : "g.xd-on .xd-seen");
  const across = Math.max(...boxes.map((b) => b.right)) - Math.min(...boxes.map((b) => b.left));
  const down = Math.max(...boxes.map((b) => b.bottom)) - Math.min(...boxes.map((b) => b.top));
  const margin = isWhole ? 0 : 12;
  const shrink = Math.min(1, (view.width - margin) / across, (view.height - margin) / down);
  flow.style.setProperty("--xd-shrink", String(isWhole ? Math.max(LEAST_WHOLE, shrink) : shrink));
  pan(flow);
}

/** A long line is set smaller, until it fits. */
function fitLine() {
  const [said] = all(slides[at].section, ".xd-said");
  for (let size = 1; size > 0.3; size -= 0.05) {
    said.style.setProperty("--xd-fit", String(size));
    if (said.scrollHeight <= said.clientHeight && said.scrollWidth <= said.clientWidth) break;
  }
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
}

function goByAddress() {
  const wanted = (Number.parseInt(location.hash.slice(1), 10) || 1) - 1;
  if (wanted !== at || !document.querySelector("section.xd-on")) go(wanted);
}

addEventListener("keydown", (event) => {
  const pressesButton =
    event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
  if (event.ctrlKey || event.metaKey || event.altKey || pressesButton) return;
  if (event.key.toLowerCase() === "f") toggleFullScreen();
  if (!(event.key in MOVES)) return;
  event.preventDefault();
  go(at + MOVES[event.key]);
});
addEventListener("click", ({ target, detail: clicks }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (clicks) button?.blur(); // or the space bar would press it again
  if (button?.id === "full") toggleFullScreen();
  else go(at + (button?.id === "back" ? -1 : 1));
});
addEventListener("hashchange", goByAddress);
addEventListener("resize", () => go(at));
document.body.classList.add("xd-presenting");
goByAddress();
