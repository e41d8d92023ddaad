/** With one more for a moment, while a new one is weighed. */
export const snapshotBudget = { bytes: 256 * 2 ** 20, count: 16 };
const closestSpacing = 32; // moments; a power of two, so that the Nova's moment is always on the grid

/** Snapshots at evenly spaced moments. Whenever they outgrow their budget, every second one goes. */
export class Snapshots {
  /** @type {Map<number, Uint8Array>} */
  #byMoment = new Map();
  #spacing = closestSpacing;
  #budget;

  constructor(budget = snapshotBudget) {
    this.#budget = budget;
  }

  get bytes() {
    return [...this.#byMoment.values()].reduce((sum, snapshot) => sum + snapshot.length, 0);
  }

  /** @param {number} moment @param {() => Uint8Array} take called if this moment is worth keeping */
  offer(moment, take) {
    if (moment % this.#spacing !== 0 || this.#byMoment.has(moment)) return;
    try {
      this.#byMoment.set(moment, take());
    } catch (error) {
      // Refused memory only makes replays longer, but every replay needs the start.
      if (!(error instanceof RangeError) || moment === 0) throw error;
      this.#thin();
    }
    const { bytes, count } = this.#budget;
    while (this.#byMoment.size > count || (this.#byMoment.size > 1 && this.bytes > bytes)) this.#thin();
  }

  /** The last snapshot at or before a moment. @param {number} goal */
  before(goal) {
    const moment = Math.max(...[...this.#byMoment.keys()].filter((kept) => kept <= goal));
    return { moment, bytes: /** @type {Uint8Array} */ (this.#byMoment.get(moment)) };
  }

  #thin() {
    this.#spacing *= 2;
    for (const moment of this.#byMoment.keys())
      if (moment % this.#spacing !== 0) this.#byMoment.delete(moment);
  }
}
