/** @type {typeof import("../web/js/engine.js")} The engine as users get it. */
export const { createUniverse, memoryFor } = await import(new URL("../dist/engine.js", import.meta.url).href);

export const novaMoment = 512;

/** The threadless wasm module itself, for its time trials. @param {number} side */
export async function bareEngine(side) {
  /** @type {typeof import("#engine-threadless")} */
  const { default: start } = await import(new URL("../dist/engine-threadless.js", import.meta.url).href);
  const pages = memoryFor(side) >> 16;
  return start({ wasmMemory: new WebAssembly.Memory({ initial: pages, maximum: pages }) });
}

/**
 * Milliseconds a step over the whole matter age of each universe, its flips and scans included. They take
 * turns, so that a slow spell of the machine falls on all of them.
 * It refers to nothing outside itself, so that a browser's worker can run its text too.
 * @param {typeof createUniverse} create
 * @param {import("../web/js/engine-types.js").UniverseOptions[]} entrants all of one side
 */
export async function timeMatterAges(create, entrants) {
  const stepsATurn = 80;
  const universes = await Promise.all(entrants.map((options) => create(options)));
  const { novaMoment: nova, lastMoment } = universes[0].status();
  for (const universe of universes) universe.step(nova);
  const times = universes.map(() => 0);
  while (universes[0].phase !== "ended") {
    for (const [index, universe] of universes.entries()) {
      const began = performance.now();
      universe.step(stepsATurn);
      times[index] += performance.now() - began;
    }
  }
  for (const universe of universes) universe.dispose();
  return times.map((time) => time / (lastMoment - nova));
}
