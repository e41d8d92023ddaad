import assert from "node:assert/strict";
import { eventually } from "./visitor.mjs";

/** The brightness of the sky, 0 to 255, on a grid of 96 by 96, two animation frames from now. */
export const skyPixels = (page) =>
  page.locator(".sky canvas").evaluate(async (canvas) => {
    const grid = 96;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const context = new OffscreenCanvas(grid, grid).getContext("2d", { willReadFrequently: true });
    context.imageSmoothingQuality = "high";
    context.drawImage(canvas, 0, 0, grid, grid);
    const { data } = context.getImageData(0, 0, grid, grid);
    return Array.from({ length: grid * grid }, (_, at) => Math.max(...data.subarray(4 * at, 4 * at + 3)));
  });

export const meanDifference = (a, b) =>
  a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;

/** Waits until the sky has both light and dark in it. */
export async function assertDrawn(page) {
  await page.locator(".sky canvas").waitFor();
  await eventually(async () => {
    const sorted = (await skyPixels(page)).sort((a, b) => a - b);
    return sorted.at(-20) - sorted[20] > 40;
  }, "the sky is drawn");
}

/** The sky once the camera has come to rest. */
export async function settledSky(page) {
  let [before, now] = [null, await skyPixels(page)];
  await eventually(async () => {
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    [before, now] = [now, await skyPixels(page)];
    return meanDifference(before, now) < 0.01;
  }, "the sky is still");
  return now;
}

export async function assertChangesSky(page, act, what, least = 0.5) {
  const before = await settledSky(page);
  await act();
  const difference = meanDifference(before, await settledSky(page));
  assert.ok(difference > least, `${what} changed the sky by only ${difference}`);
}
