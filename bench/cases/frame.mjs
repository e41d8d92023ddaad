// The page thread's own time a frame, hand-over included, against the baseline's step at side 256.
// Thread time leaves out the waits for software GL, which draws in another process.

import { launchChromium } from "../../tests/browser/support/chromium.mjs";
import { startHost } from "../../tests/browser/support/host.mjs";
import { freshSeed } from "../measure.mjs";

/** @import { Browser, Page } from "playwright-core" */

const warmUpFrames = 8;
const timedFrames = 24;
const speed = 2; // with software GL's frame rate, nearly every frame then brings a new step
/** Sides, each with a moment in its first stars' time: many bodies are left, and many are heavy. */
const startingMoments = { 64: 590, 256: 620, 1024: 700 };

/**
 * Runs in the page. It hides software GL's name and skips its drawing, so that the view rises to the detail
 * that a GPU gets; every upload and every other call is still made.
 */
function poseAsGpu() {
  const gl = /** @type {any} */ (WebGL2RenderingContext.prototype);
  const { getExtension, enable } = gl;
  gl.getExtension = function (/** @type {string} */ name) {
    enable.call(this, this.SCISSOR_TEST);
    this.scissor(0, 0, 1, 1);
    return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
  };
  for (const [draw, count] of Object.entries({
    drawArrays: 2,
    drawArraysInstanced: 2,
    drawElementsInstanced: 1,
  })) {
    const real = gl[draw];
    gl[draw] = function (/** @type {number[]} */ ...args) {
      real.apply(this, args.with(count, 0));
    };
  }
}

/** Gives the steps taken meanwhile. @param {Page} page @param {number} frames */
function playFrames(page, frames) {
  return page.evaluate(async (count) => {
    const element = /** @type {any} */ (document.querySelector("null-well"));
    const from = element.status.moment;
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    return element.status.moment - from;
  }, frames);
}

/** @param {Browser} browser @param {string} link @param {number} moment @param {boolean} asGpu */
async function timeFrames(browser, link, moment, asGpu) {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
  });
  if (asGpu) await context.addInitScript(poseAsGpu);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const clocks = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, 1000 * value]));
  };

  await page.goto(link);
  await page.waitForFunction(() => /** @type {any} */ (document.querySelector("null-well")).status);
  await page.evaluate(
    async ([goal, pace]) => {
      const element = /** @type {any} */ (document.querySelector("null-well"));
      await element.seek(goal);
      element.speed = pace;
      element.play();
    },
    [moment, speed],
  );
  await playFrames(page, warmUpFrames);
  const before = await clocks();
  const steps = await playFrames(page, timedFrames);
  const after = await clocks();
  await context.close();
  const each = (/** @type {string} */ name) => (after[name] - before[name]) / timedFrames;
  return {
    script: each("ScriptDuration"),
    layout: each("LayoutDuration") + each("RecalcStyleDuration"),
    all: each("TaskDuration"),
    steps,
  };
}

/** @param {import("../main.mjs").Bench} bench */
export default async function (bench) {
  const baseline = await bench.baselineStep(256);
  const [host, browser] = await Promise.all([startHost(), launchChromium()]);
  try {
    for (const [side, moment] of Object.entries(startingMoments)) {
      for (const asGpu of [false, true]) {
        const link = `${host.url}#seed=${freshSeed()}&side=${side}`;
        const { script, layout, all, steps } = await timeFrames(browser, link, moment, asGpu);
        bench.report({
          name: `page thread a frame, side ${side}, ${asGpu ? "a GPU's detail" : "software GL's detail"}`,
          value: all / baseline,
          unit: "baseline steps",
          atMost: 0.5,
          detail: `${all.toFixed(2)} ms: script ${script.toFixed(2)}, style and layout ${layout.toFixed(2)}; ${steps} steps in ${timedFrames} frames`,
        });
      }
    }
  } finally {
    await Promise.all([host.close(), browser.close()]);
  }
}
