import assert from "node:assert/strict";
import { test } from "node:test";
import { assertDrawn } from "./support/pixels.mjs";
import { hashAt, lifeOf } from "./support/reference.mjs";
import {
  allHeard,
  button,
  eventually,
  hashOf,
  heard,
  hostFor,
  momentOf,
  seek,
  until,
  useBrowser,
} from "./support/visitor.mjs";

const browser = useBrowser();
const address = { seed: "embed", side: 32 };
const tag = (more = "") => `<null-well seed="embed" side="32" ${more}></null-well>`;

/** A plain host's page with the script and this body. */
async function embed(t, body, before) {
  const html = `<!doctype html><script type="module" src="nullwell.js"></script>${body}`;
  const host = await hostFor(t, { isolated: false, pages: { "/host.html": html } });
  const { context, open } = await browser.visitor(t);
  if (before) await context.addInitScript(before);
  return { host, page: await open(`${host.url}host.html`) };
}

/** Counts animation frames asked for, and messages to workers. */
function countWork() {
  window.work = 0;
  for (const [owner, name] of [
    [window, "requestAnimationFrame"],
    [Worker.prototype, "postMessage"],
  ]) {
    const original = owner[name];
    owner[name] = function (...args) {
      window.work++;
      return original.apply(this, args);
    };
  }
}

/** Waits for half a second in which no work is done, which never comes while it plays. */
const comesToRest = (page) =>
  eventually(
    () =>
      page.evaluate(
        () =>
          new Promise((resolve) => setTimeout((before) => resolve(window.work === before), 500, window.work)),
      ),
    "it rests",
  );

test("attributes mirror properties, and changes open one new universe", async (t) => {
  const { page } = await embed(
    t,
    `${tag("paused")}<script>document.querySelector("null-well").level = 7</script>`,
  );
  assert.equal((await heard(page, "ready")).address.level, 7);
  const mirrored = await page.evaluate(() => {
    Object.assign(well, { seed: "next", side: 16, quiet: true, moment: 30 });
    well.setAttribute("speed", "4");
    return [
      well.getAttribute("seed"),
      well.getAttribute("side"),
      well.hasAttribute("quiet"),
      well.speed,
      well.rule,
    ];
  });
  assert.deepEqual(mirrored, ["next", "16", true, 4, null]);
  await heard(page, "ready", 2);
  assert.equal(await hashOf(page), await hashAt({ seed: "next", side: 16, level: 7 }, 30));
  assert.equal((await allHeard(page, "ready")).length, 2);

  await page.evaluate(() => well.setAttribute("moment", "9"));
  await until(page, () => well.status.moment === 9);
  await page.evaluate(() => well.setAttribute("side", "100"));
  assert.equal((await heard(page, "error")).name, "InputError");
  await page.evaluate(() => well.play());
  await until(page, () => well.status.moment > 9 && !well.hasAttribute("paused"));
});

test("several on a page leave each other and the host's styles, keys, scrolling and URL alone", async (t) => {
  const { page } = await embed(
    t,
    `<style>body { font: italic 40px serif; text-transform: uppercase; height: 3000px } button, p { display: none !important }
      null-well { height: 220px } #b::part(hud) { display: none }</style>
     <input>${tag('id="a" paused')}${tag('id="b" paused')}
     <script>keys = []; addEventListener("keydown", (event) => keys.push(event.key))</script>`,
  );
  const [a, b] = [page.locator("#a"), page.locator("#b")];
  await button(b, "Play").waitFor();
  await a.locator("[part=hud]").waitFor();
  assert.equal(await b.locator("[part=hud]").isVisible(), false);
  const style = await a
    .locator(".age")
    .evaluate((age) => [getComputedStyle(age).fontStyle, getComputedStyle(age).textTransform]);
  assert.deepEqual(style, ["normal", "none"]);
  assert.deepEqual(
    await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]),
    [1, 0],
  );

  await page.keyboard.press(".");
  await page.locator("body > input").pressSequentially("n.");
  await a.locator(".sky").press(".");
  await until(page, () => a.status.moment === 1);
  await a.locator(".sky").press("n");
  await heard(page, "ready", 3);
  assert.deepEqual(await page.evaluate(() => [keys, b.status.moment, b.address.seed]), [
    [".", "n", "."],
    0,
    "embed",
  ]);

  await b.hover({ position: { x: 300, y: 40 } });
  await page.mouse.wheel(0, 100);
  await until(page, () => scrollY > 0);
  assert.deepEqual(await page.evaluate(() => [location.hash, history.state]), ["", null]);
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
});

