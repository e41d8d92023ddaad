// Runs in the worker: one universe, with what it takes to travel in its time.

import { Snapshots } from "./snapshots.js";

/** @import { Child, Place, Status, UniverseEvent } from "../engine-types.js" */
/** @import { Box } from "../view.js" */
/** @typedef {Awaited<ReturnType<typeof import("../engine.js").createUniverse>>} Universe */

/**
 * @typedef {object} Order
 * @property {number} goal the moment to go toward
 * @property {number} after the last moment whose events and samples the page has
 * @property {number} points how many bodies the frame may hold
 * @property {boolean} seeking whether the moments on the way are of no interest
 * @property {ArrayBuffer} [buffer] an old frame's, to use again
 */

/**
 * @typedef {object} Tick How far an order got in one slice of time.
 * @property {Status} status
 * @property {Uint8Array<ArrayBuffer> | null} frame null leaves the one on the screen
 * @property {UniverseEvent[]} events
 * @property {Status[]} samples for the plots
 * @property {Child[]} children none before the Rupture
 */

const sliceMilliseconds = 40; // short enough for a drag or a tap to be heard
const stationsInMatterAge = 48; // each keeps a sample and a preview
const dataAgeStride = 32; // moments between stations
const previewPoints = 12_000;

export class Life {
  #universe;
  #snapshots = new Snapshots();
  /** @type {{status: Status, preview: Uint8Array}[]} */
  #stations = [];
  /** @type {Uint8Array | null} */
  #previewSent = null;
  #furthest = -1;
  #span;

  /** @param {Universe} universe */
  constructor(universe) {
    this.#universe = universe;
    this.#span = universe.status();
    this.#remember();
  }

  describe() {
    const { address, notices, physics, build, threads } = this.#universe;
    return { address, notices, physics, build, threads, status: this.#universe.status() };
  }

  /** @param {Order} order @returns {Tick} */
  advance(order) {
    const universe = this.#universe;
    const { goal, after } = order;
    const seenBefore = goal <= this.#furthest;
    const deadline = performance.now() + sliceMilliseconds;

    const snapshot = this.#snapshots.before(goal);
    if (goal < universe.moment || snapshot.moment > universe.moment + 1) universe.restore(snapshot.bytes);
    while (universe.moment < goal) {
      universe.step();
      this.#remember();
      if (performance.now() > deadline) break;
    }

    const status = universe.status();
    return {
      status,
      frame: this.#frameFor(order, seenBefore),
      events: status.moment > after ? universe.events(after) : [],
      samples: this.#stations
        .map((station) => station.status)
        .filter(({ moment }) => moment > after && moment <= status.moment),
      children: status.phase === "ended" ? universe.children() : [],
    };
  }

  record() {
    return this.#universe.record();
  }

  fieldRle() {
    return this.#universe.fieldRle();
  }

  wells() {
    return this.#universe.wells();
  }

  /** @param {number} id */
  well(id) {
    return this.#universe.well(id);
  }

  /** @param {number} id */
  body(id) {
    return this.#universe.body(id);
  }

  /** @param {Place} place */
  galaxy([row, col]) {
    return this.#universe.galaxy(row, col);
  }

  /** @param {Place} place @param {number} reach cells */
  pick([row, col], reach) {
    return this.#universe.pick(row, col, reach);
  }

  /** Null if the universe has left that moment. @param {number} moment @param {Box[]} boxes */
  cellsIn(moment, boxes) {
    return moment === this.#universe.moment ? boxes.map((box) => this.#universe.cellsIn(box)) : null;
  }

  #remember() {
    const universe = this.#universe;
    const { moment } = universe;
    if (moment <= this.#furthest) return;
    this.#furthest = moment;
    this.#snapshots.offer(moment, () => universe.snapshot());

    const { novaMoment, lastMoment } = this.#span;
    const stride =
      moment < novaMoment ? dataAgeStride : Math.ceil((lastMoment - novaMoment) / stationsInMatterAge);
    if ((moment - novaMoment) % stride === 0 || moment === lastMoment) {
      this.#stations.push({ status: universe.status(), preview: universe.frame({ points: previewPoints }) });
    }
  }

  /** @param {Order} order @param {boolean} seenBefore */
  #frameFor({ goal, seeking, points, buffer }, seenBefore) {
    const universe = this.#universe;
    const lastPreview = this.#previewSent;
    this.#previewSent = null;
    if (!seeking || universe.moment === goal) {
      return /** @type {Uint8Array<ArrayBuffer>} */ (universe.frame({ points, buffer }));
    }
    // One field after another, each far on in time, would flicker.
    if (!seenBefore && universe.phase === "data") return null;
    const gap = (/** @type {{status: Status}} */ { status }) => Math.abs(status.moment - goal);
    const { preview } = this.#stations.reduce((best, next) => (gap(next) < gap(best) ? next : best));
    this.#previewSent = preview;
    return preview === lastPreview ? null : preview.slice();
  }
}
