import { wrap } from "../support/numbers.js";
import { Signal } from "../support/signal.js";

/** @import { Body, Find, Place } from "../engine-types.js" */
/** @import { Box } from "../view.js" */
/** @import { Game } from "./game.js" */

const traceCells = 24; // the length of a soliton's trail
const slack = 2; // cells by which a soliton's phases may differ from its mean path
const matterOutlineCells = 3;
const crowding = 3; // times its cells: more than that in its box, and a soliton has hit something

/** @param {Box} box @param {number} margin @returns {Box} in whole cells */
const widened = ({ top, left, rows, cols }, margin) => ({
  top: Math.round(top) - margin,
  left: Math.round(left) - margin,
  rows: rows + 2 * margin,
  cols: cols + 2 * margin,
});

/** What is drawn over the sky: the outline of a find, and the trail of a soliton or a planet. */
export class Marks {
  /** A soliton has turned out to be gone. */
  missed = new Signal();
  /** @type {Find | null} */
  #pointed = null;
  /** @type {Find | null} */
  #chosen = null;
  /** @type {Body["planet"]} */
  #planet = null;
  /** @type {Map<Find, number>} for a soliton, the first flip at which it was missed */
  #endings = new Map();
  #checking = false;
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    game.player.opened.on(() => {
      this.#pointed = null;
      this.#endings.clear();
    });
    game.player.ticked.on(() => game.transport.target === null && this.#update());
  }

  /** After the Nova the field shows only where the matter is switched off. */
  get fieldShows() {
    const { field, dataMatter, gas, stars } = this.#game.sky.layers;
    return field && (this.#game.run.status.phase === "data" || !(dataMatter || gas || stars));
  }

  /** While its card is pointed at. @param {Find | null} find */
  point(find) {
    this.#pointed = find;
    this.#update();
  }

  /** @param {Find | null} find @param {Body["planet"]} [planet] */
  choose(find, planet = null) {
    this.#chosen = find;
    this.#planet = planet;
    this.#update();
  }

  /** Where a find is now; null for a soliton that is gone. @param {Find} find @returns {Box | null} */
  boxOf(find) {
    const { box, at, family, velocity } = find;
    const size = matterOutlineCells;
    if (!box) return { top: at[0] - size / 2, left: at[1] - size / 2, rows: size, cols: size };
    if (family !== "soliton") return box;
    const { status, address } = this.#game.run;
    if (status.flip >= (this.#endings.get(find) ?? Infinity)) return null;
    const flips = status.flip - find.flip;
    const [top, left] = [box.top, box.left].map((start, axis) =>
      wrap(start + velocity[axis] * flips, address.side),
    );
    return { ...box, top, left };
  }

  /** The smallest state found so far that covers a place. @param {Place} place @param {number} reach cells */
  stateAt([row, col], reach) {
    const { finds, status, address } = this.#game.run;
    const covers = (/** @type {Box | null} */ box) =>
      box !== null &&
      wrap(row - box.top + reach, address.side) <= box.rows + 2 * reach &&
      wrap(col - box.left + reach, address.side) <= box.cols + 2 * reach;
    const states = finds.filter(
      (find) => find.box && find.moment <= status.moment && covers(this.boxOf(find)),
    );
    return states.sort((a, b) => a.cells - b.cells).at(0) ?? null;
  }

  #update() {
    const { run, sky } = this.#game;
    const outlined = this.#pointed ?? this.#chosen;
    const gliding = run.finds.filter(
      (find) => find.family === "soliton" && find.moment <= run.status.moment && this.boxOf(find),
    );
    const traced = outlined && gliding.includes(outlined) ? outlined : gliding.at(-1);
    sky.use((view) => {
      view.setOutline(outlined && this.boxOf(outlined));
      view.setTrace(this.#planet?.trail ?? (traced && this.fieldShows ? this.#trail(traced) : null));
      view.setHillRadius(this.#planet?.hillRadius ?? null);
    });
    if (gliding.length > 0 && !this.#checking) this.#check(gliding);
  }

  /** @param {Find} soliton @returns {Place[]} */
  #trail(soliton) {
    const { top, left, rows, cols } = /** @type {Box} */ (this.boxOf(soliton));
    const { status, address } = this.#game.run;
    const speed = Math.hypot(...soliton.velocity);
    const [down, across] = soliton.velocity.map((part) => part / speed);
    // The scan saw it glide for three beats before it was found.
    const travelled = speed * (status.flip - soliton.flip + 3 * soliton.period);
    const length = Math.floor(Math.min(travelled, traceCells, address.side / 2));
    return Array.from({ length: length + 1 }, (_, index) => [
      wrap(top + rows / 2 - down * (length - index), address.side),
      wrap(left + cols / 2 - across * (length - index), address.side),
    ]);
  }

  /** Asks the field whether each soliton is still where its speed puts it. @param {Find[]} solitons */
  async #check(solitons) {
    const { run } = this.#game;
    const boxes = solitons.map((find) => /** @type {Box} */ (this.boxOf(find)));
    const { flip } = run.status;
    this.#checking = true;
    const counts = await run
      .ask(
        "cellsIn",
        run.status.moment,
        boxes.map((box) => widened(box, slack)),
      )
      .catch(() => null);
    this.#checking = false;
    const missed = solitons.filter(
      ({ cells }, index) => counts && (counts[index] < 3 || counts[index] > crowding * cells),
    );
    if (run !== this.#game.run) return;
    for (const find of missed) this.#endings.set(find, flip);
    if (missed.length > 0) this.missed.emit();
    if (missed.length > 0 || flip !== run.status.flip) this.#update();
  }
}
