// Remakes the pictures in docs/pictures from real runs. Build the site first, then:
//   ./run with node tools/picture.mjs

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openBarePage } from "../tests/browser/view/bare-page.mjs";

const folder = join(import.meta.dirname, "../docs/pictures");
const seed = "comet";
const jpegQuality = 0.86;

/**
 * @typedef {object} Shot
 * @property {number} moment
 * @property {"sheet" | "slant" | "torus" | "galaxy" | "dive"} camera
 *
 * @typedef {{width: number, height: number, across: number, shots: Shot[]}} Picture Its shots are tiled.
 */

/** @type {Record<string, Picture>} */
const pictures = {
  "sky.jpg": { width: 1760, height: 880, across: 1, shots: [{ moment: 700, camera: "slant" }] },
  "ages.jpg": {
    width: 880,
    height: 550,
    across: 2,
    shots: [
      { moment: 220, camera: "sheet" },
      { moment: 650, camera: "torus" },
      { moment: 790, camera: "galaxy" },
      { moment: 790, camera: "dive" },
    ],
  },
};

/** Runs in the page. @param {Picture & {seed: string, jpegQuality: number}} picture */
async function paint({ width, height, across, shots, seed, jpegQuality }) {
  const { createRig, createUniverse } = /** @type {any} */ (window).rig;
  const { view, draw, settle } = await createRig({ width, height, quality: 0 });
  const universe = await createUniverse({ seed, side: 256 });
  const sheet = new OffscreenCanvas(width * across, (height * shots.length) / across);
  const afterglowSteps = 40; // played at the page's pace, for the field's afterglow

  for (const [index, { moment, camera }] of shots.entries()) {
    universe.step(Math.max(moment - afterglowSteps - universe.moment, 0));
    view.setReducedMotion(true);
    while (universe.moment < moment) {
      universe.step();
      view.setFrame(universe.frame());
      if (universe.phase === "data") draw(1 / 50);
    }
    /** @type {import("../web/js/engine-types.js").Well[]} */
    const wells = universe.wells();
    const [heaviest] = wells.sort((a, b) => b.mass - a.mass);
    view.setTorus(camera === "torus");
    view.home();
    if (camera === "slant") view.flyTo([140, 128], 135);
    if (camera === "slant") view.orbit(-50, -70);
    if (camera === "galaxy") view.follow({ well: heaviest.id }, 26);
    if (camera === "dive") view.dive(heaviest.id);
    if (universe.phase !== "data") settle();
    const shot = await createImageBitmap(new Blob([view.picture()]));
    sheet.getContext("2d")?.drawImage(shot, width * (index % across), height * Math.floor(index / across));
  }
  view.dispose();
  universe.dispose();
  const file = await sheet.convertToBlob({ type: "image/jpeg", quality: jpegQuality });
  return [...new Uint8Array(await file.arrayBuffer())];
}

const page = await openBarePage();
try {
  await mkdir(folder, { recursive: true });
  for (const [name, picture] of Object.entries(pictures)) {
    const bytes = Uint8Array.from(await page.run(paint, { ...picture, seed, jpegQuality }));
    await writeFile(join(folder, name), bytes);
    console.log(`docs/pictures/${name}: ${Math.round(bytes.length / 1000)} KB`);
  }
} finally {
  await page.close();
}
