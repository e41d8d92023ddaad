// The typed face of the C++ renderer in wasm/view. The page owns input and the animation loop; the view
// owns the camera and all GL. Pixels are CSS pixels from the canvas's top left corner.

import createModule from "#view";

/** @typedef {import("./engine-types.js").Place} Place A cell's centre is at its row and column plus 0.5. */
/** @typedef {{body: number} | {well: number} | Place} Subject */
/** @typedef {{top: number, left: number, rows: number, cols: number}} Box */
/** @typedef {Record<"field" | "dataMatter" | "gas" | "stars" | "wells" | "flashes", boolean>} Layers */

/**
 * @typedef {object} Scale
 * @property {number} cellsPerPixel at the middle of the canvas, for a scale bar
 * @property {boolean} following whether the subject of `follow` or `dive` is still there and followed
 * @property {Dive | null} dive
 */

/**
 * @typedef {object} Dive The well at the middle of the canvas, during a dive.
 * @property {number} well its id
 * @property {number} progress 0 at the surface, 1 at the horizon
 * @property {number} horizon by G_R, cells
 * @property {number} captureRadius by G_F, cells
 * @property {number} horizonPixels the radius of the ring that marks it; it shows from about 3
 * @property {number} capturePixels likewise
 */

/**
 * @typedef {object} ViewOptions
 * @property {() => void} [onLost] the browser took the GL context away; calls stay safe, and draw nothing
 * @property {() => void} [onRestored] it is back, with the frame and the camera as they were: draw again
 */

/** In the order of the bits of `Layer` in wasm/view/scene.hpp. */
const layerNames = /** @type {const} */ (["field", "dataMatter", "gas", "stars", "wells", "flashes"]);

/**
 * Each view has a module instance of its own, so several on a page share nothing.
 * @param {HTMLCanvasElement} canvas sized by CSS; it cannot be used again after `dispose`
 * @param {ViewOptions} [options]
 */
export async function createView(canvas, options = {}) {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) throw new Error("Nullwell needs WebGL2, which this browser lacks or has switched off.");
  if (!gl.getExtension("EXT_color_buffer_float") && !gl.getExtension("EXT_color_buffer_half_float")) {
    throw new Error("Nullwell needs WebGL2 with floating-point pictures, which this device lacks.");
  }
  return new View(gl, await createModule({ context: gl }), options);
}

