// The copy of the site that a reader keeps, and that docs/offline/sw.js answers from.
//
// One cache holds each file under its hash, and for each language the list of its files. The list
// is written last, so a copy is whole or is not there, and a file that it has is never fetched again.

/**
 * @typedef {{hash: string, bytes: number, sent: number}} Entry `sent` is its size over the wire
 * @typedef {Record<string, Entry>} Files by their paths in the site
 * @typedef {{files: Files, earlier: Files}} Copy `earlier` serves pages opened before an update
 */

const SITE = new URL("../../../", import.meta.url).href;
const CACHE = `xordoc ${SITE}`;
const LANG = document.documentElement.lang;
export const LIST = `${SITE}${LANG === "en" ? "en/" : ""}offline.json`;
const PATIENCE_MS = 30_000;

/** The host's files are not the ones that it lists, as happens while it is being published to. */
export class Mismatch extends Error {}

export const isPossible = ["serviceWorker", "locks"].every((feature) => feature in navigator);

/** @param {Entry} entry */
function keyOf({ hash }) {
  return `${SITE}?file=${hash}`;
}

/** @returns {Promise<Copy | undefined>} */
export async function current(lang = LANG) {
  return (await caches.match(`${SITE}?kept=${lang}`, { cacheName: CACHE }))?.json();
}

/** Whether anything is stored: a copy in either language, or part of one. */
export function isBegun() {
  return caches.has(CACHE);
}

/**
 * What the host has now, and which of it is still to be fetched.
 * @param {AbortSignal} [signal]
 */
export async function survey(signal) {
  const response = await fetch(LIST, { cache: "no-cache", signal });
  /** @type {Files} */
  const files = await response.json().catch(() => Promise.reject(new Mismatch(LIST)));
  const keys = (await isBegun()) ? await (await caches.open(CACHE)).keys() : [];
  const held = new Set(keys.map(({ url }) => url));
  const missing = Object.entries(files).filter(([, entry]) => !held.has(keyOf(entry)));
  const isKept = JSON.stringify(files) === JSON.stringify((await current())?.files);
  const size = missing.reduce((sum, [, { sent }]) => sum + sent, 0);
  return { files, missing, size, isKept: isKept && !missing.length };
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onBytes told how many have come so far
 */
async function read(response, onBytes) {
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  const parts = [];
  let bytes = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    bytes += part.value.length;
    onBytes(bytes);
  }
  return new Blob(parts, { type: response.headers.get("Content-Type") ?? "" });
}

/** @param {Blob} blob */
async function hashOf(blob) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * From the browser's own cache if that has it right, or else past every cache on the way.
 * @param {string} path
 * @param {string} hash
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
async function fetchChecked(path, hash, signal, onBytes) {
  /** @type {[string, RequestCache][]} */
  const attempts = [
    [SITE + path, "force-cache"],
    [`${SITE}${path}?${hash}`, "no-store"],
  ];
  for (const [url, cache] of attempts) {
    const blob = await read(await fetch(url, { cache, signal }), onBytes);
    if ((await hashOf(blob)).startsWith(hash)) return blob;
  }
  throw new Mismatch(path);
}

/** Resolves once the service worker is answering. It also looks for a newer one. */
export async function serve() {
  const registration = await navigator.serviceWorker.register(`${SITE}sw.js`);
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) throw new Error("The service worker could not be installed");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  registration.update().catch(() => {}); // there may be no connection
}

/** Delete the files that no copy lists, and with the last copy everything. */
async function tidy() {
  const copies = (await Promise.all(["es", "en"].map(current))).flatMap((copy) => copy ?? []);
  if (!copies.length) {
    const registration = await navigator.serviceWorker.getRegistration(SITE);
    if (registration?.scope === SITE) await registration.unregister(); // not a site's above this one
    await caches.delete(CACHE);
    return;
  }
  const entries = copies.flatMap(({ files, earlier }) => [files, earlier].flatMap(Object.values));
  const listed = new Set(entries.map(keyOf));
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (url.includes("?file=") && !listed.has(url)) await cache.delete(url);
  }
}

/**
 * Make this language's copy, or bring it up to date. What has arrived is kept for the next try.
 * @param {AbortController} download which is aborted if it fails or stalls
 * @param {(done: number, total: number) => void} onProgress in bytes over the wire
 */
export function keep(download, onProgress) {
  const { signal } = download;
  const giveUp = () => download.abort(new Error("The download has stalled"));
  return navigator.locks.request(CACHE, { signal }, async () => {
    let patience = setTimeout(giveUp, PATIENCE_MS);
    try {
      const { files, missing, size } = await survey(signal);
      const cache = await caches.open(CACHE);
      const done = missing.map(() => 0);
      const fetching = missing.map(async ([path, entry], n) => {
        const blob = await fetchChecked(path, entry.hash, signal, (bytes) => {
          clearTimeout(patience);
          patience = setTimeout(giveUp, PATIENCE_MS);
          done[n] = entry.sent * Math.min(1, bytes / entry.bytes);
          onProgress(
            done.reduce((sum, part) => sum + part),
            size,
          );
        });
        await cache.put(keyOf(entry), new Response(blob));
      });
      await Promise.all(fetching);
      await serve();
      await list(cache, files);
      await tidy();
    } catch (error) {
      download.abort(error);
      throw signal.reason ?? error;
    } finally {
      clearTimeout(patience);
    }
  });
}

/**
 * @param {Cache} cache
 * @param {Files} files
 */
async function list(cache, files) {
  const before = (await current())?.files ?? {};
  if (JSON.stringify(before) === JSON.stringify(files)) return;
  const assets = Object.entries(before).filter(([path]) => path.startsWith("assets/"));
  const copy = { files, earlier: Object.fromEntries(assets) };
  await cache.put(`${SITE}?kept=${LANG}`, new Response(JSON.stringify(copy)));
}

/** Remove this language's copy. */
export function remove() {
  return navigator.locks.request(CACHE, async () => {
    await (await caches.open(CACHE)).delete(`${SITE}?kept=${LANG}`);
    await tidy();
  });
}
