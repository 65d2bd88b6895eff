// An epoch's page: the figure follows the line that is being read, or the one that is tapped.

import { all, pan, show } from "./flow.js";

const READING = 0.58; // of the way down
const HELD = 60; // px of scrolling for which a tapped line keeps the figure

/** @param {HTMLElement} stage a figure, and the lines that it stays beside */
export function follow(stage) {
  const [flow] = all(stage, ".xd-flow");
  const lines = all(stage, ".xd-shown .xd-line");
  const stops = all(stage, ".xd-shown .xd-line, h2, h3, [data-step]");
  const isOpen = (/** @type {HTMLElement} */ line) => !line.matches(".xd-covered");
  /** @type {HTMLElement | undefined} */
  let current;
  /** @type {number | undefined} how far down the screen the current line was, if it was chosen */
  let heldAt;
  let [width, isInView] = [innerWidth, true];

  /** @param {HTMLElement | undefined} stop a heading asks for the line after it */
  function frameAt(stop) {
    const passed = stops.slice(0, stop ? stops.indexOf(stop) + 1 : 0);
    const before = lines.filter((line) => passed.includes(line));
    const done = before.filter(isOpen).map((line) => line.dataset.name ?? "");
    if (!stop) return { frame: ":given", done };
    if (stop.dataset.step && lines.every(isOpen)) return { frame: `:${stop.dataset.step}`, done };
    const line = lines.includes(stop) ? stop : (lines[before.length] ?? before.at(-1));
    const name = line.dataset.name ?? "";
    return { frame: done.includes(name) ? name : `${name}?`, done };
  }

  /** @param {HTMLElement | undefined} stop */
  function go(stop) {
    const { frame, done } = frameAt(stop);
    const read = stop && isOpen(stop) ? all(stop, "[data-q]").map(({ dataset }) => dataset.q) : [];
    for (const line of lines) {
      line.classList.toggle("xd-active", line === stop);
      line.classList.toggle("xd-source", read.includes(line.dataset.name));
    }
    current = stop;
    flow.style.setProperty("--xd-done", `${(100 * done.length) / lines.length}%`);
    show(flow, frame, done);
  }

  /** The last one above the reading line of what the figure leaves in view. */
  function reached() {
    const { left, bottom } = flow.getBoundingClientRect();
    const isOver = left < stage.getBoundingClientRect().left + 1;
    const covered = isOver ? Math.max(0, Math.min(bottom, innerHeight / 3)) : 0;
    const reading = covered + READING * (innerHeight - covered);
    return stops.findLast((stop) => stop.getBoundingClientRect().top < reading);
  }

  /** @param {HTMLElement} line */
  function choose(line) {
    heldAt = line.getBoundingClientRect().top;
    requestAnimationFrame(() => {
      heldAt = line.getBoundingClientRect().top; // once the focus has brought it into view
      if (current !== line) go(line);
    });
    go(line);
  }

  /** A phone that is turned lays the page out anew, and would lose the reader's line. */
  function onResize() {
    if (innerWidth !== width && current && isInView) {
      scrollBy(0, current.getBoundingClientRect().top - innerHeight / 2);
      heldAt = current.getBoundingClientRect().top;
    }
    width = innerWidth;
    pan(flow);
  }

  function onScroll() {
    if (innerWidth !== width) return;
    isInView = stage.getBoundingClientRect().bottom > innerHeight / 2;
    const top = current?.getBoundingClientRect().top ?? 0;
    if (heldAt !== undefined && Math.abs(top - heldAt) < HELD) return;
    heldAt = undefined;
    const stop = reached();
    if (stop !== current) go(stop);
  }

  for (const line of lines) {
    line.tabIndex = 0;
    line.addEventListener("click", () => choose(line));
    line.addEventListener("focusin", () => choose(line));
  }
  addEventListener("scroll", onScroll, { passive: true });
  addEventListener("resize", onResize);
  stage.addEventListener("covered", () => go(current));
  go(reached());
}
