// What the lab and the practice page both do with the document.

/** @typedef {Record<string, string>} Texts */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {HTMLFormElement} form */
export function valuesOf(form) {
  return /** @type {Texts} */ (Object.fromEntries(new FormData(form)));
}

/**
 * @param {HTMLFormElement} form
 * @param {Texts} values
 */
export function fill(form, values) {
  for (const field of form.querySelectorAll("input, select")) {
    const named = /** @type {HTMLInputElement} */ (field);
    if (Object.hasOwn(values, named.name)) named.value = values[named.name];
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Jobs that run one after another, and whose refusals show as text in `message`.
 * A job that is already waiting for its turn is not queued twice.
 * @param {HTMLElement} message
 */
export function queue(message) {
  let last = Promise.resolve();
  const pending = new Set();
  /** @param {() => Promise<unknown>} job */
  return (job) => {
    if (pending.has(job)) return;
    pending.add(job);
    last = last.then(async () => {
      pending.delete(job);
      try {
        await job();
        message.textContent = "";
      } catch (error) {
        message.textContent = /** @type {Error} */ (error).message;
      }
    });
  };
}

/** @type {Promise<unknown>} */
let released = Promise.resolve();
addEventListener(
  "pointerdown",
  () => {
    released = new Promise((resolve) => {
      const controller = new AbortController();
      const done = () => {
        controller.abort();
        setTimeout(resolve); // the click comes just after the release
      };
      for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
        addEventListener(type, done, { capture: true, signal: controller.signal });
      }
    });
  },
  true,
);

/** Await this before a change that moves things, or a button may slip from under a click. */
export function clickOver() {
  return released;
}
