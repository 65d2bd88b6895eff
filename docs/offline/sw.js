// The service worker. It answers from the copy that assets/offline/copy.js has kept, and stores
// nothing itself. It is the same in every build, so a new one may take over at once.

const worker = /** @type {any} */ (self);
const site = String(worker.registration.scope);
const HOMES = { es: "", en: "en/" };
const NOT_KEPT = {
  es: ["Sin conexión", "Esta página no está guardada en este dispositivo.", "Ir al inicio"],
  en: ["No connection", "This page is not kept on this device.", "Go to the home page"],
};

/** @param {string} query */
function stored(query) {
  return caches.match(`${site}?${query}`, { cacheName: `xordoc ${site}` }).catch(() => undefined);
}

/** @returns {Promise<Record<string, {hash: string}>>} each kept file, by its path */
async function keptFiles() {
  const copies = await Promise.all(
    Object.keys(HOMES).map(async (lang) => (await stored(`kept=${lang}`))?.json()),
  );
  const [earlier, current] = ["earlier", "files"].map((part) => copies.map((copy) => copy?.[part]));
  return Object.assign({}, ...earlier, ...current);
}

/**
 * @param {string} path
 * @param {Record<string, unknown>} files
 */
function notKept(path, files) {
  const lang = path.startsWith(HOMES.en) ? "en" : "es";
  const [title, text, goHome] = NOT_KEPT[lang];
  const home = [HOMES[lang], ...Object.values(HOMES)].find((home) => Object.hasOwn(files, home));
  const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>${title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">
<main style="max-width: 32rem; margin: auto; padding: 1.2rem; font: 1.05rem/1.6 system-ui">
<h1>${title}</h1><p>${text}</p><p><a href="${site}${home ?? ""}">${goHome}</a></p></main>`;
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html" } });
}

/**
 * @param {Request} request
 * @param {URL} url
 */
async function answer(request, url) {
  const path = (url.origin + url.pathname).slice(site.length).replace(/index\.html$/, "");
  const files = await keptFiles();
  const kept = Object.hasOwn(files, path) && (await stored(`file=${files[path].hash}`));
  if (kept) return kept;
  if (request.mode !== "navigate") return fetch(request);
  if (Object.hasOwn(files, `${path}/`)) return Response.redirect(`${site}${path}/${url.search}`);
  return fetch(request).catch(() => notKept(path, files));
}

worker.oninstall = (/** @type {any} */ event) => {
  // Without a route, Chrome downloads a kept page anyway while this worker starts.
  event.addRoutes?.({ condition: { requestMode: "navigate" }, source: "fetch-event" });
  worker.skipWaiting();
};
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const url = new URL(request.url);
  const wantsTheHosts = url.search && request.mode !== "navigate"; // as an update's requests do
  if (request.method !== "GET" || !url.href.startsWith(site) || wantsTheHosts) return;
  event.respondWith(answer(request, url));
};
