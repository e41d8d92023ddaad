const phoneWidth = 600; // CSS pixels across the screen's shorter way

const isPhone = () =>
  matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) < phoneWidth;

/**
 * Side 256 can use two threads. The engine alone would not start them, but a page plays long enough to
 * repay that. At other sides the engine chooses.
 * @param {number} side
 */
const threadsFor = (side) => (side === 256 ? Math.min(2, navigator.hardwareConcurrency) : null);

/** What suits this device. A field above `largestSide` opens only once the visitor agrees. */
export function deviceLimits() {
  if (isPhone()) return { defaultSide: 64, largestSide: 256, threadsFor: () => 1 };
  const { deviceMemory: gigabytes = Infinity } = /** @type {{deviceMemory?: number}} */ (navigator);
  return { defaultSide: 256, largestSide: gigabytes <= 2 ? 256 : 1024, threadsFor };
}
