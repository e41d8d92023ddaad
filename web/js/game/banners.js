import { fill, h } from "../support/dom.js";
import { whole } from "../support/format.js";

/** @import { UniverseEvent } from "../engine-types.js" */
/** @import { Game } from "./game.js" */
/** @typedef {[title: string, text: string]} Banner */

const shownMilliseconds = { alone: 6000, withMoreWaiting: 3000 };

/** @param {UniverseEvent} event @returns {Banner | null} */
function bannerFor(event) {
  switch (event.type) {
    case "nova":
      return ["The Physical Nova", "Matter bursts out, and will gather along the field's pattern."];
    case "first-star":
      return ["The first star", `A giant of ${whole(event.suns)} Suns lights up, from gas with no metals.`];
    case "first-supernova":
      return [
        "The first supernova",
        `A star of ${whole(event.suns)} Suns has exploded, returning its metals to the gas.`,
      ];
    default:
      return null;
  }
}

/** One line at a time on what is happening, so that a first visit needs no guide. */
export class Banners {
  element = h("div", { class: "banner plate", part: "banner", hidden: true });
  /** @type {Banner[]} */
  #waiting = [];
  #timer = 0;
  #shownAt = 0;
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    let taught = false;
    game.player.opened.on(() => this.#clear());
    game.onAttributes(() => game.host.quiet && this.#clear());
    game.player.ticked.on(({ events, jumped }) => {
      if (jumped) return this.#clear();
      for (const event of events) {
        this.#add(bannerFor(event));
        if (taught || event.type !== "find" || event.find.family !== "planet") continue;
        taught = true;
        this.#add([
          "Look closer",
          "Tap a galaxy, a well or a planet to read it. Double-tap a well to dive in.",
        ]);
      }
    });
    if (game.run.status.phase === "data" && !game.host.paused) {
      queueMicrotask(() =>
        this.#add(["A universe begins", "At first there is only a field of pulsing cells."]),
      );
    }
  }

  /** @param {Banner | null} banner */
  #add(banner) {
    if (!banner || this.#game.host.quiet) return;
    this.#waiting.push(banner);
    if (this.element.hidden) this.#showNext();
    else this.#schedule();
  }

  #showNext() {
    const banner = this.#waiting.shift();
    this.element.hidden = !banner;
    if (!banner) return;
    fill(this.element, h("strong", {}, banner[0]), h("span", {}, banner[1]));
    this.#game.announce(banner.join(". "));
    this.#shownAt = performance.now();
    this.#schedule();
  }

  #schedule() {
    const stay = this.#waiting.length > 0 ? shownMilliseconds.withMoreWaiting : shownMilliseconds.alone;
    clearTimeout(this.#timer);
    this.#timer = self.setTimeout(() => this.#showNext(), this.#shownAt + stay - performance.now());
  }

  #clear() {
    clearTimeout(this.#timer);
    this.#waiting = [];
    this.element.hidden = true;
  }
}
