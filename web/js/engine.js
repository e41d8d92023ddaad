import { Universe } from "./engine-universe.js";

export { Universe };

const megabyte = 1 << 20;
const wasmPage = 1 << 16;
const mostThreadsUsed = 8;
/** Smaller fields step in well under a millisecond, and do not repay the start of a worker. */
const leastThreadedSide = 512;

/**
 * The bytes of wasm memory that a universe gets. They are fixed, because iOS refuses large maxima and
 * shared memory that can grow.
 * @param {number} side
 */
export function memoryFor(side) {
  return megabyte * (side > 512 ? 320 : side > 256 ? 128 : side > 64 ? 64 : 32);
}

/** WebKit can claim isolation and still lack shared memory, and a page's own thread may not block. */
function canRunThreads() {
  return (
    typeof SharedArrayBuffer === "function" &&
    globalThis.crossOriginIsolated !== false &&
    typeof document === "undefined"
  );
}

/** A worker's script must be of its own origin, so from any other a blob imports it. */
function threadScript() {
  if (!globalThis.location || new URL(import.meta.url).origin === location.origin) return undefined;
  const url = import.meta.url.replace(/[^/]*$/, "engine-threaded.js");
  return new Blob([`import ${JSON.stringify(url)};`], { type: "text/javascript" });
}

/** @param {URL} url */
async function download(url) {
  if (url.protocol === "file:") return process.getBuiltinModule("node:fs").readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The engine could not be downloaded: ${url} gave ${response.status}.`);
  return response.arrayBuffer();
}

/** @type {Map<boolean, WebAssembly.Module>} Kept, so that later universes start on optimised code. */
const compiled = new Map();

/** @param {boolean} threaded */
async function compile(threaded) {
  const url = threaded
    ? new URL("./engine-threaded.wasm", import.meta.url)
    : new URL("./engine-threadless.wasm", import.meta.url);
  const code = compiled.get(threaded) ?? (await WebAssembly.compile(await download(url)));
  compiled.set(threaded, code);
  return code;
}

/**
 * @param {number} bytes of memory
 * @param {number} threads
 */
async function instantiate(bytes, threads) {
  const threaded = threads > 1;
  const [{ default: start }, code] = await Promise.all([
    threaded ? import("#engine-threaded") : import("#engine-threadless"),
    compile(threaded),
  ]);
  const pages = bytes / wasmPage;
  return new Promise((resolve, reject) => {
    start({
      wasmMemory: new WebAssembly.Memory({ initial: pages, maximum: pages, shared: threaded }),
      poolSize: threads - 1,
      mainScriptUrlOrBlob: threadScript(),
      /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(code, imports).then((instance) => done(instance, code), reject);
      },
    }).then(resolve, reject);
  });
}

/**
 * Options as UTF-8. One far past the core's limits is cut, so that it fits in memory to be refused.
 * @param {object} options
 */
function encoded(options) {
  const given = Object.entries(options).filter(([, value]) => value != null);
  return Object.fromEntries(
    given.map(([name, value]) => {
      const most = name === "pattern" ? 9 * megabyte : megabyte;
      return [name, new TextEncoder().encode(String(value).slice(0, most)).subarray(0, most)];
    }),
  );
}

/**
 * Makes a universe, in a wasm instance of its own.
 * @param {import("./engine-types.js").UniverseOptions} [options]
 * @returns {Promise<Universe>} Rejects with an "InputError" that names a bad option, or with a
 *   RangeError where the device refuses the memory.
 */
export async function createUniverse(options = {}) {
  const { defaultSide = 256, ...given } = options;

  const side = Number(given.side ?? defaultSide);
  given.threads ??= side >= leastThreadedSide ? (globalThis.navigator?.hardwareConcurrency ?? 1) : 1;
  // The core checks every option; a bad one only has to get that far.
  const wanted = Math.floor(Number(given.threads));
  const threads = wanted > 1 && canRunThreads() ? Math.min(wanted, mostThreadsUsed) : 1;
  const module = await instantiate(memoryFor(side), threads);
  return new Universe(module, encoded(given), defaultSide, threads);
}
