import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launchChromium } from "./chromium.mjs";
import { startHost } from "./host.mjs";

export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
/** The least at which the page takes its wide layout. GL is software here, so pixels are dear. */
export const desktop = { viewport: { width: 800, height: 600 } };
export const small = { viewport: { width: 400, height: 500 } };

const patience = 60_000;

/** Runs in every frame before its scripts: keeps the element's events in `heard`, and its sky readable. */
function listen() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
  window.heard = [];
  for (const type of ["ready", "find", "rupture", "error"]) {
    addEventListener(
      type,
      ({ detail, target }) => detail && window.heard.push({ type, detail, id: target.id }),
    );
  }
  Object.defineProperty(window, "well", { get: () => document.querySelector("null-well") });
}

/**
 * One browser and one isolated host for the tests of a file. Each test's visitor has fresh storage, and
 * fails the test if a page throws or contacts an origin other than `origins` and the one visited.
 */
export function useBrowser(args) {
  const shared = {};
  before(async () => Object.assign(shared, { browser: await launchChromium(args), host: await startHost() }));
  after(() => Promise.all([shared.browser.close(), shared.host.close()]));

  shared.visitor = async (t, { origins = [], expectedError, ...options } = {}) => {
    const context = await shared.browser.newContext({ ...small, serviceWorkers: "block", ...options });
    const allowed = new Set(origins.map((url) => new URL(url).origin));
    const faults = [];
    context.setDefaultTimeout(patience);
    context.on(
      "weberror",
      (error) => expectedError?.test(error.error().stack) || faults.push(error.error().stack),
    );
    context.on(
      "request",
      (request) => allowed.has(new URL(request.url()).origin) || faults.push(request.url()),
    );
    await context.addInitScript(listen);
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });

    /** Opens a URL, or the page at an address. */
    const open = async (place, base = shared.host.url) => {
      const url = typeof place === "string" ? place : `${base}#${new URLSearchParams(place)}`;
      allowed.add(new URL(url).origin);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    };
    return { context, open };
  };

  /** The page at an address, with its controls there. A `moment` leaves it paused. */
  shared.play = async (t, place, options) => {
    const { open } = await shared.visitor(t, options);
    return controlsOf(await open(place));
  };
  return shared;
}

export async function hostFor(t, options) {
  const host = await startHost(options);
  t.after(host.close);
  return host;
}

export async function controlsOf(page) {
  await heard(page, "ready");
  await page.getByRole("slider", { name: "Timeline" }).waitFor();
  return page;
}

/** Waits on a condition in the page, without asking it for animation frames. */
export const until = (page, condition, argument) =>
  page.waitForFunction(condition, argument, { polling: 50 });

/** Waits for an event to have come so many times, and gives the last one's detail. */
export async function heard(page, type, times = 1) {
  await until(page, ([type, times]) => window.heard.filter((one) => one.type === type).length >= times, [
    type,
    times,
  ]);
  return (await allHeard(page, type)).at(-1);
}

export const allHeard = (page, type) =>
  page.evaluate((type) => window.heard.filter((one) => one.type === type).map(({ detail }) => detail), type);

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const momentOf = (page) => page.evaluate(() => well.status.moment);
export const hashOf = (page) => page.evaluate(async () => (await well.record()).hash);
export const seek = (page, moment) => page.evaluate((moment) => well.seek(moment), moment);

export const playAt = (page, speed) =>
  page.evaluate((speed) => {
    well.speed = speed;
    well.play();
  }, speed);

/** Polls from Node, for what only Node can see. */
export async function eventually(check, what) {
  for (const deadline = Date.now() + patience; !(await check()); ) {
    assert.ok(Date.now() < deadline, `Timed out waiting until ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

export async function downloadOf(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** The Collection's export, parsed. The panel is left open. */
export async function exported(page) {
  if (!(await page.getByRole("dialog", { name: "Collection" }).isVisible()))
    await button(page, "Collection").click();
  return JSON.parse(await downloadOf(page, "Export"));
}
