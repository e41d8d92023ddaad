import { asError } from "../support/errors.js";
import { clamp } from "../support/numbers.js";
import { momentsPerSecond } from "./pace.js";

/** @import { Tick } from "../simulation/life.js" */
/** @import { Run } from "../simulation/run.js" */

/**
 * @typedef {object} Screen Where a transport's frames go.
 * @property {() => number} points how many bodies the next frame may hold
 * @property {(tick: Tick, jumped: boolean) => void} show
 * @property {() => void} wake something has changed, so an animation frame is needed
 * @property {(error: Error) => void} giveUp
 */

const mostRevivals = 3; // of a dead worker, before the visitor is asked

/** Moves one run through its time: steadily while playing, or as fast as it can to a chosen moment. */
export class Transport {
  /** The moment on the screen, between steps. The frame of moment m covers m - 1 to m. */
  #clock = 0;
  #skipped = false;
  /** @type {Tick | null} fetched, but not yet due */
  #next = null;
  /** @type {Promise<void> | null} */
  #fetching = null;
  /** @type {Promise<void> | null} */
  #seeking = null;
  /** @type {ArrayBuffer | undefined} */
  #spareBuffer;
  #fetchSeconds = 0;
  #revivals = 0;
  /** The earliest moment of the seek under way. */
  #replayedFrom = 0;
  #run;
  #screen;

  /** @type {number | null} where a seek is going */
  target = null;
  /** Whether it has no worker, and waits for `resume`. */
  halted = false;

  /** @param {Run} run @param {Screen} screen */
  constructor(run, screen) {
    this.#run = run;
    this.#screen = screen;
  }

  get moment() {
    return this.target ?? this.#run.status.moment;
  }

  get blend() {
    return this.#skipped ? 1 : this.#clock - this.#run.status.moment + 1;
  }

  /** The share of the seek under way that is done. */
  get progress() {
    const { moment } = this.#run.status;
    return moment < this.moment ? (moment - this.#replayedFrom) / (this.moment - this.#replayedFrom) : 0;
  }

  get canPlay() {
    return !this.halted && this.target === null && this.#clock < this.#run.status.lastMoment;
  }

  /** Lets time pass. A slow engine slows the clock, which never catches up. @param {number} seconds of playing time */
  play(seconds, speed = 1) {
    const rate = speed * momentsPerSecond(this.#clock, this.#run.status);
    const stride = rate * seconds;
    this.#clock += stride;
    if (this.#clock >= this.#run.status.moment) this.flush();

    const { moment, novaMoment, lastMoment } = this.#run.status;
    this.#clock = Math.min(this.#clock, moment);
    const dueSoon = this.#clock + stride + rate * this.#fetchSeconds >= moment;
    if (!dueSoon || this.#next || this.#fetching || moment === lastMoment) return;
    const goal = clamp(
      Math.ceil(this.#clock + stride),
      moment + 1,
      moment < novaMoment ? novaMoment : lastMoment,
    );
    this.#fetching = this.#fetch(goal);
  }

  /** Shows the frame that is waiting, if any, so that the screen and the engine are at one moment. */
  flush() {
    const tick = this.#next;
    if (!tick || this.target !== null) return;
    const { moment } = tick.status;
    this.#next = null;
    this.#skipped = moment - this.#run.status.moment > 1;
    this.#clock = clamp(this.#clock, moment - 1, moment);
    this.#show(tick, false);
  }

  /** A later seek takes over from one under way. @param {number} moment */
  seek(moment) {
    this.target = clamp(Math.round(moment), 0, this.#run.status.lastMoment);
    if (!this.halted) this.#seeking ??= this.#replay();
    return this.#seeking ?? Promise.resolve();
  }

  /** @type {Run["ask"]} */
  ask = async (method, ...args) => {
    await this.#seeking;
    try {
      return await this.#run.ask(method, ...args);
    } catch (error) {
      if (!this.#seeking) this.#mourn(error);
      if (this.halted) throw error;
      await this.seek(this.moment);
      return this.#run.ask(method, ...args);
    }
  };

  halt() {
    this.halted = true;
    this.#run.close();
  }

  /** Replays to where it was, in a new worker if it has none. */
  resume() {
    this.halted = false;
    this.#revivals = 0;
    return this.seek(this.moment);
  }

  /** @param {number} goal */
  async #fetch(goal) {
    const asked = performance.now();
    try {
      this.#next = await this.#advance(goal, false);
      this.#fetchSeconds = (performance.now() - asked) / 1000;
      this.#screen.wake();
    } catch (error) {
      this.#mourn(error);
      this.seek(this.moment);
    }
    this.#fetching = null;
  }

  async #replay() {
    this.#replayedFrom = this.#run.status.moment;
    await this.#fetching;
    this.#next = null;
    while (this.target !== null && !this.halted) {
      try {
        this.#jumpTo(await this.#advance(this.target, true));
      } catch (error) {
        this.#mourn(error);
      }
    }
    this.#seeking = null;
  }

  /** @param {Tick} tick */
  #jumpTo(tick) {
    const { moment } = tick.status;
    this.#clock = moment;
    const singleStep = moment === this.target && moment === this.#replayedFrom + 1;
    this.#replayedFrom = Math.min(this.#replayedFrom, moment);
    if (moment === this.target) this.target = null;
    this.#show(tick, !singleStep);
  }

  /** @param {number} goal @param {boolean} seeking */
  #advance(goal, seeking) {
    const buffer = this.#spareBuffer;
    this.#spareBuffer = undefined;
    return this.#run.advance({ goal, seeking, buffer, points: this.#screen.points() });
  }

  /** @param {Tick} tick @param {boolean} jumped */
  #show(tick, jumped) {
    this.#run.accept(tick);
    this.#screen.show(tick, jumped);
    this.#spareBuffer = tick.frame?.buffer;
  }

  /** Clears a dead worker away for the next seek to replace, unless too many have died. @param {unknown} thrown */
  #mourn(thrown) {
    const error = asError(thrown);
    if (this.halted || error.name === "AbortError") return;
    this.#run.close();
    if (++this.#revivals <= mostRevivals) return;
    this.halted = true;
    this.#screen.giveUp(error);
  }
}
