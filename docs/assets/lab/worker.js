// Runs the xordoc package in Pyodide, away from the page's own thread.

const runtime = new URL("../runtime/", import.meta.url).href;
const plainFetch = fetch;
let received = 0;

/** @param {Response} response */
async function count(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    received += part.value.length;
    postMessage({ received });
  }
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failed: String(error) });
}

// Pyodide reports no progress, and waits for ever if its WebAssembly does not arrive.
globalThis.fetch = (...request) => {
  const response = plainFetch(...request);
  response.then((r) => (r.ok ? count(r.clone()) : fail(r.status))).catch(fail);
  return response;
};

async function start() {
  /** @type {Promise<typeof import("pyodide")>} */
  const loader = import(`${runtime}pyodide.mjs`);
  const [python, bytes] = await Promise.all([
    loader.then(({ loadPyodide }) => loadPyodide({ indexURL: runtime })),
    fetch(`${runtime}xordoc.zip`).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(bytes, "zip");
  const answer = python.pyimport("xordoc.browser").answer;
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
