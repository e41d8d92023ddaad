const phoneWidth = 600; // CSS pixels across the screen's shorter way

const isPhone = () =>
  matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) < phoneWidth;

/** What suits this device. A field above `largestSide` opens only once the visitor agrees. */
export function deviceLimits() {
  if (isPhone()) return { defaultSide: 64, largestSide: 256, threads: 1 };
  const { deviceMemory: gigabytes = Infinity } = /** @type {{deviceMemory?: number}} */ (navigator);
  return { defaultSide: 256, largestSide: gigabytes <= 2 ? 256 : 1024, threads: null };
}
