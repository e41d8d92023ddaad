import cardsCss from "../../css/cards.css";
import controlsCss from "../../css/controls.css";
import dockCss from "../../css/dock.css";
import layoutCss from "../../css/layout.css";
import { freshSeed } from "../address/seeds.js";
import { collectionOf } from "../collection/entries.js";
import { collect } from "../collection/store.js";
import { adoptStyles, h } from "../support/dom.js";
import { asError } from "../support/errors.js";
import { Banners } from "./banners.js";
import { Cards } from "./cards.js";
import { keepFinds } from "./collector.js";
import { createDock } from "./dock.js";
import { listenToGestures } from "./gestures.js";
import { createHud } from "./hud.js";
import { Inspector } from "./inspector.js";
import { listenToKeys } from "./keys.js";
import { Marks } from "./marks.js";
import { pacedTicks } from "./paced-ticks.js";
import { Panels } from "./panels.js";
import { acceptPatterns } from "./patterns.js";
import { createRingLabel, createScaleBar } from "./scale-bar.js";

/** @import { Visit, Wish } from "../address/link.js" */
/** @import { Session } from "../element/session.js" */
/** @import { Child } from "../engine-types.js" */
/** @import { Player } from "../playback/player.js" */
/** @import { Transport } from "../playback/transport.js" */
/** @import { Run } from "../simulation/run.js" */

export const speeds = [0.25, 0.5, 1, 2, 4, 8];
const stepsBeforeNova = 12; // where skipping lands, so that the burst is still seen

/** Everything round the sky. It is made once a universe runs, and its parts reach each other through it. */
export class Game {
  #voice = h("div", { class: "unseen", role: "log", "aria-label": "Announcements" });
  #timePassed;

  /** @param {Session} session @param {HTMLElement} stage */
  constructor(session, stage) {
    this.session = session;
    this.stage = stage;
    this.host = session.host;
    /** @type {Player} */
    this.player = session.player;
    this.sky = session.player.sky;
    this.root = /** @type {ShadowRoot} */ (stage.getRootNode());
    this.#timePassed = pacedTicks(this.player);
    for (const css of [controlsCss, layoutCss, dockCss, cardsCss]) adoptStyles(this.root, css);

    /** @type {Marks} */
    this.marks = new Marks(this);
    /** @type {Inspector} */
    this.inspector = new Inspector(this);
    /** @type {Panels} */
    this.panels = new Panels(this);
    /** @type {Banners} */
    this.banners = new Banners(this);
    /** @type {Cards} */
    this.cards = new Cards(this);
    const parts = [this.banners, this.cards, this.inspector, this.panels].map((part) => part.element);
    const middle = h("div", { class: "middle" }, createHud(this), createScaleBar(this), ...parts);
    const rings = [createRingLabel(this, "horizon"), createRingLabel(this, "capture")];
    this.element = h("div", { class: "game" }, ...rings, middle, createDock(this), this.#voice);
    this.sky.element.after(this.element);

    keepFinds(this);
    listenToGestures(this);
    listenToKeys(this);
    acceptPatterns(this);
    this.onAttributes(() => this.#offerControls());
    this.onArrival(({ run, visit }) => {
      const find = run.finds[Number(visit.find ?? Number.NaN)];
      if (find && Number(visit.physics ?? run.physics) === run.physics) this.inspector.showFind(find);
    });
  }

  get run() {
    return /** @type {Run} */ (this.player.run);
  }

  get transport() {
    return /** @type {Transport} */ (this.player.transport);
  }

  get enabled() {
    return this.host.controls !== "none";
  }

  /** Now, and as time passes. @param {() => void} update @param {AbortSignal} [until] */
  onTick(update, until) {
    this.#timePassed.on(update, until);
    update();
  }

  /** Now, and whenever one changes. @param {() => void} update */
  onAttributes(update) {
    this.session.changed.on(update);
    update();
  }

  /** For this universe, and each later one. @param {(arrival: {run: Run, visit: Visit}) => void} greet */
  onArrival(greet) {
    this.session.arrived.on(greet);
    if (this.session.arrival) greet(this.session.arrival);
  }

  /** For listeners outside the element, which must go when it leaves the page. @param {(until: AbortSignal) => void} listen */
  whileConnected(listen) {
    this.session.connected.on(listen);
    listen(this.session.connection);
  }

  /** Tells screen readers. @param {string} text */
  announce(text) {
    const remembered = 5;
    this.#voice.append(h("p", {}, text));
    if (this.#voice.children.length > remembered) this.#voice.firstElementChild?.remove();
  }

  /** Keeps the keyboard in the game when a part that holds the focus goes. @param {Element} part */
  releaseFocus(part) {
    if (part.contains(this.root.activeElement)) this.sky.element.focus({ preventScroll: true });
  }

  /** Shows whatever a task fails with. @param {() => unknown} task */
  async attempt(task) {
    try {
      await task();
    } catch (thrown) {
      const error = asError(thrown);
      if (["InputError", "ImportError"].includes(error.name)) this.session.fail(error);
      else if (error.name !== "AbortError" && !this.transport.halted)
        this.session.notices.show("fault", error.message);
    }
  }

  togglePlay() {
    const ended = this.run.status.phase === "ended";
    if (ended) this.transport.seek(0);
    this.host.paused = !ended && !this.host.paused;
  }

  /** @param {number} steps */
  step(steps) {
    this.host.paused = true;
    this.transport.seek(this.transport.moment + steps);
  }

  /** To the next speed up or down. @param {1 | -1} way */
  changeSpeed(way) {
    const { speed } = this.player;
    const next = way > 0 ? speeds.find((other) => other > speed) : speeds.findLast((other) => other < speed);
    this.host.speed = next ?? speed;
  }

  skipDataAge() {
    const { novaMoment } = this.run.status;
    if (this.transport.moment >= novaMoment) return;
    const landing = this.host.paused ? novaMoment : novaMoment - stepsBeforeNova;
    this.transport.seek(Math.max(landing, this.transport.moment));
  }

  /** Opens a universe: playing from its start, or waiting at the moment named. @param {Wish & Visit} place */
  visit(place) {
    return this.session.open({ ...place, paused: place.moment !== undefined });
  }

  openFresh() {
    const { level, side } = this.run.address;
    return this.visit({ seed: freshSeed(), level, side });
  }

  /** @param {Child} child */
  async enterChild(child) {
    const { physics, address } = this.run;
    const run = await this.visit(child.address);
    if (run) await collect(collectionOf(run, [], { physics, address }));
  }

  #offerControls() {
    const { element } = this.sky;
    this.element.hidden = !this.enabled;
    element.role = this.enabled ? "application" : "img";
    element.ariaLabel = this.enabled ? "The sky. Press ? for the keys." : "A simulated universe";
    if (this.enabled) element.tabIndex = 0;
    else element.removeAttribute("tabindex");
  }
}
