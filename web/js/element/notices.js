import { h } from "../support/dom.js";

/** @typedef {{label: string, act: () => unknown}} Action */

/** Plain messages over the sky, one a topic. They stay until they are answered or closed. */
export class Notices {
  element = h("div", { class: "notices", role: "alert" });
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();

  /** @param {string} topic @param {string} message @param {Action[]} [actions] @param {{closable?: boolean}} [how] */
  show(topic, message, actions = [], { closable = true } = {}) {
    const buttonFor = (/** @type {Action} */ { label, act }) => {
      const onclick = () => {
        this.clear(topic);
        act();
      };
      return h("button", { type: "button", onclick }, label);
    };
    const all = closable ? [...actions, { label: "Close", act() {} }] : actions;
    const notice = h(
      "div",
      { class: "notice", part: "notice" },
      h("p", {}, message),
      h("div", {}, ...all.map(buttonFor)),
    );
    this.clear(topic);
    this.#shown.set(topic, notice);
    this.element.append(notice);
  }

  /** @param {string} topic */
  clear(topic) {
    this.#shown.get(topic)?.remove();
    this.#shown.delete(topic);
  }
}
