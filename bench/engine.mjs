/** @type {typeof import("../web/js/engine.js")} The engine as users get it. */
export const { createUniverse, memoryFor } = await import(new URL("../dist/engine.js", import.meta.url).href);

export const novaMoment = 512;

/**
 * Milliseconds a step over a whole matter age, its flips and scans included.
 * It refers to nothing outside itself, so that a browser's worker can run its text too.
 * @param {typeof createUniverse} create
 * @param {import("../web/js/engine-types.js").UniverseOptions} options
 */
export async function timeMatterAge(create, options) {
  const universe = await create(options);
  const { novaMoment: nova, lastMoment } = universe.status();
  universe.step(nova);
  const began = performance.now();
  universe.step(Infinity);
  const step = (performance.now() - began) / (lastMoment - nova);
  universe.dispose();
  return step;
}
