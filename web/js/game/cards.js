import { verdicts } from "../catalog/verdicts.js";
import { universeKey } from "../collection/entries.js";
import { systemFacts } from "../finds/describe.js";
import { h, setText } from "../support/dom.js";
import { createCard, spoken, standing } from "./card.js";

/** @import { Verdict } from "../catalog/verdicts.js" */
/** @import { Find, UniverseEvent } from "../engine-types.js" */
/** @import { CardNews } from "./card.js" */
/** @import { Game } from "./game.js" */
/** @typedef {{news: CardNews, element: HTMLElement, since: number, stale?: boolean}} Shown */

const milliseconds = { betweenCards: 700, leastStay: 3000, stay: 8000, discoveryStay: 25_000 };
const mostWaiting = 3; // of the lesser tiers; the rest go to the Collection unannounced
const alwaysShownTier = 4;
const roomy = { width: 760, height: 600, cards: 3 }; // a smaller stage shows one card at a time

/** Systems of five come by the hundred on a large field, so they go by their tier. @param {CardNews} news */
const rankOf = ({ find, facts }) => (find.frames || facts ? find.tier : alwaysShownTier);

/** Deals cards out a few at a time, the rarest first, so that they never bury the sky. */
export class Cards {
  element = h("div", { class: "cards" });
  /** @type {Map<string, Verdict>} the catalog's, by signature, for this universe */
  verdicts = new Map();
  /** @type {CardNews[]} */
  #waiting = [];
  /** @type {Shown[]} */
  #shown = [];
  #timer = 0;
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    game.player.opened.on(() => {
      this.verdicts.clear();
      this.#clear();
    });
    game.onAttributes(() => game.host.quiet && this.#clear());
    game.player.ticked.on(({ events, jumped }) => this.#hear(events, jumped));
    game.whileConnected((until) => verdicts.on((answer) => this.#judge(answer), until));
    queueMicrotask(() => this.#hear(game.run.events, Boolean(game.host.moment)));
  }

  /** A jump in time brings too much to tell, but a discovery is still told. @param {UniverseEvent[]} events @param {boolean} jumped */
  #hear(events, jumped) {
    for (const event of events) {
      if (event.type === "find" && event.find.announced) {
        const discovery = event.find.family === "unclassified";
        if (discovery || !jumped) this.#add({ find: event.find, discovery });
      } else if (event.type === "great-system" && !jumped) {
        const find = this.#game.run.finds.find(({ system }) => system?.well === event.well);
        if (find) this.#add({ find, facts: systemFacts(event.well, event.planets) });
      }
    }
  }

  /** @param {{universe: string, signature: string, verdict: Verdict}} answer */
  #judge({ universe, signature, verdict }) {
    const { run } = this.#game;
    const find = run.finds.find((other) => other.signature === signature);
    if (!find || universe !== universeKey(run)) return;
    this.verdicts.set(signature, verdict);
    const shown = this.#shown.find(({ news }) => news.find === find);
    const first = "first" in verdict && verdict.first;
    if (first && find.tier >= alwaysShownTier && !shown?.news.discovery) {
      this.#waiting = this.#waiting.filter((news) => news.find !== find);
      if (shown) this.#remove(shown);
      this.#add({ find, discovery: true });
    } else if (shown) this.#showStanding(shown);
  }

  /** @param {CardNews} news */
  #add(news) {
    if (this.#game.host.quiet || (news.find.well && this.#joinBirth(news))) return;
    this.#waiting = [...this.#waiting, news]
      .sort((a, b) => rankOf(b) - rankOf(a))
      .filter((other, place) => place < mostWaiting || rankOf(other) >= alwaysShownTier);
    this.#timer ||= self.setTimeout(() => this.#deal());
  }

  /** Wells are born by the dozen, so they share a card, which tells of the latest. @param {CardNews} news */
  #joinBirth({ find }) {
    const shown = this.#shown.find(({ news }) => news.find.well);
    const news = shown?.news ?? this.#waiting.find((other) => other.find.well);
    if (!news) return false;
    if (shown && this.#inUse(shown)) return true;
    Object.assign(news, { find, times: (news.times ?? 1) + 1 });
    if (shown) shown.stale = true;
    return true;
  }

  /** @param {Shown} shown */
  #redraw(shown) {
    shown.stale = false;
    shown.element.replaceChildren(
      ...createCard(this.#game, shown.news, () => this.#remove(shown)).childNodes,
    );
    this.#showStanding(shown);
  }

  #deal() {
    const now = performance.now();
    const { clientWidth, clientHeight } = this.#game.stage;
    const room = clientWidth >= roomy.width && clientHeight >= roomy.height ? roomy.cards : 1;
    for (const shown of this.#shown) {
      const crowded = this.#waiting.length > 0 && this.#shown.length >= room;
      const usual = crowded ? milliseconds.leastStay : milliseconds.stay;
      const stay = shown.news.discovery ? milliseconds.discoveryStay : usual;
      if (now - shown.since > stay && !this.#inUse(shown)) this.#remove(shown);
      else if (shown.stale && !this.#inUse(shown)) this.#redraw(shown);
    }
    const news = this.#shown.length < room ? this.#waiting.shift() : null;
    if (news) this.#show(news, now);
    const busy = this.#shown.length + this.#waiting.length > 0 && !this.#game.session.connection.aborted;
    this.#timer = busy ? self.setTimeout(() => this.#deal(), milliseconds.betweenCards) : 0;
  }

  /** @param {CardNews} news @param {number} since */
  #show(news, since) {
    /** @type {Shown} */
    const shown = { news, since, element: createCard(this.#game, news, () => this.#remove(shown)) };
    this.#shown.push(shown);
    this.element.append(shown.element);
    this.#game.announce(spoken(news));
    this.#showStanding(shown);
  }

  /** @param {Shown} shown */
  async #showStanding({ news: { find }, element }) {
    const text = await standing(this.#game, find, this.verdicts.get(find.signature));
    setText(/** @type {Element} */ (element.querySelector(".standing")), text);
  }

  /** @param {Shown} shown */
  #inUse({ element }) {
    return (
      element.matches(":focus-within") || (matchMedia("(hover: hover)").matches && element.matches(":hover"))
    );
  }

  /** @param {Shown} shown */
  #remove(shown) {
    this.#shown = this.#shown.filter((other) => other !== shown);
    if (this.#inUse(shown)) this.#game.marks.point(null);
    this.#game.releaseFocus(shown.element);
    shown.element.remove();
  }

  #clear() {
    this.#waiting = [];
    for (const shown of this.#shown) this.#remove(shown);
  }
}
