/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {() => unknown} work */
export function milliseconds(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** A seed that nobody has tuned on. */
export function freshSeed() {
  return crypto.randomUUID().slice(0, 8);
}
