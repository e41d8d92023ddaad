import { h } from "../support/dom.js";
import { asError, namedError } from "../support/errors.js";
import { Signal } from "../support/signal.js";
import { createView } from "../view.js";

/** @import { Layers, View } from "../view.js" */

const restoreMilliseconds = 1500; // after which a lost context is given up for a new canvas

/** The view, and what keeps it alive: its size, its settings and its GL context. */
export class Sky {
  element = h("div", { class: "sky", part: "sky", role: "img", "aria-label": "A simulated universe" });
  /** @type {View | null} */
  view = null;
  /** @type {Layers} */
  layers = { field: true, dataMatter: true, gas: true, stars: true, wells: true, flashes: true };
  torus = false;
  lost = false;
  /** It needs drawing. */
  stirred = new Signal();
  /** The browser took the context and has not given it back. */
  abandoned = new Signal();

  /** @type {Promise<void> | null} */
  #starting = null;
  #life = new AbortController();

  start() {
    this.#starting ??= this.#create(this.#life.signal);
    return this.#starting;
  }

  stop() {
    this.#life.abort();
    this.#life = new AbortController();
    this.view?.dispose();
    this.view = null;
    this.#starting = null;
    this.lost = false;
    this.element.replaceChildren();
  }

  /** Changes the view, if there is one, and has it drawn. @template Result @param {(view: View) => Result} change */
  use(change) {
    if (!this.view) return undefined;
    const result = change(this.view);
    this.stirred.emit();
    return result;
  }

  /** @param {Partial<Layers>} layers */
  setLayers(layers) {
    Object.assign(this.layers, layers);
    this.use((view) => view.setLayers(this.layers));
  }

  /** @param {boolean} torus */
  setTorus(torus) {
    this.torus = torus;
    this.use((view) => view.setTorus(torus));
  }

  /** @param {AbortSignal} signal */
  async #create(signal) {
    const canvas = h("canvas");
    let timer = 0;
    const onLost = () => {
      this.lost = true;
      timer = self.setTimeout(() => signal.aborted || this.abandoned.emit(), restoreMilliseconds);
    };
    const onRestored = () => {
      clearTimeout(timer);
      this.lost = false;
      this.stirred.emit();
    };
    const view = await createView(canvas, { onLost, onRestored }).catch((error) => {
      if (!signal.aborted) this.#starting = null;
      const { message } = asError(error);
      throw message.includes("WebGL2") ? namedError("NotSupportedError", message) : error;
    });
    if (signal.aborted) {
      view.dispose();
      throw signal.reason;
    }
    this.view = view;
    this.element.replaceChildren(canvas);
    view.setLayers(this.layers);
    view.setTorus(this.torus);
    this.#followHost(view, signal);
  }

  /** @param {View} view @param {AbortSignal} signal */
  #followHost(view, signal) {
    const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
    const adjust = () => {
      const { clientWidth, clientHeight } = this.element;
      view.resize(Math.max(clientWidth, 1), Math.max(clientHeight, 1), devicePixelRatio);
      view.setReducedMotion(lessMotion.matches);
      this.stirred.emit();
    };
    const sizes = new ResizeObserver(adjust);
    sizes.observe(this.element);
    signal.addEventListener("abort", () => sizes.disconnect());
    lessMotion.addEventListener("change", adjust, { signal });
    adjust();
  }
}
