// The page thread's whole time a frame (script, style, layout, paint and hand-over) in the real page, at the
// view's best quality, against the baseline's step at side 256. It is timed at the usual speed, and again
// with a new step due in every frame.

import { launchChromium } from "../../tests/browser/support/chromium.mjs";
import { startHost } from "../../tests/browser/support/host.mjs";
import { freshSeed } from "../measure.mjs";

/** @import { Browser, Page } from "playwright-core" */

const warmUpFrames = 120; // in which the quality rises to its best
const timedFrames = 120;
const matterAgeFrames = 50 * 60; // at speed 1
/** Sides, each with a moment among its first stars: many bodies are left, and finds come thick. */
const startingMoments = { 64: 590, 256: 620, 1024: 700 };

/**
 * Runs in the page, and sets software GL's drawing aside: draws are made with no vertices, and frames are
 * stamped as if they came 60 a second. Every upload and every other call is still made.
 */
function poseAsGpu() {
  const gl = /** @type {any} */ (WebGL2RenderingContext.prototype);
  const { getExtension, enable } = gl;
  gl.getExtension = function (/** @type {string} */ name) {
    enable.call(this, this.SCISSOR_TEST); // for clears and copies
    this.scissor(0, 0, 1, 1);
    return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
  };
  const countArguments = { drawArrays: 2, drawArraysInstanced: 2, drawElementsInstanced: 1 };
  for (const [name, count] of Object.entries(countArguments)) {
    const draw = gl[name];
    gl[name] = function (/** @type {number[]} */ ...args) {
      draw.apply(this, args.with(count, 0));
    };
  }

  const request = requestAnimationFrame;
  let [frames, lastStamp] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((stamp) => {
      if (stamp !== lastStamp) [frames, lastStamp] = [frames + 1, stamp];
      callback((frames * 1000) / 60);
    });
}

/** Gives the steps shown meanwhile. @param {Page} page @param {number} frames @param {number} [stepsAFrame] */
function play(page, frames, stepsAFrame) {
  return page.locator("null-well").evaluate(
    async (/** @type {any} */ element, [count, stepsAnAge]) => {
      const { moment, novaMoment, lastMoment } = element.status;
      element.speed = stepsAnAge ? stepsAnAge / (lastMoment - novaMoment) : 1;
      element.play();
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
      return element.status.moment - moment;
    },
    [frames, (stepsAFrame ?? 0) * matterAgeFrames],
  );
}

/** @param {Browser} browser @param {string} link @param {number} moment */
async function timeFrames(browser, link, moment) {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
  });
  await context.addInitScript(poseAsGpu);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const clocks = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, 1000 * value]));
  };

  await page.goto(link);
  await page.waitForFunction('document.querySelector("null-well").status');
  await page.evaluate(`document.querySelector("null-well").seek(${moment})`);
  await play(page, warmUpFrames, 0.1);
  const time = async (/** @type {number} */ frames, /** @type {number | undefined} */ stepsAFrame) => {
    const before = await clocks();
    const steps = await play(page, frames, stepsAFrame);
    const after = await clocks();
    const each = (/** @type {string} */ name) => (after[name] - before[name]) / frames;
    const all = each("TaskDuration") - each("DevToolsCommandDuration");
    const layout = each("LayoutDuration") + each("RecalcStyleDuration");
    const parts = `script ${each("ScriptDuration").toFixed(2)}, style and layout ${layout.toFixed(2)}`;
    return { all, detail: `${all.toFixed(2)} ms (${parts}); ${steps} steps in ${frames} frames` };
  };
  const times = {
    "at speed 1": await time(timedFrames, undefined),
    "a step each": await time(timedFrames / 2, 1),
  };
  await context.close();
  return times;
}

/** @param {import("../main.mjs").Bench} bench */
export default async function (bench) {
  const baseline = await bench.baselineStep(256);
  const [host, browser] = await Promise.all([startHost(), launchChromium()]);
  try {
    for (const [side, moment] of Object.entries(startingMoments)) {
      const link = `${host.url}#seed=${freshSeed()}&side=${side}`;
      for (const [pace, { all, detail }] of Object.entries(await timeFrames(browser, link, moment))) {
        bench.report({
          name: `page thread's time a frame, side ${side}, ${pace}`,
          value: all / baseline,
          unit: "baseline steps",
          atMost: 0.5,
          detail,
        });
      }
    }
  } finally {
    await Promise.all([host.close(), browser.close()]);
  }
}
