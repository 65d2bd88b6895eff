// Training is moving on through the updates. It changes which one is on show, and nothing else.

import { remember } from "./address.js";
import { ask } from "./engine.js";
import { find } from "./page.js";
import { current, drawParts, message } from "./results.js";
import { adopt, change, holds, lab, onChange, state } from "./state.js";

/** @import { Texts } from "./page.js" */

const FRAME_MS = 40;
const ADDRESS_MS = 2000; // browsers ration changes of address

const button = find("#run", HTMLButtonElement);
const labels = { idle: button.textContent, running: button.dataset.other ?? "" };

/** @type {{state: Texts} | null} The run under way, and how far it is. */
let run = null;

export function isTraining() {
  return run?.state === state;
}

/** @param {typeof run} next */
function setRun(next) {
  run = next;
  button.textContent = run ? labels.running : labels.idle;
  lab.toggleAttribute("data-training", Boolean(run));
  find("#summary", HTMLElement).ariaBusy = String(Boolean(run));
}

function pause() {
  setRun(null);
  change({});
}

/** @returns {Promise<boolean>} once it has stopped: whether it did so by itself */
export async function train() {
  const mine = { state };
  setRun(mine);
  if (!(await current()).link && run === mine) setRun(null);
  let written = performance.now();
  while (run === mine) {
    const asked = state;
    const [frame] = await Promise.all([
      ask("lab.train", { state }).catch((error) => ({ refusal: error.message })),
      new Promise((resolve) => setTimeout(resolve, FRAME_MS)),
    ]);
    if (run !== mine) return false;
    if (asked !== state) continue;
    if (frame.refusal) {
      pause();
      if ((await current()).link) message.textContent = frame.refusal;
      return false;
    }
    mine.state = { ...state, step: frame.step };
    drawParts(frame.parts, mine.state);
    adopt(mine.state);
    if (frame.pause) {
      pause();
      return true;
    }
    if (performance.now() > written + ADDRESS_MS) {
      written = performance.now();
      remember(state);
    }
  }
  return false;
}

/** @param {number} updates */
function move(updates) {
  change({ step: String(Math.max(1, Number(state.step) + updates || 1)) });
}

onChange(() => {
  if (run && holds(run.state) && run.state.step === state.step) run.state = state;
  else if (run) setRun(null);
});
button.onclick = async () => {
  if (run) pause();
  else if (await train()) {
    const outcome = lab.querySelector("#remedy p") ?? find("#summary", HTMLElement);
    outcome.scrollIntoView({ block: "nearest" });
  }
};
find("#restart", HTMLButtonElement).onclick = () => change({ step: "1" });
find("#back", HTMLButtonElement).onclick = () => move(-1);
find("#next", HTMLButtonElement).onclick = () => move(1);
find("#next-epoch", HTMLButtonElement).onclick = async () => {
  if (run) pause();
  move((await current()).perEpoch ?? 0);
};
