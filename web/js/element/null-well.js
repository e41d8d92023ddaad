import css from "../../css/element.css";
import { addressKeys } from "../address/link.js";
import { speedLimits } from "../playback/pace.js";
import { adoptStyles, h } from "../support/dom.js";
import { asError, downloadFailed, inputError } from "../support/errors.js";
import { clamp } from "../support/numbers.js";
import { adoptEarlyProperties, attributeNames, MirroredElement, setAttribute } from "./attributes.js";
import { tellHost } from "./events.js";
import { watchPresence } from "./presence.js";
import { parseMoment, Session } from "./session.js";

/** @import { Address, RunRecord, Status } from "../engine-types.js" */

/** A living universe. Its events, `ready`, `find`, `rupture` and `error`, bubble. */
export class NullWellElement extends MirroredElement {
  static observedAttributes = attributeNames;

  #session = new Session(this);
  #player = this.#session.player;
  #poster = h("img", { class: "poster", part: "poster", alt: "" });
  #stage = h(
    "div",
    { class: "stage" },
    this.#player.sky.element,
    this.#poster,
    this.#session.notices.element,
  );
  /** @type {AbortController | null} */
  #connection = null;
  #awake = false;
  #addressChanged = true;
  #momentChanged = false;
  #openings = 0;
  #extras = { game: false, catalog: false };
  #askedToPlay = false;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    adoptStyles(root, css);
    root.append(this.#stage);
    this.#player.hold("unseen", true);
    this.#player.ticked.on(() => this.#stage.classList.contains("begun") || this.#begin());
    tellHost(this.#session);
  }

  /** All that decides the running universe's history; null before `ready`. @returns {Address | null} */
  get address() {
    return this.#player.run?.address ?? null;
  }

  /** The age and the counts at the moment on the screen; null before `ready`. @returns {Status | null} */
  get status() {
    return this.#player.run?.status ?? null;
  }

  play() {
    this.#askedToPlay = true;
    this.paused = false;
  }

  pause() {
    this.paused = true;
  }

  /** Goes back or forward by replay. Resolves on arrival. @param {number} moment */
  seek(moment) {
    return this.#seekTo(moment);
  }

  /** Pauses, and goes so many steps on. @param {number} [steps] */
  async step(steps = 1) {
    this.pause();
    await this.seek(Math.max(this.#transport().moment + steps, 0));
  }

  /** The run record, as `nullwell run --json` gives it. @returns {Promise<RunRecord>} */
  async record() {
    return this.#transport().ask("record");
  }

  connectedCallback() {
    if (this.#connection) return;
    adoptEarlyProperties(this);
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const onSeen = (/** @type {boolean} */ seen) => {
      this.#player.hold("unseen", !seen);
      if (seen) this.#wake();
    };
    watchPresence(this, { onSeen, onLeave: () => this.#sleep() }, signal);
    this.#session.connection = signal;
    this.#session.connected.emit(signal);
    if (this.loading === "eager") this.#wake();
  }

  /** An element that is only moved is back before the microtask, and keeps its worker and context. */
  disconnectedCallback() {
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = null;
      this.#player.hold("unseen", true);
      this.#sleep();
    });
  }

  /** @param {string} name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(name, before, now) {
    if (this.#session.mirroring) return;
    this.#momentChanged ||= name === "moment";
    this.#addressChanged ||= before !== now && [...addressKeys, "threads"].includes(name);
    queueMicrotask(() => this.#obeyAttributes());
    if (before === now) return;
    if (name === "paused") this.#player.hold("paused", this.paused);
    if (name === "speed") this.#player.speed = clamp(this.speed || 1, ...speedLimits);
    if (name === "poster") setAttribute(this.#poster, "src", now);
    if (this.#player.run) this.#loadExtras();
    this.#session.changed.emit(name);
  }

  #transport() {
    if (!this.#player.transport) throw new Error("The universe is not ready yet: wait for the ready event.");
    return this.#player.transport;
  }

  #wake() {
    if (this.#awake) return;
    this.#awake = true;
    if (this.#player.run) this.#player.resume();
    queueMicrotask(() => this.#obeyAttributes());
  }

  #sleep() {
    this.#awake = false;
    this.#addressChanged ||= !this.#player.run || this.#openings > 0;
    this.#player.suspend();
  }

  /** Runs after the host's script, so that several changes at once open one universe. */
  async #obeyAttributes() {
    const moment = this.getAttribute("moment");
    const seeking = this.#momentChanged && moment !== null;
    const opening = this.#addressChanged || (seeking && (this.#openings > 0 || !this.#player.run));
    if (!this.#awake) return;
    this.#addressChanged = this.#momentChanged = false;

    const session = this.#session;
    if (opening) {
      const wish = Object.fromEntries(addressKeys.map((key) => [key, this.getAttribute(key)]));
      this.#openings++;
      await (session.openFirst && !this.#player.run
        ? session.openFirst()
        : session.open({ ...wish, moment }));
      this.#openings--;
    } else if (seeking) await this.#seekTo(moment).catch((error) => session.fail(asError(error)));
  }

  /** @param {string | number} moment */
  async #seekTo(moment) {
    await this.#transport().seek(parseMoment(moment));
  }

  #begin() {
    this.#stage.classList.add("begun");
    // The frame is drawn in the next animation frame, and nothing else should load before it.
    requestAnimationFrame(() => this.#loadExtras());
    // With no controls a visitor could not stop it.
    const lessMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (lessMotion && this.controls === "none" && !this.#askedToPlay) this.pause();
  }

  /** The sky comes first. The controls and the catalog follow it, and only where they are wanted. */
  #loadExtras() {
    const fail = (/** @type {unknown} */ error) => this.#session.fail(asError(error));
    if (this.controls !== "none" && !this.#extras.game) {
      this.#extras.game = true;
      import("../game/game.js")
        .then(({ Game }) => new Game(this.#session, this.#stage), downloadFailed)
        .catch(fail);
    }
    if (this.catalog && !this.#extras.catalog) {
      this.#extras.catalog = true;
      if (!this.#session.catalog) fail(inputError(`The catalog must be a URL, not "${this.catalog}".`));
      import("../catalog/sender.js")
        .then(({ sendFinds }) => sendFinds(this.#session), downloadFailed)
        .catch(fail);
    }
  }
}

export function defineElement() {
  if (globalThis.customElements && !customElements.get("null-well"))
    customElements.define("null-well", NullWellElement);
}
