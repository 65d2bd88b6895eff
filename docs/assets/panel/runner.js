// One run at a time, each in a worker of its own, so that nothing is left over from the last.

import { Connection } from "../lab/connection.js";

/**
 * @typedef {{text: string} | {html: string}} Printed
 * @typedef {{how: "done" | "stopped" | "failed" | "error", error?: string}} Ending
 * @typedef {object} Watcher
 * @property {(status: import("../lab/connection.js").Status) => void} status
 * @property {(part: Printed) => void} printed
 * @property {(ending: Ending) => void} ended
 */

/** @type {Connection | undefined} */
let connection;
/** @type {Watcher | undefined} */
let watcher;

function connect() {
  return new Connection((status) => {
    if (status.state === "failed") end({ how: "failed" });
    else watcher?.status(status);
  });
}

/** @param {Ending} ending */
function end(ending) {
  const [ended, wasReady] = [watcher?.ended, connection?.status.state === "ready"];
  watcher = undefined;
  connection?.close();
  connection = wasReady ? connect() : undefined; // the next one starts while the reader edits
  ended?.(ending);
}

export function stop() {
  if (watcher) end({ how: "stopped" });
}

/**
 * @param {string} code
 * @param {string} lang
 * @param {Watcher} watching
 */
export function run(code, lang, watching) {
  stop();
  connection ??= connect();
  watcher = watching;
  watcher.status(connection.status);
  connection.ask("panel.run", { code, lang }, watcher.printed).then(
    (error) => end(error ? { how: "error", error } : { how: "done" }),
    (error) => end({ how: "error", error: error.message }),
  );
}
