import { h } from "../support/dom.js";
import { clamp } from "../support/numbers.js";

/** @import { Place } from "../engine-types.js" */
/** @import { Painting } from "./painting.js" */
/** @typedef {{radius: number, value: 0 | 1}} Brush */

const [ink] = new Uint32Array(Uint8Array.of(255, 214, 150, 255).buffer);
const keyStepsAcross = 32;
const textShare = 0.8; // of the side
/** @type {Record<string, Place>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The square on which a painting is made, by pointer or by keys. */
export class Easel {
  #pen = h("i", { class: "pen" });
  /** @type {Place} */
  #at;
  #penDown = false;
  #canvas;
  #context;
  #painting;
  #brush;
  #changed;

  /** @param {Painting} painting @param {() => Brush} brush @param {() => void} changed */
  constructor(painting, brush, changed) {
    const { side } = painting;
    this.#painting = painting;
    this.#brush = brush;
    this.#changed = changed;
    this.#at = [side / 2, side / 2];
    this.#canvas = h("canvas", { width: side, height: side });
    this.#context = /** @type {CanvasRenderingContext2D} */ (
      this.#canvas.getContext("2d", { willReadFrequently: true })
    );
    const label = "The field to paint. Arrows move the brush, and Space puts it down or lifts it.";
    this.element = h(
      "div",
      { class: "easel", role: "application", "aria-label": label, tabindex: 0 },
      this.#canvas,
      this.#pen,
    );

    this.element.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      this.element.setPointerCapture(event.pointerId);
      this.#at = this.#placeOf(event);
      this.#setPen(true);
    });
    this.element.addEventListener("pointermove", (event) => {
      if (event.isPrimary && this.element.hasPointerCapture(event.pointerId))
        this.#moveTo(this.#placeOf(event));
    });
    this.element.addEventListener("lostpointercapture", () => this.#setPen(false));
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  /** Paints a word across the middle, as large as fits. @param {string} text */
  write(text) {
    const { side, cells } = this.#painting;
    const context = this.#context;
    this.#painting.beginStroke();
    context.font = `800 ${side}px system-ui, sans-serif`;
    context.font = `800 ${side * Math.min(1, (textShare * side) / context.measureText(text).width)}px system-ui, sans-serif`;
    context.textAlign = "center";
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = context.measureText(text);
    context.fillText(text, side / 2, (side + above - below) / 2);
    const { data } = context.getImageData(0, 0, side, side);
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = data[4 * cell + 3] >> 7;
    this.show();
  }

  show() {
    const { side, cells } = this.#painting;
    const image = new ImageData(side, side);
    const pixels = new Uint32Array(image.data.buffer);
    for (let cell = 0; cell < cells.length; cell++) pixels[cell] = cells[cell] * ink;
    this.#context.putImageData(image, 0, 0);
    Object.assign(this.#pen.style, {
      top: `${(100 * this.#at[0]) / side}%`,
      left: `${(100 * this.#at[1]) / side}%`,
    });
    this.#changed();
  }

  /** @param {boolean} down */
  #setPen(down) {
    this.#penDown = down;
    this.#pen.classList.toggle("down", down);
    if (down) this.#painting.beginStroke();
    this.#moveTo(this.#at);
  }

  /** @param {Place} place */
  #moveTo(place) {
    const { radius, value } = this.#brush();
    const inside = /** @type {Place} */ (place.map((part) => clamp(part, 0, this.#painting.side - 0.5)));
    if (this.#penDown) this.#painting.line(this.#at, inside, radius, value);
    this.#at = inside;
    this.show();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const way = arrows[event.key];
    const stride = Math.max(this.#painting.side / keyStepsAcross, 1);
    if (way) this.#moveTo([this.#at[0] + way[0] * stride, this.#at[1] + way[1] * stride]);
    else if (event.key === " ") this.#setPen(!this.#penDown);
    else return;
    event.preventDefault();
  }

  /** @param {PointerEvent} event @returns {Place} */
  #placeOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [
      (this.#painting.side * (clientY - top)) / height,
      (this.#painting.side * (clientX - left)) / width,
    ];
  }
}
