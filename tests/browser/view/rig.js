// Runs in the bare page: a view on a clock that the test winds, and ways to measure what it drew.

import { createView } from "../../../web/js/view.js";

export { createUniverse } from "/engine.js";
export { flashingShare } from "./flash-meter.js";
export { madeUpFrame } from "./made-up-frame.js";
export { createView };

export async function createRig({ width = 240, height = 160, quality = 0.4, ...options } = {}) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const view = await createView(canvas, options);
  const gl = canvas.getContext("webgl2");
  let seconds = 0;
  view.resize(width, height, 1);
  view.setQuality(quality);

  const draw = (after = 1 / 60, blend = 1) => {
    seconds += after;
    return view.draw({ blend, seconds });
  };

  /** Draws until nothing moves; gives how many seconds that took. */
  function settle() {
    const began = seconds;
    while (draw(0.25)) if (seconds > began + 30) throw new Error("The view never came to rest.");
    return seconds - began;
  }

  /** Draws, and gives the canvas's RGBA bytes, top row first. */
  function shoot(after, blend) {
    view.setLayers({}); // a view at rest would not draw again
    draw(after, blend);
    const { width, height } = canvas;
    const read = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, read);
    const bytes = new Uint8Array(read.length);
    for (let y = 0; y < height; y++) {
      bytes.set(read.subarray(4 * width * y, 4 * width * (y + 1)), 4 * width * (height - 1 - y));
    }
    const at = (x, y) => [...bytes.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 3)];
    return { width, height, bytes, at, brightness: (x, y) => Math.max(...at(x, y)) };
  }

  return { canvas, gl, view, draw, settle, shoot };
}

/** The mean difference of two pictures' bytes, from 0 to 255. */
export function difference({ bytes }, other) {
  return bytes.reduce((sum, byte, i) => sum + Math.abs(byte - other.bytes[i]), 0) / bytes.length;
}

/** Layers with only these on. */
export function only(...names) {
  const all = ["field", "dataMatter", "gas", "stars", "wells", "flashes"];
  return Object.fromEntries(all.map((name) => [name, names.includes(name)]));
}

/** Steps a universe until it has a well, and gives the heaviest. */
export function stepToWell(universe) {
  while (universe.wells().length === 0 && universe.phase !== "ended") universe.step(8);
  universe.step(40);
  return universe.wells().reduce((best, well) => (well.mass > best.mass ? well : best));
}