export class View {
  #gl;
  #scene;
  #listening = new AbortController();
  /** @type {Layers} */
  #layers = { field: true, dataMatter: true, gas: true, stars: true, wells: true, flashes: true };

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Awaited<ReturnType<typeof createModule>>} module
   * @param {ViewOptions} options
   */
  constructor(gl, module, { onLost, onRestored }) {
    this.#gl = gl;
    this.#scene = new module.Scene();
    const { signal } = this.#listening;
    const lose = (/** @type {Event} */ event) => {
      event.preventDefault(); // or the browser never gives it back
      onLost?.();
    };
    const restore = () => {
      this.#scene.restore();
      onRestored?.();
    };
    gl.canvas.addEventListener("webglcontextlost", lose, { signal });
    gl.canvas.addEventListener("webglcontextrestored", restore, { signal });
  }

  /**
   * Copies a frame, so its buffer can be used again at once. Frames may skip steps.
   * @param {Uint8Array} bytes from the engine's `frame`
   */
  setFrame(bytes) {
    this.#scene.frameBuffer(bytes.length).set(bytes);
    if (!this.#scene.acceptFrame()) throw new Error("These bytes are not a frame of this release.");
  }

  /**
   * Draws the sky. Call it once an animation frame while playing, and after any other call here.
   * @param {object} when
   * @param {number} [when.blend] 0 to 1 through the frame's step
   * @param {number} when.seconds a steady clock, such as the animation frame's time / 1000
   * @returns {boolean} whether something still moves by itself, and so needs another call
   */
  draw({ blend = 1, seconds }) {
    return !this.#gl.isContextLost() && this.#scene.draw(blend, seconds);
  }

  /** Forgets flashes and afterglow: call it before the first frame of a new universe or of a jump in time. */
  reset() {
    this.#scene.reset();
  }

  /**
   * The view sets the canvas's `width` and `height` itself, by its quality.
   * @param {number} width @param {number} height @param {number} pixelRatio
   */
  resize(width, height, pixelRatio) {
    this.#scene.resize(width, height, pixelRatio);
  }

  /** Drags the sheet by so many pixels, and stops following. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    if (Number.isFinite(dx + dy)) this.#scene.pan(dx, dy);
  }

  /** Turns the camera round its target and tilts it, by a drag's pixels. @param {number} dx @param {number} dy */
  orbit(dx, dy) {
    if (Number.isFinite(dx + dy)) this.#scene.orbit(dx, dy);
  }

  /**
   * Zooms about a pixel, or about the subject if one is followed. Zooming far out of a dive ends it.
   * @param {number} x @param {number} y @param {number} factor above 1 goes nearer
   */
  zoomAt(x, y, factor) {
    // Two fingers on one pixel give a factor of 0 or infinity.
    if (Number.isFinite(x + y + Math.log(factor))) this.#scene.zoomAt(x, y, factor);
  }

  /**
   * Glides back to the whole universe, and ends following and diving.
   * @param {{flat?: boolean}} [how] flat looks straight down with every cell in sight, as for painting
   */
  home({ flat = false } = {}) {
    this.#scene.home(flat);
  }

  /** @param {Place} place @param {number} [cells] how many should span the canvas's shorter side */
  flyTo([row, col], cells = 0) {
    this.#scene.flyTo(col, row, cells);
  }

  /**
   * Glides to a subject and keeps it in the middle. Give a moving place again as it moves.
   * @param {Subject | null} subject
   * @param {number} [cells] how many should span the canvas's shorter side; left out, the zoom stays
   */
  follow(subject, cells = 0) {
    if (!subject) this.#scene.release();
    else if ("body" in subject) this.#scene.followBody(subject.body, cells);
    else if ("well" in subject) this.#scene.followWell(subject.well, cells);
    else this.flyTo(subject, cells);
  }

  /** Rolls the sheet up into its torus, or unrolls it. @param {boolean} torus */
  setTorus(torus) {
    this.#scene.setTorus(torus);
  }

  /** @param {Partial<Layers>} layers those left out stay as they are; all start on */
  setLayers(layers) {
    Object.assign(this.#layers, layers);
    this.#scene.setLayers(layerNames.reduce((bits, name, bit) => bits | (+this.#layers[name] << bit), 0));
  }

  /**
   * Flies down to a well's horizon in some seconds, following it. Orbit and zoom work there.
   * @param {number} well its id
   * @returns {boolean} false if the frame holds no such well
   */
  dive(well) {
    return this.#scene.dive(well);
  }

  /** Flies back up from a dive, still following the well. */
  surface() {
    this.#scene.surface();
  }

  /** @returns {Scale} as of the last `draw` */
  scale() {
    const { cellsPerPixel, following, diving, ...dive } = this.#scene.scale();
    return { cellsPerPixel, following, dive: diving ? dive : null };
  }

  /** @param {number} x @param {number} y @returns {Place | null} what a pixel shows; null for empty space */
  placeAt(x, y) {
    const found = this.#scene.placeAt(x, y);
    return found.seen ? [found.y, found.x] : null;
  }

  /**
   * @param {number} row @param {number} col
   * @returns {{x: number, y: number} | null} the pixel of its nearest repeat, which may be off the canvas;
   *   null if it is behind the camera or faces away on the torus
   */
  project(row, col) {
    const { seen, x, y } = this.#scene.project(col, row);
    return seen ? { x, y } : null;
  }

  /** Outlines a find on the field. @param {Box | null} box it may wrap, and may lie between cells */
  setOutline(box) {
    this.#scene.setOutline(box?.left ?? 0, box?.top ?? 0, box?.cols ?? 0, box?.rows ?? 0);
  }

  /**
   * Draws a soliton's or a planet's trail. While a body is followed, the trail ends at it.
   * @param {Place[] | null} places oldest first
   */
  setTrace(places) {
    this.#scene.traceBuffer(places?.length ?? 0).set(places?.flat() ?? []);
  }

  /** Draws a circle round the followed body. @param {number | null} cells */
  setHillRadius(cells) {
    this.#scene.setHillRadius(cells ?? 0);
  }

  /** Makes the camera cut instead of fly, and stills the Nova's burst and the flashes. @param {boolean} reduced */
  setReducedMotion(reduced) {
    this.#scene.setReducedMotion(reduced);
  }

  /** @param {number | null} quality 0 (plainest) to 1 holds it there; null, the default, adapts to frame times */
  setQuality(quality) {
    this.#scene.setQuality(quality ?? -1);
  }

  /** What to ask of the engine's `frame({points})`. It follows the quality, so read it for each frame. */
  get points() {
    return this.#scene.points();
  }

  /**
   * The sky as it stands, at the best quality and the canvas's full pixel size.
   * @returns {Uint8Array<ArrayBuffer>} a PNG file
   */
  picture() {
    if (this.#gl.isContextLost()) throw new Error("The picture cannot be saved until the sky is back.");
    return this.#scene.picture().slice();
  }

  /** Frees the GL context. */
  dispose() {
    if (this.#listening.signal.aborted) return;
    this.#listening.abort();
    this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
}
