import { Connection } from "./connection.js";

/** @import { Child, Find, Status, UniverseEvent, UniverseOptions } from "../engine-types.js" */
/** @import { Life, Order, Tick } from "./life.js" */
/** @typedef {Exclude<keyof Life, "advance" | "describe">} Query */

/**
 * What the page knows of one universe. It outlives its worker: a new one starts from the same
 * options and replays, and since events are kept here by moment, none is heard twice.
 */
export class Run {
  /** @type {UniverseEvent[]} */
  events = [];
  /** @type {Find[]} */
  finds = [];
  /** @type {Status[]} */
  samples = [];
  /** @type {Child[]} */
  children = [];
  furthest = -1;
  /** @type {Connection | null} */
  #connection;

  /** @param {UniverseOptions} options @param {AbortSignal} signal gives up the opening */
  static async open(options, signal) {
    const connection = new Connection();
    const giveUp = () => connection.end();
    signal.addEventListener("abort", giveUp);
    try {
      return new Run(options, connection, await connection.call("open", [options]));
    } finally {
      signal.removeEventListener("abort", giveUp);
    }
  }

  /** @param {UniverseOptions} options @param {Connection} connection @param {ReturnType<Life["describe"]>} about */
  constructor(options, connection, about) {
    this.#connection = connection;
    this.options = options;
    this.address = about.address;
    this.notices = about.notices;
    this.physics = about.physics;
    this.build = about.build;
    this.threads = about.threads;
    this.status = about.status;
  }

  /** @param {Omit<Order, "after">} order @returns {Promise<Tick>} to be accepted, or dropped at no loss */
  async advance(order) {
    const fresh = !this.#connection;
    const connection = this.#connection ?? new Connection();
    this.#connection = connection;
    if (fresh) await connection.call("open", [this.options]);
    return connection.call(
      "advance",
      [{ ...order, after: this.furthest }],
      order.buffer ? [order.buffer] : [],
    );
  }

  /** @param {Tick} tick */
  accept({ status, events, samples, children }) {
    this.status = status;
    this.furthest = Math.max(this.furthest, status.moment);
    this.samples.push(...samples);
    if (children.length > 0) this.children = children;
    for (const event of events) {
      this.events.push(event);
      if (event.type === "find") this.finds.push(event.find);
    }
  }

  /**
   * @template {Query} Method
   * @param {Method} method @param {Parameters<Life[Method]>} args
   * @returns {Promise<ReturnType<Life[Method]>>}
   */
  async ask(method, ...args) {
    if (!this.#connection) throw new Error("The universe is not running.");
    return this.#connection.call(method, args);
  }

  /** Ends the worker. The next `advance` starts another. */
  close() {
    this.#connection?.end();
    this.#connection = null;
  }
}
