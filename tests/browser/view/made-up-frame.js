// Frames written by hand, as core/universe/frame.hpp lays them out: side 64, no cells, no Data Matter.

const [side, life] = [64, 32];

/** One body in the middle of the sheet, and maybe a merger's flash on it. */
export function madeUpFrame({
  moment = 600,
  time = 16,
  g = 1e-5,
  mass,
  suns,
  flags = 0,
  mergers = 0,
  flash,
}) {
  const floats = (...values) => new Uint32Array(new Float32Array(values).buffer);
  const [middle, id] = [2 ** 31, 3];
  const hottest = suns ? Math.round(20 * (Math.log2(suns) + 4)) : 0;
  const words = [
    [side, 1, moment, 512],
    floats(time, life, 0.5, g * (life / time) ** 2, 0, 1, 0),
    [0, 0, flash ? 1 : 0, 1],
    new Uint32Array((2 * side * side) / 32),
    flash ? [middle, middle, 0, ...floats(flash)] : [],
    [middle, middle, 0, id, ...floats(mass)],
    [(hottest << 8) | (mergers << 16) | (flags << 24)],
  ];
  return new Uint8Array(Uint32Array.from(words.flatMap((part) => [...part])).buffer);
}
