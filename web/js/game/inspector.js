import { families } from "../finds/families.js";
import { fill, h, setText } from "../support/dom.js";
import { standing } from "./card.js";
import { iconButton } from "./icons.js";
import { readGalaxy, readPlanet, readState, readWell } from "./readings.js";
import { actions, button, factList } from "./widgets.js";

/** @import { Body, Find, Picked, Place } from "../engine-types.js" */
/** @import { Subject } from "../view.js" */
/** @import { Game } from "./game.js" */
/** @import { Reading } from "./readings.js" */

/** @typedef {{kind: "well" | "planet" | "galaxy", id: number} | {kind: "state", find: Find}} Chosen A galaxy goes by its heaviest body. */
/** @typedef {{reading: Reading, subject: Subject | null, planet?: Body["planet"], at?: Place}} Sight */

const fingerPixels = 22;
const framingCells = { well: 20, planet: 16, galaxy: 24, leastForState: 32 };

/** @param {Picked} picked @returns {Chosen} */
function chosenOf(picked) {
  if (picked.kind === "well") return { kind: "well", id: picked.well.id };
  return { kind: picked.kind, id: picked.kind === "planet" ? picked.body.id : picked.galaxy.body };
}

/** Reads the chosen galaxy, well, planet or state afresh at every frame, and keeps the camera on it. */
export class Inspector {
  /** @type {Chosen | null} */
  chosen = null;
  /** Until the visitor drags the sky away. */
  following = false;
  #title = h("h2");
  #text = h("p");
  #facts = h("div");
  #dive = button("Dive in", () => this.toggleDive(), "primary");
  #galaxy = button("Its galaxy", () => this.#game.attempt(() => this.#chooseGalaxy()));
  #child = button("Its child", () => this.#enterChild());
  #actions = actions(this.#dive, this.#galaxy, this.#child);
  element = h(
    "section",
    { class: "inspector plate", part: "inspector", "aria-label": "Chosen", hidden: true },
    h(
      "header",
      {},
      this.#title,
      iconButton("close", "Stop following", () => this.clear()),
    ),
    this.#text,
    this.#facts,
    this.#actions,
  );
  /** @type {Sight | null} */
  #sight = null;
  #reading = false;
  #stale = false;
  #turns = { well: -1, find: -1 };
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    game.player.opened.on(() => this.goHome());
    const refresh = () => this.chosen && game.attempt(() => this.#refresh());
    game.player.ticked.on(refresh);
    game.marks.missed.on(refresh);
  }

