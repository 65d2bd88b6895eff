// The lab: whenever the state changes, everything is drawn from it.

import { remember } from "./address.js";
import { drawExperiments } from "./experiments.js";
import { drawFields } from "./fields.js";
import { drawFiles, offerByHand } from "./files.js";
import { drawTuner } from "./network.js";
import "./notice.js";
import "./pinned.js";
import { current, markResults } from "./results.js";
import { BUILT, go, holds, lab, onChange, state, without } from "./state.js";
import { isTraining } from "./trainer.js";

function drawAround() {
  markResults();
  drawTuner();
  drawExperiments();
}

async function draw() {
  drawFields();
  drawFiles();
  drawAround();
  if (isTraining()) return;
  const result = await current();
  if (result.link && result.state === state) offerByHand(result.link);
}

lab.addEventListener("click", ({ target, detail: clicks }) => {
  if (!(target instanceof HTMLElement && "shuffles" in target.dataset) || clicks > 1) return;
  const seed = String(Math.floor(Math.random() * 1e6));
  go({ ...without(/^([ws]\.|after$)/), step: "1", seed }, true);
});
onChange(draw);
lab.addEventListener("drawn", drawAround);

lab.dispatchEvent(new Event("scripted"));
draw();
if (holds(BUILT)) offerByHand(BUILT.problem);

await current();
lab.dataset.live = "";
remember(state);
