import { wrap } from "../support/numbers.js";

/** @import { Place } from "../engine-types.js" */

const holdsStill = "B/S012345678";
const undoBytes = 32 * 2 ** 20; // 32 strokes at side 1024, and more on smaller fields

/** The cells of a painted start, and the strokes that can be undone. */
export class Painting {
  /** @type {Uint8Array[]} */
  #before = [];

  /** @param {number} side */
  constructor(side) {
    this.side = side;
    /** @type {Uint8Array} 1 for painted, row by row */
    this.cells = new Uint8Array(side * side);
  }

  get canUndo() {
    return this.#before.length > 0;
  }

  /** All changes up to the next call are undone together. */
  beginStroke() {
    this.#before.push(this.cells.slice());
    if (this.#before.length * this.cells.length > undoBytes) this.#before.shift();
  }

  undo() {
    this.cells = this.#before.pop() ?? this.cells;
  }

  /** @param {Place} from @param {Place} to @param {number} radius cells @param {0 | 1} value */
  line(from, to, radius, value) {
    const [down, across] = [to[0] - from[0], to[1] - from[1]];
    const dabs = Math.ceil(Math.hypot(down, across) / Math.max(radius / 3, 0.5)) || 1;
    for (let dab = 0; dab <= dabs; dab++) {
      this.#dab(
        Math.floor(from[0] + (down * dab) / dabs),
        Math.floor(from[1] + (across * dab) / dabs),
        radius,
        value,
      );
    }
  }

  /** RLE whose header spans the whole field, so that the engine leaves every cell where it was painted. */
  toRle() {
    const { side, cells } = this;
    const rows = Array.from({ length: side }, (_, row) =>
      cells
        .subarray(row * side, (row + 1) * side)
        .join("")
        .replace(/0+|1+/g, (run, at) => {
          const painted = run[0] === "1";
          if (!painted && at + run.length === side) return "";
          return `${run.length > 1 ? run.length : ""}${painted ? "A" : "."}`;
        }),
    );
    return `x = ${side}, y = ${side}, rule = ${holdsStill}\n${rows.join("$")}!`;
  }

  /** The brush wraps, like everything on the field. @param {number} row @param {number} col @param {number} radius @param {0 | 1} value */
  #dab(row, col, radius, value) {
    const { side, cells } = this;
    const reach = Math.floor(radius);
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        if (down ** 2 + across ** 2 <= radius ** 2)
          cells[wrap(row + down, side) * side + wrap(col + across, side)] = value;
      }
    }
  }
}
