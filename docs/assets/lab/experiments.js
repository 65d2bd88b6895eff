// "Predict, then try". A guess that was tried stands, and its outcome shows while the network
// has got that far.

import { find } from "./page.js";
import { isCurrent } from "./results.js";
import { BUILT, change, holds, lab, open, state } from "./state.js";
import { train } from "./trainer.js";

const experiments = [...lab.querySelectorAll("details")]
  .filter((card) => card.dataset.changes)
  .map((card) => ({
    card,
    button: find("button", HTMLButtonElement, card),
    outcome: find(".xd-outcome", HTMLElement, card),
    problem: { problem: BUILT.problem, ...JSON.parse(card.dataset.changes ?? "") },
  }));

/** @type {HTMLElement | null} The outcome to bring into view, since its run was watched elsewhere. */
let awaited = null;

export function drawExperiments() {
  for (const { card, button, outcome, problem } of experiments) {
    const guess = state[`guess.${card.id}`];
    const reached = holds(problem) && Number(state.step) > Number(card.dataset.last);
    const isMade = Boolean(guess && (reached || state[`guess.${card.id}.tried`]));
    button.disabled = !guess;
    for (const option of card.querySelectorAll("input")) option.disabled = isMade;
    outcome.hidden = !(guess && reached && (isCurrent() || !outcome.hidden));
    outcome.dataset.hit = String(guess === card.dataset.right);
    if (outcome === awaited && !outcome.hidden) {
      awaited = null;
      outcome.scrollIntoView({ block: "nearest" });
    }
  }
}

for (const { card, button, outcome, problem } of experiments) {
  if (holds(problem)) card.open = true;
  button.onclick = ({ detail: clicks }) => {
    if (clicks > 1) return;
    change({ [`guess.${card.id}.tried`]: "on" });
    open(problem);
    awaited = outcome;
    train();
  };
}
