// The lab's training panel.

import { ask } from "./engine.js";
import { find, queue } from "./page.js";
import { drawCurve, drawMap } from "./plots.js";

/** @import { Texts } from "./page.js" */
/** @import { DecisionMap } from "./plots.js" */
/**
 * @typedef {object} Frame
 * @property {string} problem with the weights reached so far
 * @property {number} epoch
 * @property {number[]} momentum
 * @property {number} error
 * @property {string} label
 * @property {string} summary
 * @property {string} outputs
 * @property {boolean} pause
 * @property {DecisionMap} [map]
 */

const FRAME_MS = 40;

/**
 * @param {() => Promise<Texts>} current gives the lab's state, once its edits are through
 * @param {(source: Texts) => void} inspect opens a problem in the lab
 */
export function trainer(current, inspect) {
  const button = find("#run", HTMLButtonElement);
  const gate = find("[name=gate]", HTMLSelectElement);
  const rate = find("[name=rate]", HTMLInputElement);
  const panel = find("#progress", HTMLElement);
  const summary = find("#summary", HTMLElement);
  const run = queue(find("#train-message", HTMLElement));
  const [trainLabel, pauseLabel] = [button.textContent, button.dataset.other ?? ""];

  /** @type {Texts | null} Kept, because opening an epoch's working replaces the lab's weights. */
  let origin = null;
  /** @type {Frame | null} */
  let frame = null;
  /** @type {Pick<Frame, "epoch" | "error" | "label">[]} */
  let curve = [];
  /** @type {object | null} Stands for the run under way. A frame of any other run is dropped. */
  let running = null;

  /** @param {object | null} token */
  function setRunning(token) {
    running = token;
    button.textContent = token ? pauseLabel : trainLabel;
    summary.ariaBusy = String(Boolean(token));
  }

  /** @param {Frame} next */
  function show(next) {
    frame = next;
    curve.push({ epoch: next.epoch, error: next.error, label: next.label });
    panel.hidden = false;
    summary.textContent = next.summary;
    find("#outputs", HTMLElement).innerHTML = next.outputs;
    drawCurve(find("#curve", SVGSVGElement), curve);
    find("#map", HTMLElement).hidden = !next.map;
    if (next.map) drawMap(find("#map canvas", HTMLCanvasElement), next.map);
  }

  /** @param {object} token */
  async function train(token) {
    try {
      origin ??= await current();
      while (running === token) {
        const request = frame
          ? ask("training.advance", {
              problem: frame.problem,
              epoch: frame.epoch,
              momentum: frame.momentum,
            })
          : ask("training.begin", { state: origin, gate: gate.value, rate: rate.value });
        const [next] = await Promise.all([request, new Promise((r) => setTimeout(r, FRAME_MS))]);
        if (running !== token) return;
        show(next);
        if (next.pause) return;
      }
    } finally {
      if (running === token) setRunning(null);
    }
  }

  function startOver() {
    setRunning(null);
    frame = null;
    curve = [];
    panel.hidden = true;
  }

  button.onclick = () => {
    const token = running ? null : {};
    setRunning(token);
    if (token) run(() => train(token));
  };
  find("#restart", HTMLButtonElement).onclick = gate.onchange = rate.oninput = startOver;
  find("#inspect", HTMLButtonElement).onclick = () => {
    setRunning(null);
    if (frame) inspect({ problem: frame.problem, after: String(frame.epoch) });
  };
  return {
    reset() {
      origin = null;
      startOver();
    },
  };
}
