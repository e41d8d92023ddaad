// Each kind of host. The isolated and the plain one are in life.test.mjs.

import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { siteFolder } from "../../tools/serve.mjs";
import { bundleServiceWorker } from "../../tools/site/bundle.mjs";
import { assertDrawn } from "./support/pixels.mjs";
import { hashAt } from "./support/reference.mjs";
import {
  button,
  controlsOf,
  eventually,
  hashOf,
  heard,
  hostFor,
  momentOf,
  playAt,
  seek,
  until,
  useBrowser,
} from "./support/visitor.mjs";

const browser = useBrowser();
const place = { seed: "host", side: 32, moment: 600 };
const expectedHash = await hashAt({ seed: "host", side: 32 }, 600);
const cors = { "Access-Control-Allow-Origin": "*" };
const withServiceWorkers = { serviceWorkers: "allow" };
const isControlled = (page) => until(page, () => navigator.serviceWorker.controller);

/** The examples of docs/embedding.md in one language, pointed at `assets`. */
async function examples(language, assets) {
  const docs = await readFile(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  const blocks = [...docs.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))];
  return blocks.map(([, code]) => code.replaceAll("https://assets.example/nullwell/", assets));
}

test("the page's own embed code works from another origin, under the CSP of the docs", async (t) => {
  const assets = await hostFor(t, { isolated: false, folder: "/some/folder/", headers: cors });
  const { open, context } = await browser.visitor(t, withServiceWorkers);
  const source = await controlsOf(await open(place, assets.url));
  await button(source, "Share").click();
  const code = await source.getByLabel("Embed code").inputValue();
  await source.close();

  const [policy] = await examples("text", assets.url);
  const headers = { "Content-Security-Policy": `default-src 'none'; ${policy.trim().replaceAll("\n", " ")}` };
  const site = await hostFor(t, { isolated: false, headers, pages: { "/": `<!doctype html>${code}` } });
  const violations = [];
  context.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && violations.push(message.text()),
  );
  const page = await controlsOf(await open(site.url));
  await page.evaluate(() => well.pause());
  await seek(page, 600);
  assert.equal(await hashOf(page), expectedHash);
  await assertDrawn(page);
  await button(page, "More").click();
  await button(page, "Collection").click();
  await page.getByRole("dialog").getByText("species, from").waitFor();
  assert.deepEqual(
    violations.filter((text) => !text.includes("favicon")),
    [],
  );
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
});

test("an isolated host gets threads from another origin too", async (t) => {
  const assets = await hostFor(t, { isolated: false, headers: cors });
  const html = `<script type="module" src="${assets.url}nullwell.js"></script>
    <null-well seed="host" side="32" moment="600" threads="2" paused></null-well>`;
  const site = await hostFor(t, { pages: { "/": html } });
  const page = await browser.play(t, site.url, { origins: [assets.url] });
  assert.equal((await heard(page, "ready")).build, "threaded");
  assert.equal(await hashOf(page), expectedHash);
});

test("every HTML example of the docs runs, the iframe too, and registers no service worker", async (t) => {
  const assets = await hostFor(t, { isolated: false, headers: cors });
  const site = await hostFor(t, { isolated: false });
  const { open, context } = await browser.visitor(t, { ...withServiceWorkers, origins: [assets.url] });
  const pages = await examples("html", assets.url);
  assert.ok(pages.some((html) => html.includes("<iframe")));

  for (const html of pages) {
    site.pages["/"] = `<!doctype html>${html}`;
    const page = await open(site.url);
    const frame = page.frames().at(-1);
    const entries = await page.evaluate(() => history.length);
    await heard(frame, "ready");
    await playAt(frame, 8);
    await heard(frame, "find");
    await frame.evaluate(() => well.pause());
    await assertDrawn(frame);
    if (html.includes("<output")) await page.locator("output", { hasText: /tier \d/ }).waitFor();
    assert.equal(await page.evaluate(() => history.length), entries);
    await page.close();
  }
  assert.deepEqual(context.serviceWorkers(), []);
});

test("in a sub-folder of a plain host the page can be installed, works offline, and gets threads", async (t) => {
  const host = await hostFor(t, { isolated: false, folder: "/user/nullwell/" });
  const { open, context } = await browser.visitor(t, withServiceWorkers);
  const first = await controlsOf(await open(place, host.url));
  assert.equal(await first.evaluate(() => crossOriginIsolated), false);
  await isControlled(first);
  const { installabilityErrors } = await (await context.newCDPSession(first)).send(
    "Page.getInstallabilityErrors",
  );
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  assert.deepEqual(
    host.requests.filter((path) => !path.startsWith("/user/nullwell/")),
    [],
  );
  await first.close();

  await host.close();
  const page = await controlsOf(await open(place, host.url));
  assert.equal(await hashOf(page), expectedHash);
  await button(page, "Guide").click();
  await page.getByRole("dialog", { name: "Guide" }).waitFor();
  await page.evaluate(() => well.setAttribute("threads", "2"));
  assert.equal((await heard(page, "ready", 2)).build, "threaded");
  assert.equal(await hashOf(page), expectedHash);
});

test("an update never mixes old and new files", async (t) => {
  const root = await mkdtemp(join(tmpdir(), "nullwell-site-"));
  t.after(() => rm(root, { recursive: true }));
  await cp(siteFolder, root, { recursive: true });
  const stamp = async (name, release) =>
    writeFile(join(root, name), `${await readFile(join(siteFolder, name))};self.release = ${release};`);
  const releasesOf = (page) =>
    Promise.all([page, page.workers()[0]].map((part) => part.evaluate(() => self.release)));
  const checkForUpdate = (page) =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
    });

  for (const name of ["page.js", "worker.js"]) await stamp(name, 1);
  await bundleServiceWorker(root);
  const host = await hostFor(t, { isolated: false, root });
  const { open } = await browser.visitor(t, withServiceWorkers);
  const page = await controlsOf(await open(place, host.url));
  await isControlled(page);

  // Half way through an upload: the service worker and the page are new, and the worker is not.
  for (const name of ["page.js", "worker.js"]) await stamp(name, 2);
  await bundleServiceWorker(root);
  await stamp("worker.js", 1);
  await checkForUpdate(page);
  await page.reload();
  assert.deepEqual(await releasesOf(await controlsOf(page)), [1, 1]);
  assert.equal(await button(page, "Update").count(), 0);

  await stamp("worker.js", 2);
  await eventually(async () => {
    await checkForUpdate(page);
    return button(page, "Update").isVisible();
  }, "the update is offered");
  const second = await controlsOf(await open(place, host.url));
  assert.deepEqual(await releasesOf(second), [1, 1]);
  await button(second, "Update").click();
  await second.getByText("other tabs").waitFor();
  await second.close();

  await seek(page, 555);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  assert.deepEqual(await releasesOf(await controlsOf(page)), [2, 2]);
  assert.equal(await momentOf(page), 555);
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
});
