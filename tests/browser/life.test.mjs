import assert from "node:assert/strict";
import { test } from "node:test";
import { assertDrawn, meanDifference, skyPixels } from "./support/pixels.mjs";
import { lifeWhere, richLife } from "./support/reference.mjs";
import {
  allHeard,
  button,
  controlsOf,
  desktop,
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
const life = await richLife();
const address = { seed: life.address.seed, side: 64 };
const momentOfFirst = (family) => life.finds.find((find) => find.family === family).moment;
const card = (page, family) => page.locator(`[part=card][data-family=${family}]`);

for (const [isolated, build] of [
  [true, "threaded"],
  [false, "threadless"],
]) {
  test(`a whole life plays on the ${build} build`, async (t) => {
    const html = `<!doctype html><script type="module" src="nullwell.js"></script>
      <null-well seed="${address.seed}" side="64" threads="2" paused style="height: 480px"></null-well>`;
    const host = await hostFor(t, { isolated, pages: { "/host.html": html } });
    const page = await browser.play(t, `${host.url}host.html`);
    assert.equal((await heard(page, "ready")).build, build);
    assert.ok(host.requests.includes(`/engine-${build}.wasm`));
    assert.equal(host.requests.filter((path) => /engine-.*wasm/.test(path)).length, 1);
    await assertDrawn(page);
    const field = await skyPixels(page);

    await playAt(page, 16);
    await heard(page, "rupture");
    assert.equal(await hashOf(page), life.record.hash);
    assert.deepEqual(await allHeard(page, "find"), life.finds);
    await assertDrawn(page);
    assert.ok(meanDifference(field, await skyPixels(page)) > 5);

    await page.getByRole("dialog", { name: "The Rupture" }).waitFor();
    await button(page, "Close the panel").click();
    await page.locator("[part=card]").first().waitFor();
    await page
      .locator("[part=hud]", { hasText: `${life.record.matter.falls.toLocaleString("en")} into wells` })
      .waitFor();
  });
}

test("a desktop's first visit gets side 256 on the threaded build", async (t) => {
  const { context, open } = await browser.visitor(t);
  await context.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 8 }));
  const { address: opened, build, threads } = await heard(await open({ moment: 0 }), "ready");
  assert.deepEqual([opened.side, build, threads], [256, "threaded", 2]);
});

test("the first well, planet, system, star and supernova are each announced", async (t) => {
  const page = await browser.play(t, { ...address, moment: 0 }, desktop);
  const stepOnto = async (moment) => {
    await seek(page, moment - 1);
    await button(page, "Step").click();
  };
  const eventMoment = (type) => life.events.find((event) => event.type === type).moment;
  const { planet } = life.finds.find((find) => find.planet);
  const { system } = life.finds.find((find) => find.system);
  const expected = [
    [eventMoment("first-star"), page.locator("[part=banner]"), "The first star"],
    [
      eventMoment("first-supernova"),
      page.locator("[part=banner]"),
      "has exploded, returning its metals to the gas",
    ],
    [momentOfFirst("well"), card(page, "well"), /◉.*A well is born.*(collapsed all at once|dying star)/],
    [
      momentOfFirst("planet"),
      card(page, "planet"),
      new RegExp(`●.*A planet.*Matter bound to well ${planet.well} · orbit .* Hill radius`),
    ],
    [
      momentOfFirst("system"),
      card(page, "system"),
      `Well ${system.well} holds ${system.planets} planets: a system`,
    ],
  ].sort(([a], [b]) => a - b);

  for (const [moment, part, hasText] of expected) {
    if ((await momentOf(page)) < moment) await stepOnto(moment);
    await part.filter({ hasText }).waitFor();
  }
  await page.getByRole("log").getByText("A system").waitFor({ state: "attached" });
});

test("later planets are collected quietly, and a system of five is announced again", async (t) => {
  const isGreat = ({ type }) => type === "great-system";
  const { address: great, events } = await lifeWhere(({ events }) => events.some(isGreat));
  const { moment, well, planets } = events.find(isGreat);
  const page = await browser.play(t, { seed: great.seed, side: 64, moment: moment - 1 }, desktop);
  await button(page, "Step").click();
  await card(page, "system")
    .filter({ hasText: `Well ${well} holds ${planets} planets` })
    .waitFor();
  assert.ok((await allHeard(page, "find")).some((find) => find.planet && find.moment === moment));
  assert.equal(await card(page, "planet").count(), 0);
});

