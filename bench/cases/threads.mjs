// Two threads against one, under Node and in Chromium's worker.

import { launchChromium } from "../../tests/browser/support/chromium.mjs";
import { startHost } from "../../tests/browser/support/host.mjs";
import { createUniverse, timeMatterAges } from "../engine.mjs";
import { freshSeed, median } from "../measure.mjs";

const worker = `
  import { createUniverse } from "/engine.js";
  onmessage = async ({ data }) => postMessage(await (${timeMatterAges})(createUniverse, data));`;

/** Below side 256 the core shares no work, so there the ratio only compares the two builds. */
const cases = [
  { side: 64, runs: 21 },
  { side: 256, runs: 7, atLeast: 1 },
  { side: 512, runs: 3, atLeast: 1 },
  { side: 1024, runs: 1, atLeast: 1.6 },
];

/** @type {(bench: import("../main.mjs").Bench, host: string, time: (entrants: object[]) => Promise<number[]>) => Promise<void>} */
async function compare(bench, host, time) {
  for (const { side, runs, atLeast } of cases) {
    const [one, two] = /** @type {number[][]} */ ([[], []]);
    for (let run = 0; run < runs; run++) {
      const seed = freshSeed();
      const times = await time([1, 2].map((threads) => ({ seed, side, threads })));
      one.push(times[0]);
      two.push(times[1]);
    }
    const detail = `${median(two).toPrecision(3)} against ${median(one).toPrecision(3)} ms a step`;
    bench.report({
      name: `Two threads over one, side ${side}, ${host}`,
      value: median(one) / median(two),
      unit: "×",
      atLeast,
      detail,
    });
  }
}

/** @param {import("../main.mjs").Bench} bench */
export default async function (bench) {
  await compare(bench, "Node", (entrants) => timeMatterAges(createUniverse, entrants));

  const host = await startHost({ pages: { "/blank.html": "", "/timer.js": worker } });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`${host.url}blank.html`);
    const timer = await page.evaluateHandle(() => new Worker("/timer.js", { type: "module" }));
    await compare(bench, "Chromium", (entrants) =>
      timer.evaluate(
        (/** @type {Worker} */ thread, /** @type {object} */ message) =>
          new Promise((resolve) => {
            thread.onmessage = ({ data }) => resolve(data);
            thread.postMessage(message);
          }),
        entrants,
      ),
    );
  } finally {
    await browser.close();
    await host.close();
  }
}
