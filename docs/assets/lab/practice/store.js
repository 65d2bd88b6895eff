// What the practice page keeps in this browser. Where storage is refused, it lasts as the page does.

/** @import { Texts } from "../page.js" */

const PREFIX = "xordoc:";

/** @type {Map<string, string>} */
const refused = new Map();

/** @param {string} key */
export function read(key) {
  try {
    return refused.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * The page says whether answers are kept, by how the last write went.
 * @param {string} key
 * @param {string} value
 */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    refused.delete(key);
  } catch {
    refused.set(key, value);
  }
  document.body.dataset.storage = refused.size ? "refused" : "works";
}

/** @param {string} key */
export function erase(key) {
  refused.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {}
}

/** The links that have answers. */
export function answeredLinks() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}1.`));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @returns {Texts}
 */
export function table(key) {
  try {
    return { ...JSON.parse(read(key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * Change one entry, and leave the rest as they are stored: another tab may know better.
 * @param {string} key
 * @param {string} name
 * @param {string} value
 */
export function amend(key, name, value) {
  write(key, JSON.stringify({ ...table(key), [name]: value }));
}

/** @param {() => void} listener for when another tab, or this page's absence, has changed things */
export function onChange(listener) {
  addEventListener("storage", listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

write("trial", "");
erase("trial");
