// The lab: whenever the state changes, everything is drawn from it.

import { remember } from "./address.js";
import { drawExperiments } from "./experiments.js";
import { drawFields, typedEarly } from "./fields.js";
import { drawFiles, offerByHand } from "./files.js";
import { drawTuner } from "./network.js";
import { find } from "./page.js";
import { current, markResults } from "./results.js";
import { BUILT, change, go, holds, lab, onChange, state, without } from "./state.js";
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

find("#shuffle", HTMLButtonElement).onclick = ({ detail: clicks }) => {
  const seed = String(Math.floor(Math.random() * 1e6));
  if (clicks < 2) go({ ...without(/^([ws]\.|after$)/), step: "1", seed }, true);
};
onChange(draw);
lab.addEventListener("drawn", drawAround);

lab.oninput = null;
const early = typedEarly();
if (Object.keys(early).length) change(early);
else draw();
if (holds(BUILT)) offerByHand(BUILT.problem);

await current();
lab.dataset.live = "";
remember(state);