test("pause, step, speed and skip", async (t) => {
  const page = await browser.play(t, { ...address, moment: 10 });
  await button(page, "Step").click();
  await until(page, () => well.status.moment === 11);
  await button(page, "Speed 1×").click();
  assert.equal(await page.evaluate(() => well.getAttribute("speed")), "2");

  await button(page, "Play").click();
  await until(page, () => well.status.moment > 11);
  await button(page, "Pause").click();
  assert.ok(await page.evaluate(() => well.paused));

  await seek(page, 20);
  await button(page, "Skip to the Nova").click();
  await page.locator("[part=hud]", { hasText: "Matter age" }).waitFor();
});

test("the URL follows the universe, and Back returns to the one before", async (t) => {
  const page = await browser.play(t, { seed: "ünï cödé & more", side: 16 });
  await page.waitForURL(/physics=/);
  const fields = Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));
  assert.deepEqual(fields, {
    seed: "ünï cödé & more",
    level: "202",
    side: "16",
    physics: String(life.record.physics),
  });

  await button(page, "New").click();
  const { address: fresh } = await heard(page, "ready", 2);
  await page.waitForURL(new RegExp(`seed=${fresh.seed}&`));
  await page.goBack();
  assert.equal((await heard(page, "ready", 3)).address.seed, "ünï cödé & more");
});

test("a link of other physics opens, with a note", async (t) => {
  const page = await browser.play(t, { seed: "old", side: 16, physics: 0 });
  await page.getByRole("alert").getByText("its history may differ").waitFor();
});

test("a bad address is named, and the running universe goes on", async (t) => {
  const { open } = await browser.visitor(t);
  const page = await open({ seed: "a", side: 100 });
  await page
    .getByRole("alert")
    .getByText(/side.*1024/is)
    .waitFor();
  await page.evaluate(() => location.assign("#seed=good&side=16"));
  await controlsOf(page);

  const bad = [
    ["level=0", /level.*256/is],
    ["rule=Nonsense", /rule/i],
    [`seed=${"s".repeat(257)}`, /seed.*256/is],
    ["moment=soon", /moment.*soon/is],
    ["pattern=AAAA", /pattern.*cut off/is],
  ];
  for (const [index, [hash, message]] of bad.entries()) {
    await page.evaluate((hash) => location.assign(`#side=16&${hash}`), hash);
    assert.match((await heard(page, "error", index + 2)).message, message);
    await page.getByRole("alert").getByText(message).waitFor();
  }
  assert.equal(await page.evaluate(() => well.address.seed), "good");
  await seek(page, 5);
  await until(page, () => well.status.moment > 5);
});

test("at the Rupture a well opens its child, and the line of ancestors is kept", async (t) => {
  const page = await browser.play(t, { ...address, moment: life.status.lastMoment });
  const [, second] = life.children.toSorted((a, b) => b.mass - a.mass);
  await button(page, new RegExp(`^Well ${second.well} `)).click();
  const child = (await heard(page, "ready", 2)).address;
  assert.deepEqual([child.seed, child.level, child.spin], [second.address.seed, 203, second.address.spin]);

  await seek(page, life.status.lastMoment);
  await page.getByRole("dialog", { name: "The Rupture" }).waitFor();
  await page.locator(".sky").press("w");
  await button(page, "Its child").click();
  const grandchild = (await heard(page, "ready", 3)).address;
  await page.waitForURL(/level=204/);
  await page.evaluate(() => well.pause());
  await button(page, "Universe").click();
  await page.getByRole("link", { name: /Parent/ }).waitFor();

  await page.reload();
  assert.deepEqual((await heard(page, "ready")).address, grandchild);
  await page.evaluate(() => well.pause());
  await button(page, "Universe").click();
  await page.getByRole("link", { name: `${address.seed} 2 generations back` }).click();
  assert.deepEqual((await heard(page, "ready", 2)).address, life.address);
});
