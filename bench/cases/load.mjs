// What a first visit downloads before its first frame, from a real page load.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../../tests/browser/support/chromium.mjs";
import { startHost } from "../../tests/browser/support/host.mjs";
import { siteFolder } from "../../tools/serve.mjs";

/** Runs in the page: stops it at its first draw, so that the host's list of requests ends there. */
function stopAtFirstDraw() {
  const { prototype } = WebGL2RenderingContext;
  prototype.drawArrays = prototype.drawArraysInstanced = () => {
    const request = new XMLHttpRequest();
    request.open("GET", "/first-frame", false);
    request.send();
  };
}

/** @param {import("playwright-core").Browser} browser @param {string} address */
async function filesBeforeFirstFrame(browser, address) {
  const { promise: drawn, resolve } = Promise.withResolvers();
  const host = await startHost({ pages: { "/first-frame": resolve } });
  const context = await browser.newContext({ viewport: { width: 320, height: 240 } });
  await context.addInitScript(stopAtFirstDraw);
  await (await context.newPage()).goto(`${host.url}#${address}`, { waitUntil: "commit" });
  await drawn;
  const paths = host.requests.filter((path) => path !== "/first-frame");
  await Promise.all([host.close(), context.close()]);
  return [...new Set(paths)].map((path) => path.slice(1) || "index.html");
}

/** @param {import("../main.mjs").Bench} bench */
export default async function (bench) {
  const browser = await launchChromium();
  try {
    for (const [name, address] of [
      ["a first visit", ""],
      ["without threads", "side=64"],
    ]) {
      /** @type {Record<string, number>} */
      const kilobytes = { engine: 0, "view.wasm": 0, page: 0 };
      const files = await filesBeforeFirstFrame(browser, address);
      for (const file of files) {
        const part = file.startsWith("engine") ? "engine" : file === "view.wasm" ? file : "page";
        kilobytes[part] += gzipSync(await readFile(join(siteFolder, file))).length / 1000;
      }
      const parts = Object.entries(kilobytes).map(([part, size]) => `${part} ${size.toFixed(0)}`);
      bench.report({
        name: `Loaded before the first frame, ${name}`,
        value: Object.values(kilobytes).reduce((sum, size) => sum + size),
        unit: "KB gzipped",
        atMost: 250,
        detail: `${files.length} files: ${parts.join(", ")}`,
      });
    }
  } finally {
    await browser.close();
  }
}
