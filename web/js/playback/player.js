import { Run } from "../simulation/run.js";
import { asError, namedError } from "../support/errors.js";
import { Signal } from "../support/signal.js";
import { Sky } from "./sky.js";
import { Transport } from "./transport.js";

/** @import { UniverseEvent, UniverseOptions } from "../engine-types.js" */
/** @import { Tick } from "../simulation/life.js" */
/** @typedef {"paused" | "unseen" | "dragged" | "painting"} Hold */

const longestFrameSeconds = 0.25; // a longer gap was a stall, and is not made up for
const pointsWithoutView = 1;

/** Plays one universe after another on one sky. It does no work unless something moves and can be seen. */
export class Player {
  sky = new Sky();
  /** @type {Run | null} */
  run = null;
  /** @type {Transport | null} */
  transport = null;
  speed = 1;

  /** @type {Signal<Run>} Another universe has taken over. Its first frame is still to come. */
  opened = new Signal();
  /** @type {Signal<{run: Run, events: UniverseEvent[], jumped: boolean}>} No event is ever told twice. */
  ticked = new Signal();
  /** @type {Signal<number>} With the animation frame's time, in milliseconds. */
  drawn = new Signal();
  /** @type {Signal<Error>} */
  failed = new Signal();

  /** @type {Set<Hold>} */
  #holds = new Set();
  #opening = new AbortController();
  #frameRequest = 0;
  #lastFrameAt = 0;
  #undrawn = false;

  constructor() {
    this.sky.stirred.on(() => this.#stir());
    this.sky.abandoned.on(() => this.#replaceSky());
  }

  /**
   * The running universe goes on until the new one stands, and after, if it is refused.
   * @param {UniverseOptions} options @param {number} moment
   */
  async open(options, moment) {
    this.#opening.abort();
    this.#opening = new AbortController();
    const { signal } = this.#opening;
    const opening = Run.open(options, signal);
    const [run] = await Promise.all([opening, this.sky.start()])
      .then((both) => (signal.aborted ? Promise.reject(signal.reason) : both))
      .catch((error) => {
        opening.then((unused) => unused.close()).catch(() => {});
        throw error;
      });

    this.transport?.halt();
    const transport = new Transport(run, {
      points: () => this.sky.view?.points ?? pointsWithoutView,
      show: (tick, jumped) => this.#show(run, tick, jumped),
      wake: () => this.#wake(),
      giveUp: (error) => this.failed.emit(namedError("HaltError", error.message)),
    });
    this.run = run;
    this.transport = transport;
    this.sky.view?.reset();
    transport.seek(moment);
    this.opened.emit(run);
    return run;
  }

  /** Time passes only while nothing holds it. @param {Hold} reason @param {boolean} held */
  hold(reason, held) {
    if (held) this.#holds.add(reason);
    else this.#holds.delete(reason);
    if (held) this.transport?.flush();
    if (reason === "unseen" && !held && this.sky.lost) this.#replaceSky();
    this.#wake();
  }

  get playing() {
    return this.#holds.size === 0 && Boolean(this.transport?.canPlay);
  }

  /** @param {Hold} reason */
  isHeld(reason) {
    return this.#holds.has(reason);
  }

  /** Frees the worker and the GL context, but remembers the universe and its moment. */
  suspend() {
    this.#opening.abort();
    this.transport?.halt();
    this.sky.stop();
  }

  async resume() {
    try {
      this.transport?.resume();
      await this.sky.start();
      // The replay may have ended before there was a view to take its frame.
      await this.transport?.seek(this.transport.moment);
    } catch (thrown) {
      const error = asError(thrown);
      if (error.name !== "AbortError") this.failed.emit(namedError("HaltError", error.message));
    }
  }

  /** Unseen, it leaves the context to whoever needs it more. */
  #replaceSky() {
    if (this.#holds.has("unseen")) return;
    this.sky.stop();
    this.resume();
  }

  /** @param {Run} run @param {Tick} tick @param {boolean} jumped */
  #show(run, { frame, events }, jumped) {
    if (frame) {
      if (jumped) this.sky.view?.reset();
      this.sky.view?.setFrame(frame);
      this.#stir();
    }
    this.ticked.emit({ run, events, jumped });
  }

  #stir() {
    this.#undrawn = true;
    this.#wake();
  }

  #wake() {
    if (!this.#holds.has("unseen")) this.#frameRequest ||= requestAnimationFrame((now) => this.#animate(now));
  }

  /** @param {number} now milliseconds */
  #animate(now) {
    const { transport, sky } = this;
    const seconds = this.#lastFrameAt && Math.min((now - this.#lastFrameAt) / 1000, longestFrameSeconds);
    const drawable = transport && sky.view && !sky.lost;
    const playing = drawable && this.playing;
    if (playing) transport.play(seconds, this.speed);
    else transport?.flush();

    if (drawable && (playing || this.#undrawn)) {
      this.#undrawn = sky.view?.draw({ blend: transport.blend, seconds: now / 1000 }) ?? false;
      this.drawn.emit(now);
    }
    this.#frameRequest = 0;
    this.#lastFrameAt = playing ? now : 0;
    if (drawable && (playing || this.#undrawn)) this.#wake();
  }
}
