import { h } from "../support/dom.js";
import { families } from "./families.js";

/** @type {Record<string, number[]>} Lit and dark are close in brightness, so that their beat never glares. */
const inks = { o: [255, 214, 150, 255], x: [112, 168, 255, 255] };
const frameCount = 8; // as in the animation of .emblem canvas
const widths = { least: 7, most: 32 }; // cells; a larger pattern shows its middle

/** A find's pattern in motion, or its family's icon if it has none. @param {string} family @param {string[]} [frames] */
export function emblem(family, frames) {
  return h(
    "span",
    { class: "emblem", "aria-hidden": "true" },
    frames?.length ? filmstrip(frames) : families[family].icon,
  );
}

/** The frames side by side, for CSS to step through at no cost to the page's thread. @param {string[]} frames */
function filmstrip(frames) {
  const grids = frames.map((frame) => frame.split("/"));
  const rows = Math.max(...grids.map((grid) => grid.length));
  const cols = Math.max(...grids.flat().map((row) => row.length));
  const width = Math.min(Math.max(rows + 2, cols + 2, widths.least), widths.most);
  const [top, left] = [Math.ceil((rows - width) / 2), Math.ceil((cols - width) / 2)];

  const image = new ImageData(width * frameCount, width);
  for (let frame = 0; frame < frameCount; frame++) {
    const grid = grids[frame % grids.length];
    for (let y = 0; y < width; y++) {
      for (let x = 0; x < width; x++) {
        const ink = inks[grid[top + y]?.[left + x]];
        if (ink) image.data.set(ink, 4 * (y * image.width + frame * width + x));
      }
    }
  }
  const canvas = h("canvas", { width: image.width, height: image.height });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}
