// Runs the xordoc package in Pyodide, away from the page's own thread.

const runtime = new URL("../runtime/", import.meta.url).href;
const LIBRARY = "/library";
const REPORT_MS = 200; // each report has the page drawn again, which takes time from the start

/** @param {unknown} error */
function fail(error) {
  postMessage({ failed: String(error) });
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(runtime + name);
  if (response.status === 404) postMessage({ gone: true });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {Response} response */
function bodyOf(response) {
  return /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body);
}

/** @param {Response} response */
async function count(response) {
  const reader = bodyOf(response).getReader();
  let [received, due] = [0, 0];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    received += part.value.length;
    if (performance.now() < due) continue;
    postMessage({ received });
    due = performance.now() + REPORT_MS;
  }
  postMessage({ received });
}

/** It compiles as it arrives, which browsers allow only under its own MIME type. */
async function compileInterpreter() {
  const response = await download("pyodide.asm.wasm");
  count(response.clone()).catch(fail);
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(
    isTyped ? response : new Response(response.body, { headers }),
  );
}

/** The files that docs/runtime/pack.py joined. */
async function fetchLibrary() {
  const stream = bodyOf(await download("library.bin")).pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const { sizes, leftOut } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const files = Object.entries(sizes).map(([name, size]) => {
    end += size;
    return { path: `${LIBRARY}/${name}`, data: bytes.subarray(end - size, end) };
  });
  return { files, leftOut };
}

/** An import cannot wait for a promise, so this blocks. */
function fetchWholeLibrary() {
  const request = new XMLHttpRequest();
  request.open("GET", `${runtime}python_stdlib.zip`, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    if (request.status !== 200) throw new Error(`python_stdlib.zip: ${request.status}`);
  } catch (error) {
    fail(error);
    throw error;
  }
  return new Uint8Array(request.response);
}

async function loadPython() {
  const [interpreter, library] = [compileInterpreter(), fetchLibrary()];
  const lock = download("pyodide-lock.json").then((response) => response.json());
  for (const part of [interpreter, library, lock]) part.catch(fail);
  /** @type {[typeof import("pyodide"), any]} */
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${runtime}pyodide.mjs`),
    import(`${runtime}pyodide.asm.mjs`),
  ]);
  // Pyodide would fetch the interpreter later, and wait for ever if it did not compile.
  await interpreter;
  const plainFetch = fetch;
  globalThis.fetch = async () => new Response();
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await interpreter;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };
  const { files, leftOut } = await library;
  const python = await loadPyodide({
    indexURL: runtime,
    createPyodideModule,
    lockFileContents: await lock,
    env: { PYTHONPATH: LIBRARY },
    async fsInit(FS) {
      for (const { path, data } of files) {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, data);
      }
    },
  });
  globalThis.fetch = plainFetch;
  python.pyimport("sitecustomize").started(leftOut, (/** @type {string} */ path) => {
    if (!python.FS.analyzePath(path).exists) python.FS.writeFile(path, fetchWholeLibrary());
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

start().catch(fail);
