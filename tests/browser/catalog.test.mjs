import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { scratchPath, startCatalog } from "../node/cli-support.mjs";
import { glider, richLife } from "./support/reference.mjs";
import { button, controlsOf, desktop, eventually, heard, hostFor, useBrowser } from "./support/visitor.mjs";

const browser = useBrowser();
const solitonCard = (page, hasText) => page.locator("[part=card][data-family=soliton]", { hasText });

/** A real catalog, and a host whose page names it and waits one flip before a glider is found. */
async function setUp(t) {
  const catalog = await startCatalog(scratchPath("catalog.db"));
  t.after(() => catalog.stop());
  const host = await hostFor(t);
  const species = async () =>
    (await (await fetch(`${catalog.url}/v1/species?family=soliton`)).json()).species;

  async function arrive(seed, visitor) {
    const { open, context } = visitor ?? (await browser.visitor(t, { origins: [catalog.url] }));
    host.pages["/host.html"] = `<script type="module" src="nullwell.js"></script>
      <null-well seed="${seed}" side="16" pattern="${glider}" moment="47" paused catalog="${catalog.url}" style="height: 480px"></null-well>`;
    return { open, context, page: await controlsOf(await open(`${host.url}host.html`)) };
  }
  return { catalog, species, arrive };
}

/** Finds the glider, and keeps its card open by pointing at it. */
async function findGlider(page) {
  await button(page, "Step").click();
  await solitonCard(page).locator(".find").focus();
}

test("a find on one page is counted on another, whose Collection opens it at its moment", async (t) => {
  const { arrive } = await setUp(t);
  const { page: first } = await arrive("the <b>first");
  await findGlider(first);
  await solitonCard(first, /Discovery.*First ever found.*0\.35 cells a Rhythm · speed/).waitFor();

  const { page: second } = await arrive("second");
  await findGlider(second);
  await solitonCard(second, "In the catalog from 2 universes").waitFor();

  await button(second, "Collection").click();
  await button(second, "Browse the catalog").click();
  await second.getByRole("link", { name: /Soliton.*In 2 universes · first in the <b>first/ }).click();
  assert.equal((await heard(second, "ready", 2)).address.seed, "the <b>first");
  await second.locator("[part=inspector]", { hasText: /Soliton.*flip 48/ }).waitFor();
});

test("finds wait while offline, even past the page's end, and then count once", async (t) => {
  const { arrive, species, catalog } = await setUp(t);
  const visitor = await arrive("offline");
  const { context, page } = visitor;
  await context.route(`${catalog.url}/**`, (route) => route.abort("internetdisconnected"));
  await Promise.all([page.waitForEvent("requestfailed"), findGlider(page)]);
  await page.close();
  assert.deepEqual(await species(), []);

  const { page: later } = await arrive("another", visitor);
  await context.unrouteAll();
  await later.evaluate(() => dispatchEvent(new Event("online")));
  await eventually(async () => (await species()).length === 1, "the find has arrived");
  assert.deepEqual(
    (await species()).map(({ count, first }) => [count, first.address.seed]),
    [[1, "offline"]],
  );
});

test("a forged find is refused, and the card says so", async (t) => {
  const { arrive, species, catalog } = await setUp(t);
  const { context, page } = await arrive("forger");
  await context.route(`${catalog.url}/v1/finds`, (route) => {
    const forged = route.request().postDataJSON();
    forged.address.pattern = "2o$2o!";
    return route.continue({ postData: JSON.stringify(forged) });
  });
  await findGlider(page);
  await solitonCard(page, "Not in the catalog").waitFor();
  assert.deepEqual(await species(), []);
});

test("a link cannot name a catalog, and with none a card gives the census's figure", async (t) => {
  const life = await richLife();
  const find = life.finds.find(({ frames }) => frames);
  const families = { [find.family]: { universes: 500, species: { [find.signature]: 10 } } };
  const shipped = JSON.parse(await readFile(new URL("../../dist/census.json", import.meta.url), "utf8"));
  assert.equal(shipped.physics, life.record.physics, "the census is of this release's physics");
  const census = JSON.stringify({ ...shipped, sides: { 64: { universes: 900, families } } });
  const host = await hostFor(t, { pages: { "/census.json": census } });
  const lure = await hostFor(t);

  const { open } = await browser.visitor(t, desktop);
  const place = {
    seed: life.address.seed,
    side: 64,
    moment: find.moment,
    find: find.index,
    catalog: lure.url,
  };
  const page = await controlsOf(await open(place, host.url));
  await page.locator("[part=inspector]", { hasText: "1 universe in 90" }).waitFor();
  assert.equal(await page.evaluate(() => well.catalog), null);
  assert.deepEqual(lure.requests, []);
});
