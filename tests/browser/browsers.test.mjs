// Firefox and WebKitGTK have WebGL2 only under a display. Each is given a page that reports back to its host.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { findProgram, launchChromium } from "./support/chromium.mjs";
import { lifeOf } from "./support/reference.mjs";
import { hostFor } from "./support/visitor.mjs";

const { record } = await lifeOf({ seed: "everywhere", side: 64 });

/** Runs in the browser. */
async function playAndReport() {
  const report = (result) => fetch("/report", { method: "POST", body: JSON.stringify(result) });
  addEventListener("error", (event) => report({ error: event.detail?.message ?? event.message }));
  const element = document.querySelector("null-well");
  const { detail } = await new Promise((resolve) => element.addEventListener("ready", resolve));

  // A GL canvas can be read only in the animation frame that drew it.
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  let contrast = 0;
  while (element.status.phase !== "ended") {
    await new Promise(requestAnimationFrame);
    if (element.status.phase === "data") continue;
    context.drawImage(element.shadowRoot.querySelector("canvas"), 0, 0, 300, 150);
    const reds = context
      .getImageData(0, 0, 300, 150)
      .data.filter((_, at) => at % 4 === 0)
      .sort();
    contrast = Math.max(contrast, reds.at(-50) - reds[50]);
  }
  while (!element.shadowRoot.querySelector("[role=dialog] button")) await new Promise(requestAnimationFrame);
  const panel = element.shadowRoot.querySelector("[role=dialog]").getAttribute("aria-label");
  report({ hash: (await element.record()).hash, build: detail.build, contrast, panel });
}

const html = `<!doctype html><null-well seed="everywhere" side="64" threads="2" speed="16" style="width: 400px"></null-well>
  <script>(${playAndReport})()</script><script type="module" src="nullwell.js"></script>`;

/** Starts a browser under Xvfb, with a home of its own, and ends its process group after the test. */
async function underDisplay(t, commandFor) {
  const home = await mkdtemp(join(tmpdir(), "nullwell-browser-"));
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LIBGL_ALWAYS_SOFTWARE: "1" };
  const child = spawn(findProgram("xvfb-run"), ["-a", ...(await commandFor(home))], {
    env,
    detached: true,
    stdio: "ignore",
  });
  const exited = once(child, "exit");
  t.after(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await exited;
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  });
}

/** Firefox calls home at every start, so it gets no DNS, and the test's own host as its proxy. */
function firefoxPreferences(url) {
  const { hostname, port } = new URL(url);
  const preferences = {
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.proxy.type": 1,
    "network.proxy.http": hostname,
    "network.proxy.http_port": Number(port),
    "network.proxy.ssl": hostname,
    "network.proxy.ssl_port": Number(port),
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "browser.aboutwelcome.enabled": false,
    "browser.preonboarding.enabled": false,
    "browser.shell.checkDefaultBrowser": false,
  };
  return Object.entries(preferences).map(
    (pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});\n`,
  );
}

const launchers = {
  async Chromium(t, url) {
    const browser = await launchChromium();
    t.after(() => browser.close());
    await (await browser.newPage({ viewport: { width: 420, height: 300 } })).goto(url);
  },
  Firefox: (t, url) =>
    underDisplay(t, async (home) => {
      await writeFile(join(home, "user.js"), firefoxPreferences(url));
      return [findProgram("firefox-esr", "firefox"), "--no-remote", "--profile", home, url];
    }),
  WebKitGTK: (t, url) =>
    underDisplay(t, () => {
      const [program] = globSync("/usr/{lib,libexec}/{*/,}webkit2gtk-4.*/MiniBrowser");
      assert.ok(program, "Install webkit2gtk-driver, for its MiniBrowser.");
      return [program, url];
    }),
};

for (const [name, launch] of Object.entries(launchers)) {
  test(`${name} gives the same hash and draws the sky`, { timeout: 180_000 }, async (t) => {
    const { promise, resolve } = Promise.withResolvers();
    const takeReport = (request, response) => resolve(json(request).finally(() => response.end()));
    const host = await hostFor(t, { pages: { "/play.html": html, "/report": takeReport } });
    await launch(t, `${host.url}play.html`);
    const { error, hash, build, contrast, panel } = await promise;
    t.diagnostic(`${name} ran the ${build} build`);
    assert.deepEqual({ error, hash, panel }, { error: undefined, hash: record.hash, panel: "The Rupture" });
    assert.ok(contrast > 40, `the sky's contrast is only ${contrast}`);
  });
}
