import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { richLife } from "./support/reference.mjs";
import { button, controlsOf, desktop, hostFor, phone, playAt, seek, useBrowser } from "./support/visitor.mjs";

const browser = useBrowser();
const life = await richLife();
const address = { seed: life.address.seed, side: 64 };
const landscape = { ...phone, viewport: { width: 844, height: 390 } };

/** Calls `check` in each state of the page that has its own parts on the screen. */
async function tour(page, check) {
  await button(page, "Step").click();
  await page.locator("[part=card]").first().waitFor();
  await check("cards");
  await seek(page, life.status.lastMoment - 1);
  await page.keyboard.press("w");
  await page.locator("[part=inspector]").waitFor();
  await check("the inspector");
  await button(page, "Stop following").click();
  await seek(page, life.status.lastMoment);

  const paths = {
    "The Rupture": [],
    Universe: ["Universe"],
    "Start a universe": ["Start another…"],
    "Paint a start": ["Universe", "Paint one…"],
    View: ["View"],
    Collection: ["Collection"],
    Share: ["Share"],
    Guide: ["Guide"],
  };
  for (const [name, clicks] of Object.entries(paths)) {
    for (const label of clicks) await button(page, label).click();
    await page.getByRole("dialog", { name, exact: true }).waitFor();
    if (name === "Collection") await page.locator("summary").first().click();
    await check(name);
  }
}

const beforeFirstFind = { ...address, moment: life.finds[0].moment - 1 };

test("axe-core finds nothing serious, and contrast meets AA even over a white sky", async (t) => {
  const page = await browser.play(t, beforeFirstFind, { ...desktop, reducedMotion: "reduce" });
  await page.evaluate(axe.source);
  // axe cannot judge text over a canvas, so the brightest sky that there could be stands in for it.
  await page.locator(".sky").evaluate((sky) => {
    sky.style.background = "white";
    sky.firstElementChild.hidden = true;
  });
  await tour(page, async (state) => {
    const { violations, passes } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${state}: ${id} at ${nodes[0].html}`),
      [],
    );
    const judged = passes.find(({ id }) => id === "color-contrast").nodes.map(({ html }) => html);
    assert.ok(
      judged.some((html) => html.includes('class="counts"')) || state === "Paint a start",
      `${state}: the HUD was not judged`,
    );
  });
});

for (const [name, device] of Object.entries({ portrait: phone, landscape })) {
  test(`on a phone in ${name}, targets are 44 px and everything stays inside the safe area`, async (t) => {
    const page = await browser.play(t, beforeFirstFind, { ...device, reducedMotion: "reduce" });
    const insets =
      name === "portrait"
        ? { top: 47, bottom: 34, left: 0, right: 0 }
        : { top: 0, bottom: 21, left: 47, right: 47 };
    await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });

    await tour(page, async (state) => {
      const faults = await page.locator(".game").evaluate((game, insets) => {
        const boxes = (selector) =>
          [...game.querySelectorAll(selector)]
            .filter((part) => part.checkVisibility())
            .map((part) => [
              part.outerHTML.slice(0, 80),
              (part.closest(".toggle") ?? part).getBoundingClientRect(),
            ]);
        const small = boxes("button, a, input, select, textarea, summary").filter(
          ([, box]) => Math.min(box.width, box.height) < 44,
        );
        const outside = boxes(".plate").filter(
          ([, { top, left, right, bottom }]) =>
            top < insets.top ||
            left < insets.left ||
            right > innerWidth - insets.right ||
            bottom > innerHeight - insets.bottom,
        );
        return [...small, ...outside].map(([html]) => html);
      }, insets);
      assert.deepEqual(faults, [], state);
    });
  });
}

test("cards never bury the sky, however fast finds come", async (t) => {
  const page = await browser.play(
    t,
    { ...address, moment: 0 },
    { ...phone, viewport: { width: 320, height: 568 } },
  );
  await playAt(page, 16);
  const covered = await page.locator(".cards").evaluate(
    (cards) =>
      new Promise((resolve) => {
        let most = 0;
        new ResizeObserver(() => {
          most = Math.max(most, cards.clientHeight / innerHeight);
        }).observe(cards);
        well.addEventListener("rupture", () => resolve(most));
      }),
  );
  assert.ok(covered > 0 && covered < 0.3, `cards covered ${covered} of the height`);
});

test("under reduced motion nothing in the controls moves, and a sky with no controls waits", async (t) => {
  const html =
    '<script type="module" src="nullwell.js"></script><null-well side="16" controls="none"></null-well>';
  const host = await hostFor(t, { pages: { "/bare.html": html } });
  const { open } = await browser.visitor(t, { reducedMotion: "reduce" });
  const page = await controlsOf(await open(beforeFirstFind));
  await button(page, "Step").click();
  await page.locator("[part=card] canvas").first().waitFor();
  assert.equal(await page.evaluate(() => well.shadowRoot.getAnimations().length), 0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.ok((await page.evaluate(() => well.shadowRoot.getAnimations().length)) > 0);

  const bare = await open(`${host.url}bare.html`);
  await bare.locator("null-well[paused]").waitFor();
});
