// The home page's figure plays by itself while it is in view, unless motion is not wanted.

import { all, framesOf, show } from "./flow.js";

const IS_ENGLISH = document.documentElement.lang === "en";
const PAUSE = { label: IS_ENGLISH ? "Pause" : "Pausar", icon: "M6 5h4v14H6zM14 5h4v14h-4z" };
const PLAY = { label: IS_ENGLISH ? "Play" : "Reproducir", icon: "M8 5v14l11-7z" };
/** @type {Record<string, number>} how long a frame of each phase stays, in ms */
const STAYS = { given: 700, forward: 950, backward: 1200, updated: 2000, after: 3200 };

/** @param {HTMLElement} player */
export function play(player) {
  const [flow] = all(player, ".xd-flow");
  const stops = framesOf(flow);
  const frames = stops.map(({ frame }) => frame);
  const button = Object.assign(document.createElement("button"), { className: "xd-play" });
  let isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let [at, timer, isInView] = [0, 0, true];

  function draw() {
    const { label, icon } = isPlaying ? PAUSE : PLAY;
    if (button.ariaLabel !== label) {
      button.ariaLabel = label;
      button.innerHTML = `<svg viewBox="0 0 24 24"><path d="${icon}"/></svg>`;
    }
    clearTimeout(timer);
    if (!(isPlaying && isInView)) return;
    flow.style.setProperty("--xd-done", `${(100 * at) / (frames.length - 1)}%`);
    show(flow, frames[at], frames.slice(0, at + 1));
    timer = setTimeout(advance, STAYS[stops[at].phase]);
  }

  /** The new weights come in together, with no frame each. */
  function advance() {
    do at = (at + 1) % frames.length;
    while (frames[at].endsWith("*"));
    draw();
  }

  button.onclick = () => {
    isPlaying = !isPlaying;
    draw();
  };
  player.append(button);
  draw();
  new IntersectionObserver(([{ isIntersecting }]) => {
    isInView = isIntersecting;
    draw();
  }).observe(player);
}
