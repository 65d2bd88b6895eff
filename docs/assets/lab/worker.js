// Runs the xordoc package in Pyodide, away from the page's own thread.
// The page's first message says where the files of docs/runtime/archives.py are.

const REPORT_MS = 200; // each report has the page drawn again, which takes time from the start
const plainFetch = fetch;

/** @type {Record<string, string>} */
let addresses;
/** @type {RequestCache} */
let caching;
/** @type {Promise<any>} */
let decompressor;
let [received, reportDue] = [0, 0];

/** @param {unknown} error */
function fail(error) {
  postMessage({ failed: String(error) });
}

/** @param {ReadableStream<Uint8Array>} stream */
async function count(stream) {
  const reader = stream.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    received += part.value.length;
    if (performance.now() < reportDue) continue;
    postMessage({ received });
    reportDue = performance.now() + REPORT_MS;
  }
  postMessage({ received });
}

/** @param {string} name */
async function get(name) {
  let response = await plainFetch(addresses[name], { cache: caching });
  // The refusal may be an old one, from the browser's cache.
  if (!response.ok) response = await plainFetch(addresses[name], { cache: "reload" });
  if (response.status === 404) postMessage({ gone: true });
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  return response.body;
}

/** @param {string} name of an archive, whose bytes are counted as they come */
async function download(name) {
  const [body, copy] = (await get(name)).tee();
  count(copy).catch(fail);
  return body;
}

/**
 * It expands as it arrives, once the streams that were made before it have ended.
 * @param {Promise<ReadableStream>} compressed
 * @returns {Promise<ReadableStream>}
 */
async function expanded(compressed) {
  const [{ XzReadableStream }, body] = await Promise.all([decompressor, compressed]);
  return new XzReadableStream(body);
}

/**
 * A line of JSON with each file's size, and then the files.
 * @param {Promise<ReadableStream>} compressed
 */
async function unpack(compressed) {
  const bytes = new Uint8Array(await new Response(await expanded(compressed)).arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.fromEntries(
    Object.entries(sizes).map(([name, size]) => {
      end += size;
      return [name, bytes.subarray(end - size, end)];
    }),
  );
}

/**
 * @param {any} FS
 * @param {string} folder
 * @param {Record<string, Uint8Array>} files
 */
function write(FS, folder, files) {
  for (const [name, data] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, data);
  }
}

/** @param {BlobPart} script */
function importBytes(script) {
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/** Pyodide's own scripts. */
async function loadLoader() {
  const files = await unpack(download("loader"));
  /** @type {[typeof import("pyodide"), any]} */
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    importBytes(files["pyodide.mjs"]),
    importBytes(files["pyodide.asm.mjs"]),
  ]);
  const lockFileContents = JSON.parse(new TextDecoder().decode(files["pyodide-lock.json"]));
  return { loadPyodide, createPyodideModule, lockFileContents };
}

/**
 * An import cannot wait for a promise, so this blocks.
 * @param {string} name
 */
function downloadAtOnce(name) {
  const request = new XMLHttpRequest();
  request.open("GET", addresses[name], false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    if (request.status !== 200) throw new Error(`${name}: ${request.status}`);
  } catch (error) {
    fail(error);
    throw error;
  }
  return new Uint8Array(request.response);
}

async function loadPython() {
  decompressor = get("xz").then(async (body) => importBytes(await new Response(body).blob()));
  const compressed = download("interpreter");
  compressed.catch(fail);
  // The small files are expanded first, since they arrive first.
  const [{ loadPyodide, ...loader }, standard] = await Promise.all([
    loadLoader(),
    unpack(download("standard")),
  ]);
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(
    new Response(await expanded(compressed), { headers }),
  );
  // Python starts while the package is on its way.
  const ours = unpack(download("package"));
  ours.catch(fail);
  // Pyodide would fetch the interpreter itself, and wait for ever if it did not start.
  globalThis.fetch = async () => new Response();
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };
  const python = await loadPyodide({
    ...loader,
    indexURL: new URL(".", addresses.interpreter).href,
    env: { PYTHONPATH: "/standard" },
    fsInit: async (FS) => write(FS, "/standard", standard),
  });
  globalThis.fetch = plainFetch;
  const customize = python.pyimport("sitecustomize");
  customize.started();
  write(python.FS, "/package", await ours);
  customize.add_package("/package", (/** @type {string} */ name) => {
    const path = `/${name}.zip`;
    if (!python.FS.analyzePath(path).exists) python.FS.writeFile(path, downloadAtOnce(name));
    return path;
  });
  return python;
}

async function start() {
  const answer = (await loadPython()).pyimport("xordoc.browser").answer;
  self.onmessage = ({ data }) => {
    /** @param {string} part */
    const send = (part) => postMessage({ id: data.id, part: JSON.parse(part) });
    try {
      const reply = answer(data.request, data.json, data.parts ? send : undefined);
      postMessage({ id: data.id, ...JSON.parse(reply) });
    } catch (error) {
      postMessage({ id: data.id, error: String(error).trim().split("\n").at(-1) });
    }
  };
  postMessage({ ready: true });
}

self.onmessage = ({ data }) => {
  addresses = data.addresses;
  // An address names its content, so a stored copy is good, though a host that has been published
  // to again may say that it is not. After a failure, the stored copy may be the fault.
  caching = data.isRetry ? "no-cache" : "force-cache";
  start().catch(fail);
};
