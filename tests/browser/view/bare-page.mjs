import assert from "node:assert/strict";
import { join } from "node:path";
import { build } from "esbuild";
import { sendFile } from "../../../tools/serve.mjs";
import { launchChromium } from "../support/chromium.mjs";
import { startHost } from "../support/host.mjs";

const root = join(import.meta.dirname, "../../..");

/**
 * A page with no element on it, only the exports of rig.js as `window.rig`.
 * `run(script, argument)` evaluates there, and fails if the page logs an error or a GL warning.
 */
export async function openBarePage() {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "rig.js")],
    bundle: true,
    format: "esm",
    write: false,
    external: ["/engine.js"],
  });
  const host = await startHost({
    isolated: false,
    pages: {
      "/bare.html": '<link rel="icon" href="data:,"><body style="margin: 0">',
      "/rig.js": outputFiles[0].text,
      "/view.wasm": (_, response) => sendFile(join(root, "build/wasm"), "view.wasm", response),
    },
  });
  const browser = await launchChromium();
  const page = await browser.newPage();
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (message) => {
    if (message.type() === "error" || /INVALID_/.test(message.text())) complaints.push(message.text());
  });
  await page.goto(`${host.url}bare.html`);
  await page.evaluate('import("/rig.js").then((rig) => { window.rig = rig; })');
  return {
    /** @param {(argument: any) => any} script @param {unknown} [argument] */
    async run(script, argument) {
      const result = await page.evaluate(script, argument);
      assert.deepEqual(complaints.splice(0), []);
      return result;
    },
    close: () => Promise.all([browser.close(), host.close()]),
  };
}
