/** @import { Address, Body, Child, Find, Galaxy, Phase, Picked, RunRecord, Status, UniverseEvent, Well } from "./engine-types.js" */

/** @type {Phase[]} */
const phases = ["data", "matter", "ended"];

/** One universe. `createUniverse` makes them. */
export class Universe {
  /** @type {import("#engine-threadless").MainModule | null} */
  #module;
  /** @type {import("#engine-threadless").Universe | null} */
  #instance = null;

  /**
   * @param {any} module
   * @param {Record<string, Uint8Array>} options
   * @param {number} defaultSide
   * @param {number} threads
   */
  constructor(module, options, defaultSide, threads) {
    this.#module = module;
    try {
      this.#instance = new module.Universe(options, defaultSide);
    } catch (error) {
      this.dispose();
      throw error;
    }
    const about = JSON.parse(this.#core.about());
    /** @type {Address} */
    this.address = about.address;
    /** @type {string[]} What the user should know about how the options were read. */
    this.notices = about.notices;
    /** @type {number} Raised whenever a release changes histories. */
    this.physics = about.physics;
    /** @type {"threaded" | "threadless"} */
    this.build = threads > 1 ? "threaded" : "threadless";
    /** The most threads that it may use. */
    this.threads = threads;
  }

  get #core() {
    if (!this.#instance) throw new Error("This universe has been disposed of.");
    return this.#instance;
  }

  get phase() {
    return phases[this.#core.phase()];
  }

  /** Steps taken. */
  get moment() {
    return this.#core.moment();
  }

  /** The most bytes of its wasm memory that it has had in use. */
  get memoryUsed() {
    return this.#module?.heapTop() ?? 0;
  }

  /** Takes steps, and stops at the Rupture. `Infinity` runs the whole life. */
  step(count = 1) {
    this.#core.step(stepCount(count));
  }

  /**
   * Takes steps, and gives the milliseconds spent in each stage.
   * @returns {Record<string, number>} "shared" is all the work that threads can share.
   */
  profile(count = 1) {
    return JSON.parse(this.#core.profile(stepCount(count)));
  }

  /** @returns {RunRecord} */
  record() {
    return JSON.parse(this.#core.record());
  }

  /** @returns {Status} */
  status() {
    return JSON.parse(this.#core.status());
  }

  /** @returns {Find[]} */
  finds() {
    return JSON.parse(this.#core.finds());
  }

  /** @returns {UniverseEvent[]} Those of moments later than the one given. */
  events(afterMoment = 0) {
    return JSON.parse(this.#core.events(afterMoment));
  }

  /** @returns {Well[]} */
  wells() {
    return JSON.parse(this.#core.wells());
  }

  /** @returns {Child[]} The final well's first; none before the Rupture. */
  children() {
    return JSON.parse(this.#core.children());
  }

  /**
   * @param {number} id
   * @returns {Well | null} That well, or the one that it merged into.
   */
  well(id) {
    return JSON.parse(this.#core.well(id));
  }

  /**
   * @param {number} id
   * @returns {Body | null} That body, or the one that it merged into; null once it has fallen.
   */
  body(id) {
    return JSON.parse(this.#core.body(id));
  }

  /**
   * @param {number} row
   * @param {number} col
   * @returns {Galaxy | null}
   */
  galaxy(row, col) {
    return JSON.parse(this.#core.galaxy(row, col));
  }

  /**
   * The nearest well or planet within `reach` cells, or else the galaxy there.
   * @param {number} row
   * @param {number} col
   * @returns {Picked | null}
   */
  pick(row, col, reach = 1) {
    return JSON.parse(this.#core.pick(row, col, reach));
  }

  /**
   * The non-null cells in a box of the field, which may run over its edge.
   * @param {{top: number, left: number, rows: number, cols: number}} box
   */
  cellsIn({ top, left, rows, cols }) {
    return this.#core.cellsIn(top, left, rows, cols);
  }

  /** The field as two-state RLE, which Golly opens. */
  fieldRle() {
    return this.#core.fieldRle();
  }

  /**
   * What the view draws, laid out as core/universe/frame.hpp says.
   * @param {{points?: number, buffer?: ArrayBuffer | null}} [options] About how many bodies it may hold,
   *   and a buffer to use if that is large enough.
   */
  frame({ points = 1 << 17, buffer } = {}) {
    /** @type {Uint8Array} */
    const source = this.#core.frame(Math.min(points, 1 << 22));
    // With room to spare, so that a recycled buffer still fits when a few more flashes come.
    const fits = buffer && buffer.byteLength >= source.length;
    const frame = new Uint8Array(
      fits ? buffer : new ArrayBuffer(Math.ceil(source.length * 1.1)),
      0,
      source.length,
    );
    frame.set(source);
    return frame;
  }

  /** @returns {Uint8Array<ArrayBuffer>} The whole state, for `restore` at this address in this release. */
  snapshot() {
    return this.#core.snapshot();
  }

  /** @param {Uint8Array} snapshot */
  restore(snapshot) {
    this.#core.restore(snapshot);
  }

  /** Ends its threads and lets go of its memory. */
  dispose() {
    this.#instance?.delete();
    /** @type {any} */ (this.#module)?.endThreads?.();
    this.#instance = this.#module = null;
  }
}

/** @param {number} count */
function stepCount(count) {
  if (!(count >= 0 && Math.floor(count) === count)) {
    const message = `The count of steps must be a whole number from 0 up, not "${count}".`;
    throw Object.assign(new Error(message), { name: "InputError" });
  }
  return Math.min(count, 1 << 30);
}
