import assert from "node:assert/strict";
import { test } from "node:test";
import { assertChangesSky, meanDifference, settledSky } from "./support/pixels.mjs";
import { glider } from "./support/reference.mjs";
import {
  button,
  controlsOf,
  desktop,
  downloadOf,
  exported,
  hashOf,
  heard,
  phone,
  seek,
  until,
  useBrowser,
} from "./support/visitor.mjs";

const browser = useBrowser();
const start = { seed: "pattern", side: 16, moment: 0 };
const still = { reducedMotion: "reduce" };

/** Starts from a pattern by the panel's form, and goes to the first scan. */
async function findIn(page, pattern, { side = "16", rule = "" } = {}) {
  await button(page, "Universe").click();
  await button(page, "Start another…").click();
  await page.getByLabel("Side").selectOption(side);
  await page.getByLabel("Rule").fill(rule);
  await page.getByLabel(/^Pattern/).fill(pattern);
  // Held at its start, which the page would otherwise play on from.
  await page.evaluate(() => well.addEventListener("ready", () => well.pause(), { once: true }));
  await button(page, "Start").click();
  await heard(page, "ready", 2);
  await seek(page, 47);
  await button(page, "Step").click();
}

const drop = (page, name, text) =>
  page.locator(".sky").evaluate(
    (sky, [name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([typeof text === "number" ? new Uint8Array(text) : text], name));
      sky.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );

test("a pattern comes by paste, drop or picker, and travels in the link", async (t) => {
  const { open } = await browser.visitor(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const page = await controlsOf(await open(start));
  await page.evaluate((text) => navigator.clipboard.writeText(text), glider);
  await page.keyboard.press("Control+V");
  const pasted = (await heard(page, "ready", 2)).address;
  assert.equal(pasted.rule, "B3/S23");
  assert.ok(pasted.pattern);

  await drop(page, "glider.rle", `\uFEFF#N Glider\r\n${glider.replace("\n", "\r\n")}\r\n`);
  assert.deepEqual((await heard(page, "ready", 3)).address, pasted);

  await button(page, "Universe").click();
  await button(page, "Start another…").click();
  await page.getByLabel("Rule").fill("B36/S23");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Start from a file…").click(),
  ]);
  await chooser.setFiles({ name: "glider.rle", mimeType: "text/plain", buffer: Buffer.from(glider) });
  const picked = (await heard(page, "ready", 4)).address;
  assert.equal(picked.rule, "B36/S23");

  await page.waitForURL(/rule=B36.*pattern=[\w-]+&/);
  await page.evaluate(() => well.pause());
  assert.deepEqual((await heard(await open(page.url()), "ready")).address, picked);
});

test("a bad file is named, and the running universe goes on", async (t) => {
  const page = await browser.play(t, start);
  const hash = await hashOf(page);
  const files = [
    ["huge.rle", 8 * 2 ** 20 + 1, /huge\.rle is over 8 MB/],
    ["blank.rle", "\n", /blank\.rle is empty/],
    ["wide.rle", "x = 40, y = 1\n40o!", /wide|field/i],
    ["b0.rle", "x = 1, y = 1, rule = B0/S8\no!", /B0/],
    ["cut.rle", "x = 3, y = 3\nbo$2", /cut off|end/i],
  ];
  for (const [index, [name, text, message]] of files.entries()) {
    await drop(page, name, text);
    assert.match((await heard(page, "error", index + 1)).message, message);
  }
  assert.equal(await hashOf(page), hash);
});

