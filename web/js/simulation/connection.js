import { namedError } from "../support/errors.js";

// A worker that the system kills says nothing, so a long silence counts as death.
const patience = { opening: 120_000, working: 15_000, closing: 500 }; // milliseconds; opening includes the download

function startWorker() {
  // Bundlers know this exact form, and follow it.
  if (new URL(import.meta.url).origin === self.origin) {
    return { worker: new Worker(new URL("./worker.js", import.meta.url), { type: "module" }), blobUrl: "" };
  }
  // A worker's own script must be of the page's origin, but what it imports need not be.
  const source = `import ${JSON.stringify(new URL("./worker.js", import.meta.url))};`;
  const blobUrl = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return { worker: new Worker(blobUrl, { type: "module" }), blobUrl };
}

/**
 * Now and then Chromium never frees a worker that is ended while it has threads of its own, so one that
 * may have any first gets a moment to end them. A hidden page may not live that long.
 * @param {Worker} worker @param {boolean} mayHaveThreads
 */
function endWorker(worker, mayHaveThreads) {
  if (!mayHaveThreads || document.hidden) return worker.terminate();
  worker.postMessage({ method: "close" });
  setTimeout(() => worker.terminate(), patience.closing);
}

/** Calls into one worker. Once anything fails, the worker is ended and every call is refused. */
export class Connection {
  #started = startWorker();
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void, timer: number}>} */
  #waiting = new Map();
  #nextId = 0;
  #mayHaveThreads = self.crossOriginIsolated;
  /** @type {Error | null} */
  #failure = null;

  constructor() {
    const { worker } = this.#started;
    worker.addEventListener("message", ({ data: { id, value, error } }) => {
      if (error) return this.end(namedError(error.name, error.message));
      if (value?.build === "threadless") this.#mayHaveThreads = false;
      const call = this.#waiting.get(id);
      this.#waiting.delete(id);
      clearTimeout(call?.timer);
      call?.resolve(value);
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.end(new Error(event.message || "its worker could not be downloaded"));
    });
  }

  /** @param {string} method @param {unknown[]} args @param {Transferable[]} [transfer] @returns {Promise<any>} */
  call(method, args, transfer = []) {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      const id = this.#nextId++;
      const giveUp = () => this.end(new Error("its worker stopped answering"));
      const timer = self.setTimeout(giveUp, method === "open" ? patience.opening : patience.working);
      this.#waiting.set(id, { resolve, reject, timer });
      this.#started.worker.postMessage({ id, method, args }, transfer);
    });
  }

  /** Frees the universe's memory and threads. @param {Error} [reason] */
  end(reason = namedError("AbortError", "The universe was closed.")) {
    if (this.#failure) return;
    this.#failure = reason;
    endWorker(this.#started.worker, this.#mayHaveThreads);
    URL.revokeObjectURL(this.#started.blobUrl);
    for (const { reject, timer } of this.#waiting.values()) {
      clearTimeout(timer);
      reject(reason);
    }
    this.#waiting.clear();
  }
}
