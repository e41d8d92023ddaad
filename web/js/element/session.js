import { addressKeys } from "../address/link.js";
import { handsomeSeed } from "../address/seeds.js";
import { Player } from "../playback/player.js";
import { asError, inputError } from "../support/errors.js";
import { Signal } from "../support/signal.js";
import { setAttribute } from "./attributes.js";
import { deviceLimits } from "./device.js";
import { Notices } from "./notices.js";

/** @import { Visit, Wish } from "../address/link.js" */
/** @import { UniverseOptions } from "../engine-types.js" */
/** @import { Run } from "../simulation/run.js" */
/** @import { Mirrored } from "./attributes.js" */
/** @import { Action } from "./notices.js" */

/** @typedef {{run: Run, visit: Visit}} Arrival */

const engineLargestSide = 1024;

/** By element, for the page's own script, which opens links. @type {WeakMap<Element, Session>} */
export const sessions = new WeakMap();

/** Opens universes for one element, and turns whatever goes wrong into a message with a way on. */
export class Session {
  player = new Player();
  notices = new Notices();
  /** @type {Signal<Arrival>} */
  arrived = new Signal();
  /** @type {Arrival | null} null until the running universe is at the moment asked for */
  arrival = null;
  /** @type {Signal<string>} The name of an attribute. */
  changed = new Signal();
  /** @type {Signal<AbortSignal>} The element is in a page again, until the signal. */
  connected = new Signal();
  connection = AbortSignal.abort();
  /** Whether attributes are being set to match the running universe, which asks for no other. */
  mirroring = false;
  /** @type {(() => unknown) | null} Opens the first universe, where the attributes do not name it. */
  openFirst = null;
  #agreedSide = 0;
  /** @type {Arrival | null} */
  #expected = null;
  /** @type {Visit} of the universe that is opening */
  #visit = {};

