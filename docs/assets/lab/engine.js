// The engine of the lab and the practice page, and the bar that shows it loading.

import { amountOf } from "../megabytes.js";
import { Connection } from "./connection.js";
import { find } from "./page.js";

const status = find("#runtime", HTMLElement);
const progress = find("#runtime progress", HTMLProgressElement);
const amount = find("#runtime .xd-amount", HTMLElement);

const connection = new Connection(({ state, received }) => {
  status.dataset.state = state;
  progress.value = received;
  amount.textContent = amountOf(progress);
  // Each sign of life puts off the notice that the download has stalled.
  for (const wait of status.getAnimations({ subtree: true })) wait.currentTime = 0;
});

// If the site has been published anew, only a new page knows where the runtime is.
find("#retry", HTMLButtonElement).onclick = () =>
  connection.status.gone ? location.reload() : connection.start();

/**
 * Call a function of `xordoc.browser`, in the page's language.
 * @param {string} request such as "lab.show"
 * @param {object} args
 */
export function ask(request, args) {
  return connection.ask(request, { ...args, lang: document.documentElement.lang });
}
