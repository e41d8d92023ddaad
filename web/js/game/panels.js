import { adoptStyles, fill, h } from "../support/dom.js";
import { downloadFailed } from "../support/errors.js";
import { Signal } from "../support/signal.js";
import { iconButton } from "./icons.js";

/** @import { Child } from "../support/dom.js" */
/** @import { Game } from "./game.js" */

/** @typedef {{title: string, css?: string, build: (game: Game, closed: AbortSignal) => Child[] | Promise<Child[]>}} Panel */
/** @typedef {keyof typeof modules} PanelName */

/** Each is downloaded when it is first opened. */
const modules = {
  universe: () => import("../panels/universe.js"),
  start: () => import("../panels/start.js"),
  view: () => import("../panels/view.js"),
  collection: () => import("../panels/collection.js"),
  share: () => import("../panels/share.js"),
  guide: () => import("../panels/guide.js"),
  rupture: () => import("../panels/rupture.js"),
  painter: () => import("../painter/painter.js"),
};

const sideBySideWidth = 760; // CSS pixels; as in layout.css

/** One panel at a time, beside the sky or below it. The universe goes on behind it. */
export class Panels {
  element = h("section", { class: "panel plate", part: "panel", role: "dialog", tabindex: -1, hidden: true });
  /** @type {PanelName | null} */
  current = null;
  changed = new Signal();
  #open = new AbortController();
  /** @type {Element | null} */
  #opener = null;
  #summarised = false;
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    game.player.opened.on(() => this.close());
    game.player.ticked.on(() => this.summarise());
    queueMicrotask(() => this.summarise());
  }

  /** @param {PanelName} name @param {{focus?: boolean}} [how] */
  open(name, { focus = true } = {}) {
    return this.#game.attempt(async () => {
      this.#open.abort();
      this.#open = new AbortController();
      const { signal } = this.#open;
      const { root } = this.#game;

      /** @type {Panel} */
      const { title, css, build } = await modules[name]().catch(downloadFailed);
      const content = signal.aborted ? [] : await build(this.#game, signal);
      if (signal.aborted) return;
      if (css) adoptStyles(root, css);
      if (!this.element.contains(root.activeElement)) this.#opener = root.activeElement;
      const header = h(
        "header",
        {},
        h("h2", {}, title),
        iconButton("close", "Close the panel", () => this.close()),
      );
      fill(
        this.element,
        header,
        h("div", { class: "content", tabindex: 0, role: "group", "aria-label": title }, ...content),
      );
      this.element.ariaLabel = title;
      this.element.dataset.panel = name;
      this.#show(name);
      if (focus) this.element.focus({ preventScroll: true });
    });
  }

  /** @param {PanelName} name */
  toggle(name) {
    return this.current === name ? this.close() : this.open(name);
  }

  close() {
    this.#open.abort();
    if (this.element.contains(this.#game.root.activeElement) && this.#opener instanceof HTMLElement) {
      this.#opener.focus({ preventScroll: true });
    }
    this.#game.releaseFocus(this.element);
    this.element.replaceChildren();
    this.#show(null);
  }

  /** On a narrow stage a panel and the inspector share one place. */
  makeRoom() {
    if (this.#game.stage.clientWidth < sideBySideWidth) this.close();
  }

  /** Opens the summary on coming to rest at the Rupture, unless the visitor is busy with something else. */
  summarise() {
    const { run, transport, player, inspector, host, root } = this.#game;
    if (run.status.phase !== "ended" || transport.target !== null) {
      this.#summarised = false;
      if (this.current === "rupture") this.close();
    } else if (!this.#summarised && !player.isHeld("dragged")) {
      this.#summarised = true;
      this.#game.announce("The Rupture: this universe has ended.");
      // It takes the focus only from the sky: never from the host's page, nor from the timeline.
      const focus = root.activeElement === player.sky.element;
      if (!this.current && !inspector.chosen && !host.loop && !host.quiet) this.open("rupture", { focus });
    }
  }

  /** @param {PanelName | null} name */
  #show(name) {
    this.current = name;
    this.element.hidden = name === null;
    this.changed.emit();
  }
}
