import css from "../../css/element.css";
import { addressKeys } from "../address/link.js";
import { speedLimits } from "../playback/pace.js";
import { adoptStyles, h } from "../support/dom.js";
import { asError, downloadFailed } from "../support/errors.js";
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
  async seek(moment) {
    await this.#transport().seek(parseMoment(moment));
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
    watchPresence(this, { onSeen, onLeave: () => this.#sleep(), onReturn: () => this.#wake() }, signal);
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
    if (name === "moment" && now !== null) queueMicrotask(() => this.#seekAttribute());
    if (before === now) return;
    if ([...addressKeys, "threads"].includes(name)) {
      this.#addressChanged = true;
      queueMicrotask(() => this.#openAttributes());
    }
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
    queueMicrotask(() => this.#openAttributes());
  }

  #sleep() {
    this.#awake = false;
    this.#addressChanged ||= !this.#player.run;
    this.#player.suspend();
  }

  #openAttributes() {
    if (!this.#awake || !this.#addressChanged) return;
    this.#addressChanged = false;
    const keys = [...addressKeys, "moment"];
    const { openFirst } = this.#session;
    if (openFirst && !this.#player.run) openFirst();
    else this.#session.open(Object.fromEntries(keys.map((key) => [key, this.getAttribute(key)])));
  }

  #seekAttribute() {
    if (!this.#player.run || this.#addressChanged) return;
    this.seek(/** @type {any} */ (this.getAttribute("moment"))).catch((error) =>
      this.#session.fail(asError(error)),
    );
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
