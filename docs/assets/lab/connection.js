// A line to one worker, which starts at once. It knows nothing of the page that uses it.

/**
 * @typedef {{state: "loading" | "ready" | "failed", received: number, gone?: boolean}} Status
 * @typedef {object} Request
 * @property {object} message
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(part: any) => void} [onPart]
 */

/**
 * From the scripts in the page's head.
 * @type {{xdTooOld: boolean, xdTakeWorker: (isRetry: boolean) => {worker: Worker, missed: object[]}}}
 */
const { xdTooOld, xdTakeWorker } = /** @type {any} */ (window);
let hasFailed = false;

export class Connection {
  /** @type {Status} */
  status = { state: "loading", received: 0 };
  /** @type {Map<number, Request>} */
  #waiting = new Map();
  #lastId = 0;
  /** @type {Worker | undefined} */
  #worker;

  /** @param {(status: Status) => void} onStatus */
  constructor(onStatus) {
    this.onStatus = onStatus;
    this.start();
  }

  /** Also after a failure. Requests wait for the engine, even across a retry. */
  start() {
    if (xdTooOld) return; // the page says so, and nothing is downloaded
    this.close();
    const { worker, missed } = xdTakeWorker(hasFailed);
    this.#worker = worker;
    this.#worker.onerror = () => this.#receive({ failed: true });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#report({ state: "loading", received: 0, gone: false });
    for (const data of missed) this.#receive(data);
  }

  /** End the worker, whatever it is doing. Nothing more is heard from it. */
  close() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
  }

  /**
   * Call a function of `xordoc.browser`. A refusal rejects with its message.
   * @param {string} request such as "lab.show"
   * @param {{lang: string} & Record<string, unknown>} args
   * @param {(part: any) => void} [onPart] for a function that sends parts while it works
   * @returns {Promise<any>}
   */
  ask(request, args, onPart) {
    const message = { id: ++this.#lastId, request, json: JSON.stringify(args), parts: !!onPart };
    if (this.status.state === "ready") this.#worker?.postMessage(message);
    return new Promise((resolve, reject) => {
      this.#waiting.set(message.id, { message, resolve, reject, onPart });
    });
  }

  /** @param {any} data */
  #receive(data) {
    const request = this.#waiting.get(data.id);
    if (this.status.state === "failed") return;
    if ("failed" in data) {
      hasFailed = true;
      this.close();
      this.#report({ state: "failed" });
    } else if ("received" in data) this.#report({ received: data.received });
    else if ("gone" in data) this.#report({ gone: true });
    else if ("ready" in data) {
      for (const { message } of this.#waiting.values()) this.#worker?.postMessage(message);
      this.#report({ state: "ready" });
    } else if ("part" in data) request?.onPart?.(data.part);
    else {
      this.#waiting.delete(data.id);
      if ("error" in data) request?.reject(new Error(data.error));
      else request?.resolve(data.result);
    }
  }

  /** @param {Partial<Status>} change */
  #report(change) {
    this.status = { ...this.status, ...change };
    this.onStatus(this.status);
  }
}