  /** @param {HTMLElement & Mirrored} host */
  constructor(host) {
    this.host = host;
    sessions.set(host, this);
    this.player.failed.on((error) => this.fail(error, () => this.player.resume()));
    this.player.opened.on((run) => this.#adopt(run));
    this.player.ticked.on(() => {
      if (this.arrival || !this.#expected || this.player.transport?.target !== null) return;
      this.arrival = this.#expected;
      this.arrived.emit(this.arrival);
    });
  }

  /** The running universe's shortest whole address. @returns {Wish} */
  get wish() {
    const { run } = this.player;
    if (!run) return {};
    const { seed, level, side, pattern, rule } = run.address;
    return { seed, level, side, spin: run.options.spin, rule: pattern ? rule : run.options.rule, pattern };
  }

  /** The URL of the catalog that the host names, if it names one. */
  get catalog() {
    const { catalog } = this.host;
    return catalog && URL.canParse(catalog, document.baseURI)
      ? new URL(catalog, document.baseURI).href
      : null;
  }

  /** The page that links open. */
  get home() {
    const page = "index.html"; // named apart, or a host's bundler would take it for an asset
    return this.host.home
      ? new URL(this.host.home, document.baseURI).href
      : new URL(page, import.meta.url).href;
  }

  /** @param {Wish & Visit} place @returns {Promise<Run | null>} null if it was refused or overtaken */
  async open(place) {
    const { defaultSide, largestSide, threadsFor } = deviceLimits();
    const side = Number(place.side);
    const possible = side <= engineLargestSide && Number.isInteger(Math.log2(side));
    if (possible && side > Math.max(largestSide, this.#agreedSide))
      return this.#askAboutSide(place, defaultSide);

    const options = /** @type {UniverseOptions} */ ({
      ...Object.fromEntries(addressKeys.map((key) => [key, place[key] ?? null])),
      seed: place.seed ?? handsomeSeed(),
      threads: this.host.getAttribute("threads") ?? threadsFor(side || defaultSide),
      defaultSide,
    });
    this.#visit = place;
    try {
      return await this.player.open(options, parseMoment(place.moment));
    } catch (thrown) {
      const error = asError(thrown);
      if (error.name === "RangeError") this.#offerLessMemory(error, place, side || defaultSide);
      else if (error.name !== "AbortError") this.fail(error, () => this.open(place));
      return null;
    }
  }

  /** @param {Error} error @param {() => unknown} [retry] */
  fail(error, retry) {
    const again = retry ? [{ label: "Try again", act: retry }] : [];
    const another = this.player.run ? [] : [{ label: "Open another universe", act: () => this.open({}) }];
    /** @type {Record<string, [string, Action[]]>} */
    const answers = {
      InputError: [error.message, another],
      NotSupportedError: [error.message, []],
      // A browser remembers a failed import until the page is loaded again.
      ImportError: [error.message, [{ label: "Reload", act: () => this.reload() }]],
      HaltError: [
        "The universe has stopped, because its engine or its sky failed. It can go on from here.",
        again,
      ],
    };
    const unknown = "Nullwell could not be downloaded or started. Check your connection.";
    this.#report(error, ...(answers[error.name] ?? [unknown, again]));
  }

  /** The page picks the moment up again; another host's history is left alone. */
  reload() {
    if (this.host.fullpage) history.replaceState({ moment: this.player.transport?.moment }, "");
    location.reload();
  }

  /** @param {string} type @param {unknown} detail */
  dispatch(type, detail) {
    this.host.dispatchEvent(
      new CustomEvent(type, { detail: structuredClone(detail), bubbles: true, composed: true }),
    );
  }

  /** @param {Error} error @param {string} message @param {Action[]} actions */
  #report(error, message, actions) {
    const closable = this.player.run !== null && error.name !== "HaltError";
    this.notices.show("fault", message, actions, { closable });
    this.dispatch("error", { name: error.name, message, cause: error.message });
  }

  /** @param {Error} error @param {Wish & Visit} place @param {number} side */
  #offerLessMemory(error, place, side) {
    const smaller = Math.max(side / 4, 8);
    const action = { label: `Open at side ${smaller}`, act: () => this.open(resized(place, smaller)) };
    const again = { label: "Try again", act: () => this.open(place) };
    this.#report(error, `This device refused the memory for a field of side ${side}.`, [action, again]);
  }

  /** @param {Wish & Visit} place @param {number} smaller */
  #askAboutSide(place, smaller) {
    const agree = () => {
      this.#agreedSide = Number(place.side);
      this.open(place);
    };
    const message = `This universe has a field of side ${place.side}, which may be too large for this device. \
A smaller field runs well here, but has a history of its own.`;
    const actions = [
      { label: `Open at side ${smaller}`, act: () => this.open(resized(place, smaller)) },
      { label: `Try side ${place.side}`, act: agree },
    ];
    this.notices.show("fault", message, actions, { closable: this.player.run !== null });
    return null;
  }

  /** @param {Run} run */
  #adopt(run) {
    const visit = this.#visit;
    this.arrival = null;
    this.#expected = { run, visit };
    this.notices.clear("fault");
    this.notices.clear("note");
    this.mirroring = true;
    for (const key of addressKeys) setAttribute(this.host, key, run.options[key]);
    setAttribute(this.host, "moment", visit.moment);
    this.mirroring = false;
    this.host.paused = visit.paused ?? this.host.paused;

    const notes = [...run.notices];
    if (Number(visit.physics ?? run.physics) !== run.physics) {
      notes.push("This link comes from a release with other physics, so its history may differ here.");
    }
    if (notes.length > 0) this.notices.show("note", notes.join(" "));
  }
}

/** @param {Wish & Visit} place @param {number} side */
const resized = (place, side) => ({ ...place, side, moment: null, find: null, paused: false });

/** @param {Visit["moment"]} given */
export function parseMoment(given) {
  const moment = Number(given ?? 0);
  if (Number.isInteger(moment) && moment >= 0) return moment;
  throw inputError(`The moment must be a whole number from 0 up, not "${String(given).slice(0, 40)}".`);
}
