import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { hashAt, lifeOf, richLife } from "./support/reference.mjs";
import { button, controlsOf, exported, hashOf, heard, playAt, seek, useBrowser } from "./support/visitor.mjs";

const browser = useBrowser();
const life = await richLife();
const address = { seed: life.address.seed, side: 64 };
const version1 = await readFile(new URL("fixtures/collection-1.json", import.meta.url), "utf8");
const empty = { seed: "empty", side: 8, moment: 0 };

const findCount = ({ universes }) => universes.flatMap(({ finds }) => finds).length;
const importText = (page, name, text) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });

test("finds outlast the page, the unfound are blanks, and each links back to its moment", async (t) => {
  const { open } = await browser.visitor(t);
  const first = await controlsOf(await open({ ...address, moment: life.status.lastMoment }));
  assert.equal(findCount(await exported(first)), life.finds.length);
  await first.close();

  const page = await controlsOf(await open(empty));
  await button(page, "Collection").click();
  const panel = page.getByRole("dialog");
  const count = (family) => life.finds.filter((find) => find.family === family).length;
  for (const text of [
    `${count("planet")} planets`,
    `${count("system")} systems`,
    `${count("well")} wells born of matter`,
  ]) {
    await panel.getByText(text, { exact: true }).waitFor();
  }
  const states = life.finds.filter(({ frames }) => frames);
  assert.equal(
    await panel.getByText("not found yet").count(),
    13 - new Set(states.map(({ family }) => family)).size,
  );

  const [find] = states;
  const shelf = panel.locator(`[data-family=${find.family}]`);
  await shelf.locator("summary").click();
  const link = shelf.locator("a[href*=moment]").first();
  const href = await link.getAttribute("href");
  await link.click();
  await heard(page, "ready", 2);
  for (const opened of [page, await controlsOf(await open(href))]) {
    await opened.locator("[part=inspector]", { hasText: `flip ${find.flip}` }).waitFor();
    assert.equal(await hashOf(opened), await hashAt(address, find.moment));
  }
});

test("a file of version 1 imports whole, merges, and counts nothing twice", async (t) => {
  const page = await browser.play(t, { ...address, moment: 200 });
  const own = await exported(page);
  const stored = JSON.parse(version1);
  for (const name of ["once.json", "twice.json"]) {
    await importText(page, name, `\uFEFF${version1}`);
    await page.getByRole("status").getByText(name).waitFor();
  }
  const merged = await exported(page);
  const bySeed = (a, b) => a.address.seed.localeCompare(b.address.seed);
  assert.deepEqual(merged.universes.sort(bySeed), [...own.universes, ...stored.universes].sort(bySeed));
  for (const { signature } of stored.patterns)
    assert.ok(merged.patterns.some((one) => one.signature === signature));
  await page.locator("[data-family=soliton] summary").click();
  await page.getByText("Soliton · a 4-flip beat · moving 0.35 cells a flip · 5 cells").waitFor();
});

test("a bad or newer file is refused whole, by name", async (t) => {
  const page = await browser.play(t, empty);
  await button(page, "Collection").click();
  const damaged = JSON.parse(version1);
  damaged.universes.at(-1).finds.at(-1).tier = "high";
  const files = [
    ["cut.json", version1.slice(0, -40), "cut.json is not JSON"],
    ["other.json", "[1, 2]", "other.json is not a Nullwell collection"],
    ["newer.json", JSON.stringify({ ...JSON.parse(version1), version: 2 }), "newer.json is of version 2"],
    [
      "damaged.json",
      JSON.stringify(damaged),
      /damaged\.json is damaged at universes\[\d+]\.finds\[\d+]\.tier/,
    ],
  ];
  for (const [name, text, message] of files) {
    await importText(page, name, text);
    await page.getByRole("alert").getByText(message).waitFor();
  }
  await button(page, "Close").click();
  assert.equal(findCount(await exported(page)), 0);
});

test("tabs at once lose nothing, in one universe or in two", async (t) => {
  const { open } = await browser.visitor(t);
  const other = { seed: "other", side: 32 };
  const tabs = [];
  for (const place of [address, address, other])
    tabs.push(await controlsOf(await open({ ...place, moment: 0 })));
  await Promise.all([playAt(tabs[0], 32), seek(tabs[1], 600), seek(tabs[2], 1e6)]);
  await heard(tabs[0], "rupture");
  for (const tab of tabs) await exported(tab);
  assert.equal(findCount(await exported(tabs[2])), life.finds.length + (await lifeOf(other)).finds.length);
});

test("markup in a seed or a file shows as text", async (t) => {
  const markup = `"'><img src=x onerror="window.ran = true"></null-well><script>window.ran = true</script>`;
  const page = await browser.play(t, { seed: markup, side: 8, moment: 0 });
  await page.locator("[part=hud]").getByText(markup).waitFor();
  await button(page, "Universe").click();
  await page.getByRole("dialog").getByText(markup).waitFor();

  await button(page, "Share").click();
  const code = await page.getByLabel("Embed code").inputValue();
  const parsed = await page.evaluate((code) => {
    const host = new DOMParser().parseFromString(code, "text/html");
    return [
      host.querySelectorAll("img, script").length,
      host.querySelector("null-well").getAttribute("seed"),
    ];
  }, code);
  assert.deepEqual(parsed, [1, markup]);

  const file = JSON.parse(version1);
  for (const universe of file.universes) universe.address.seed = markup;
  await button(page, "Collection").click();
  await importText(page, "<b>file.json", JSON.stringify(file));
  await page.getByRole("status").getByText("<b>file.json").waitFor();
  await page.locator("[data-family=soliton] summary").click();
  await page.getByRole("link").getByText(markup).waitFor();
  assert.equal(await page.locator("img[src=x]").count(), 0);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});