test("a soliton's card names its law, outlines it, and follows it as it glides", async (t) => {
  const page = await browser.play(t, start, { ...desktop, ...still });
  await findIn(page, glider, { side: "64" });
  const card = page.locator("[part=card][data-family=soliton]");
  await card.hover();
  assert.match(
    await card.textContent(),
    /Epic➶ Solitona 4-flip beat · moving 0\.35 cells a flip · 5 cells.*Data Funnel Return Law/,
  );
  assert.equal(await card.locator("canvas").count(), 1);
  await assertChangesSky(page, () => page.mouse.move(0, 0), "leaving its card", 0.02);

  await page.keyboard.press("f");
  await page.locator("[part=inspector]", { hasText: "Soliton" }).waitFor();
  await seek(page, 148);
  const followed = await settledSky(page);
  await seek(page, 188);
  assert.ok(meanDifference(followed, await settledSky(page)) < 0.5, "the glider stays in the middle");

  await page.keyboard.press("Escape");
  await page.mouse.click(400, 300);
  await page.locator("[part=inspector]", { hasText: "Soliton" }).waitFor();
});

test("a soliton that has crashed is no longer traced", async (t) => {
  const page = await browser.play(t, start, still);
  // It meets the block after some 90 flips.
  await findIn(page, "x = 28, y = 28, rule = B3/S23\nbo$2bo$3o24$25b2o$25b2o!", { side: "64" });
  await page.locator("[part=card][data-family=soliton] .find").click();
  await seek(page, 400);
  await page.locator("[part=inspector]", { hasText: "It is gone now" }).waitFor();
});

for (const quiet of [false, true]) {
  test(`the unclassified state ${quiet ? "is kept under Quiet, with no card" : "opens the discovery card"}`, async (t) => {
    const page = await browser.play(t, start);
    await page.evaluate((quiet) => well.toggleAttribute("quiet", quiet), quiet);
    await findIn(page, "x = 4, y = 2\nA2.A$.2A!", { side: "8", rule: "B234/S" });
    await until(page, () => window.heard.some(({ detail }) => detail.family === "unclassified"));
    const card = page.locator("[part=card]");
    if (!quiet)
      await card
        .filter({
          hasText: /Discovery · Legendary✶ Unclassified state64 cells.*not yet in the book.*open question/,
        })
        .waitFor();

    const { universes, patterns } = await exported(page);
    const find = universes.flatMap(({ finds }) => finds).find(({ family }) => family === "unclassified");
    assert.equal(patterns.find(({ signature }) => signature === find.signature).frames.length, 8);
    if (quiet) assert.equal(await card.count(), 0);
  });
}

test("a start is painted by mouse, finger or keys, with undo, and holds still", async (t) => {
  const page = await browser.play(t, { ...start, side: 32 }, phone);
  await button(page, "Universe").tap();
  await button(page, "Paint one…").tap();
  await page.getByRole("combobox", { name: "Brush" }).selectOption("Fine");
  const easel = page.getByRole("application", { name: /field to paint/ });
  await easel.hover();
  const { x, y, width } = await easel.boundingBox();
  const at = (row, col) => [x + ((col + 0.5) * width) / 32, y + ((row + 0.5) * width) / 32];
  const stroke = async (from, to) => {
    await page.mouse.move(...at(...from));
    await page.mouse.down();
    await page.mouse.move(...at(...to));
    await page.mouse.up();
  };

  await stroke([2, 3], [2, 12]);
  await stroke([20, 0], [25, 30]);
  await button(page, "Undo").tap();
  await page.touchscreen.tap(...at(5, 1));
  await easel.focus();
  for (const key of ["ArrowDown", "ArrowDown", " ", "ArrowRight", "ArrowRight", " "])
    await page.keyboard.press(key);
  await page.getByLabel("Or type a word").fill("A");
  await page.keyboard.press("Enter");
  await easel.press("Control+z");
  await button(page, "Start").tap();

  assert.equal((await heard(page, "ready", 2)).address.rule, "B/S012345678");
  await page.evaluate(() => well.pause());
  await seek(page, 300);
  assert.equal(await page.evaluate(() => well.status.cells), 14);
  await button(page, "Share").tap();
  assert.match(String(await downloadOf(page, "Field as RLE")), /10o3\$b?o2\$b?3o/);
});