test("it shows its poster and loads nothing until it is in view, and rests when out of view", async (t) => {
  const spacer = '<div style="height: 3000px"></div>';
  const { page, host } = await embed(
    t,
    `${spacer}${tag('poster="icon.png" controls="none" speed="0.25"')}`,
    countWork,
  );
  await page.locator("[part=poster]").waitFor();
  await comesToRest(page);
  assert.deepEqual(
    host.requests.filter((path) => /wasm|worker/.test(path)),
    [],
  );

  await page.locator("null-well").scrollIntoViewIfNeeded();
  await until(page, () => well.status?.moment > 2);
  await page.locator("[part=poster]").waitFor({ state: "hidden" });
  assert.equal(await page.locator("null-well :is(button, [tabindex])").count(), 0);
  assert.deepEqual(
    host.requests.filter((path) => path.startsWith("/game")),
    [],
  );

  await page.evaluate(() => scrollTo(0, 0));
  await comesToRest(page);
  assert.equal(await page.evaluate(() => well.status.phase), "data");
});

test("it does no work while paused or hidden, and never catches up", async (t) => {
  const { page } = await embed(t, tag('speed="0.25"'), countWork);
  await button(page, "Pause").click();
  await comesToRest(page);

  await button(page, "Play").click();
  const setHidden = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await setHidden(true);
  for (let rest = 0; rest < 4; rest++) await comesToRest(page);
  const before = await momentOf(page);
  const next = page.evaluate(
    (before) =>
      new Promise((resolve) => {
        const look = () =>
          well.status.moment > before ? resolve(well.status.moment) : requestAnimationFrame(look);
        look();
      }),
    before,
  );
  await setHidden(false);
  assert.ok((await next) - before < 10, "the two hidden seconds would be 25 flips");
});

test("moved, it keeps its worker and context; removed, it frees them; put back, it resumes", async (t) => {
  const { page } = await embed(t, `${tag('paused moment="560"')}<div></div>`);
  await heard(page, "ready");
  const [worker] = page.workers();
  const canvas = await page.locator(".sky canvas").elementHandle();
  const isLost = () => canvas.evaluate((canvas) => canvas.getContext("webgl2").isContextLost());
  const element = await page.locator("null-well").elementHandle();

  await element.evaluate((element) => document.querySelector("div").append(element));
  await seek(page, 570);
  assert.deepEqual([page.workers().length, page.workers()[0] === worker, await isLost()], [1, true, false]);

  await element.evaluate((element) => element.remove());
  await eventually(() => page.workers().length === 0, "its worker is gone");
  assert.ok(await isLost());

  await element.evaluate((element) => document.body.append(element));
  await assertDrawn(page);
  assert.equal(await hashOf(page), await hashAt(address, 570));

  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })));
  await eventually(() => page.workers().length === 0, "pagehide has ended its worker");
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  assert.equal(await hashOf(page), await hashAt(address, 570));
});

test("with loop, it goes on into the final well's child", async (t) => {
  const { children, status } = await lifeOf(address);
  const { page } = await embed(t, tag(`loop controls="none" moment="${status.lastMoment - 2}"`));
  const [final] = children.toSorted((a, b) => b.mass - a.mass);
  assert.equal((await heard(page, "ready", 2)).address.seed, final.address.seed);
});
