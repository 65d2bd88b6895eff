// The page's line to the worker. Requests wait for the engine, even across a retry.

import { find } from "./page.js";

const status = find("#runtime", HTMLElement);
const progress = find("#runtime progress", HTMLProgressElement);

/** @type {Map<number, {message: object, resolve: (result: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let lastId = 0;
let worker = start();

function start() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const fail = () => {
    started.terminate();
    status.dataset.state = "failed";
  };
  status.dataset.state = "loading";
  progress.value = 0;
  started.onerror = fail;
  started.onmessage = ({ data }) => {
    if ("failed" in data) fail();
    else if ("received" in data) progress.value = data.received;
    else if (data.ready) {
      status.dataset.state = "ready";
      for (const { message } of waiting.values()) started.postMessage(message);
    } else {
      const request = waiting.get(data.id);
      waiting.delete(data.id);
      if ("error" in data) request?.reject(new Error(data.error));
      else request?.resolve(data.result);
    }
  };
  return started;
}

find("#retry", HTMLButtonElement).onclick = () => {
  worker = start();
};

/**
 * Call a function of `xordoc.browser`. A refusal rejects with its message.
 * @param {string} request such as "lab.edit"
 * @param {object} args
 * @returns {Promise<any>}
 */
export function ask(request, args) {
  const json = JSON.stringify({ ...args, lang: document.documentElement.lang });
  const message = { id: ++lastId, request, json };
  if (status.dataset.state === "ready") worker.postMessage(message);
  return new Promise((resolve, reject) => waiting.set(message.id, { message, resolve, reject }));
}