  get diving() {
    return Boolean(this.#game.sky.view?.scale().dive);
  }

  /** Chooses what a pixel shows. @param {number} x @param {number} y */
  async pickAt(x, y) {
    const { sky, transport, marks, run } = this.#game;
    const place = sky.view?.placeAt(x, y);
    if (!place || !sky.view || this.diving) return;
    const reach = fingerPixels * sky.view.scale().cellsPerPixel;
    const find = marks.fieldShows ? marks.stateAt(place, reach) : null;
    const picked = find || run.status.phase === "data" ? null : await transport.ask("pick", place, reach);
    if (find) await this.choose({ kind: "state", find });
    else if (picked) await this.choose(chosenOf(picked));
    else this.clear();
  }

  /** @param {Find} find */
  showFind(find) {
    const { planet, well, system, box } = find;
    const id = planet?.id ?? well?.id ?? system?.well;
    /** @type {Chosen} */
    const chosen = id === undefined ? { kind: "state", find } : { kind: planet ? "planet" : "well", id };
    const cells = box
      ? Math.max(framingCells.leastForState, 2 * box.rows, 2 * box.cols)
      : framingCells[planet ? "planet" : "well"];
    return this.#game.attempt(() => this.choose(chosen, Math.min(cells, this.#game.run.address.side)));
  }

  /** From the heaviest down. */
  async nextWell() {
    const wells = (await this.#game.transport.ask("wells")).sort((a, b) => b.mass - a.mass);
    if (wells.length === 0) return this.#game.announce("There are no wells yet.");
    await this.choose({ kind: "well", id: wells[++this.#turns.well % wells.length].id }, framingCells.well);
  }

  /** From the latest back. */
  nextFind() {
    const { finds, status } = this.#game.run;
    const known = finds.filter(({ moment, well }) => moment <= status.moment && !well).reverse();
    if (known.length === 0) return this.#game.announce("There are no finds yet.");
    return this.showFind(known[++this.#turns.find % known.length]);
  }

  /** @param {Chosen} chosen @param {number} [cells] how many the camera should show; left out, the zoom stays */
  async choose(chosen, cells) {
    this.chosen = chosen;
    this.following = true;
    const sight = await this.#look(chosen);
    if (this.chosen !== chosen) return;
    this.#game.sky.use((view) => view.follow(sight.subject, cells));
    this.#show(chosen, sight);
    this.#game.panels.makeRoom();
    const { title, text, facts } = sight.reading;
    this.#game.announce([title, text, ...facts.map((fact) => fact.join(" "))].join(". "));
  }

  toggleDive() {
    const subject = this.#sight?.subject;
    if (this.diving) this.#game.sky.use((view) => view.surface());
    else if (subject && "well" in subject) this.#game.sky.use((view) => view.dive(subject.well));
  }

  /** The dive button follows the view, which a zoom can also bring up. @param {boolean} diving */
  showDiving(diving) {
    setText(this.#dive, diving ? "Surface" : "Dive in");
    this.element.classList.toggle("diving", diving);
  }

  clear() {
    if (this.diving) this.#game.sky.use((view) => view.home());
    this.chosen = null;
    this.#sight = null;
    this.#game.releaseFocus(this.element);
    this.element.hidden = true;
    this.#game.marks.choose(null);
    this.#game.sky.use((view) => view.follow(null));
  }

  goHome() {
    this.clear();
    this.#turns = { well: -1, find: -1 };
    this.#game.sky.use((view) => view.home());
  }

  #enterChild() {
    const subject = this.#sight?.subject;
    const child = this.#game.run.children.find(
      ({ well }) => subject && "well" in subject && well === subject.well,
    );
    if (child) this.#game.enterChild(child);
  }

  async #chooseGalaxy() {
    const galaxy = this.#sight?.at && (await this.#game.transport.ask("galaxy", this.#sight.at));
    if (galaxy) await this.choose({ kind: "galaxy", id: galaxy.body }, framingCells.galaxy);
    else this.#game.announce("It lies in no galaxy.");
  }

  /** One question at a time, however fast the frames come. */
  async #refresh() {
    this.#stale = true;
    if (this.#reading) return;
    this.#reading = true;
    try {
      while (this.#stale && this.chosen && this.#sight) {
        this.#stale = false;
        const { chosen } = this;
        const sight = await this.#look(chosen);
        if (this.chosen !== chosen) continue;
        const moved = JSON.stringify(sight.subject) !== JSON.stringify(this.#sight?.subject);
        if (moved && this.following) this.#game.sky.use((view) => view.follow(sight.subject));
        this.#show(chosen, sight);
      }
    } finally {
      this.#reading = false;
    }
  }

  /** @param {Chosen} chosen @returns {Promise<Sight>} */
  async #look(chosen) {
    const { transport, marks, cards } = this.#game;
    if (chosen.kind === "state") {
      const { find } = chosen;
      const box = marks.boxOf(find);
      const rarity = await standing(this.#game, find, cards.verdicts.get(find.signature));
      const subject = box && /** @type {Place} */ ([box.top + box.rows / 2, box.left + box.cols / 2]);
      return { reading: readState(find, rarity, !box), subject };
    }
    if (chosen.kind === "well") {
      const well = await transport.ask("well", chosen.id);
      if (well) return { reading: readWell(well), subject: { well: well.id }, at: well.at };
    } else {
      const body = await transport.ask("body", chosen.id);
      const galaxy = body && chosen.kind === "galaxy" ? await transport.ask("galaxy", body.at) : null;
      if (body && galaxy) return { reading: readGalaxy(galaxy), subject: { body: body.id } };
      if (body && chosen.kind === "planet") {
        return { reading: readPlanet(body), subject: { body: body.id }, planet: body.planet, at: body.at };
      }
    }
    const title = chosen.kind === "planet" ? families.planet.name : `A ${chosen.kind}`;
    return {
      reading: {
        title,
        text: "It is not here at this moment: fallen in, scattered, or not yet born.",
        facts: [],
      },
      subject: null,
    };
  }

  /** @param {Chosen} chosen @param {Sight} sight */
  #show(chosen, sight) {
    const { reading, subject, planet, at } = sight;
    this.#sight = sight;
    setText(this.#title, reading.title);
    setText(this.#text, reading.text ?? "");
    fill(this.#facts, factList(reading.facts));
    this.#dive.hidden = !(subject && "well" in subject);
    this.#child.hidden = this.#dive.hidden || this.#game.run.status.phase !== "ended";
    if (!at) this.#game.releaseFocus(this.#actions);
    this.#actions.hidden = !at;
    this.element.dataset.kind = chosen.kind;
    this.element.hidden = false;
    this.#game.marks.choose(chosen.kind === "state" ? chosen.find : null, planet);
  }
}
