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
