// The npm package, installed outside the checkout as a user would.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build, createServer } from "vite";
import { launchChromium } from "../browser/support/chromium.mjs";
import { startHost } from "../browser/support/host.mjs";
import { lifeOf } from "../browser/support/reference.mjs";

const root = join(import.meta.dirname, "../..");
const scratch = await mkdtemp(join(tmpdir(), "nullwell-package-"));
after(() => rm(scratch, { recursive: true, force: true }));

const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 26 })).stdout;
const { record } = await lifeOf({ seed: "package", side: 32 });

const appFiles = {
  "package.json": '{"private": true, "type": "module"}',
  "index.html": '<!doctype html><script type="module" src="./main.ts"></script>',
  "main.ts": `import "nullwell";
    import { createUniverse } from "nullwell/engine";
    const universe = await createUniverse({ seed: "package", side: 32 });
    universe.step(Infinity);
    document.title = universe.record().hash;
    const element = document.createElement("null-well");
    Object.assign(element, { seed: "package", side: 32, speed: 64, threads: 2 });
    element.addEventListener("ready", ({ detail }) => element.setAttribute("data-build", detail.build));
    element.addEventListener("rupture", async () => element.setAttribute("data-hash", (await element.record()).hash));
    document.body.append(element);
    // @ts-expect-error A side is a number.
    export const wrong: string = element.side;`,
  "node.ts": `import "nullwell";
    import { createUniverse } from "nullwell/engine";
    for (const threads of [1, 2]) {
      const universe = await createUniverse({ seed: "package", side: 32, threads });
      while (universe.phase !== "ended") universe.step();
      // @ts-expect-error A hash is text.
      const hash: number = universe.record().hash;
      console.log(universe.build, hash);
      universe.dispose();
    }`,
};

async function install(name, source) {
  const app = join(scratch, name);
  await mkdir(app);
  for (const [file, text] of Object.entries(appFiles)) await writeFile(join(app, file), text);
  await run(app, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  return app;
}

async function assertRunsInNode(app) {
  assert.equal(
    await run(app, process.execPath, "node.ts"),
    `threadless ${record.hash}\nthreaded ${record.hash}\n`,
  );
}

async function assertRunsAt(url, expectedBuild) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
    page.setDefaultTimeout(90_000);
    await page.goto(url);
    await page.locator(`[data-build=${expectedBuild}][data-hash="${record.hash}"]`).waitFor();
    assert.equal(await page.title(), record.hash);
    await page.getByRole("dialog", { name: "The Rupture" }).waitFor();
  } finally {
    await browser.close();
  }
}

async function assertRunsInVite(t, app) {
  await build({ root: app, logLevel: "error" });
  const host = await startHost({ root: join(app, "dist") });
  t.after(host.close);
  await assertRunsAt(host.url, "threaded");
}

test("from npm pack it runs in Node and in a Vite app, and is typed", async (t) => {
  const packed = await run(root, "npm", "pack", "--silent", "--pack-destination", scratch);
  const app = await install("packed", join(scratch, packed.trim().split("\n").at(-1)));
  await assertRunsInNode(app);
  const strict = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext"];
  await run(app, join(root, "node_modules/.bin/tsc"), ...strict, "main.ts", "node.ts");
  await assertRunsInVite(t, app);

  const server = await createServer({ root: app, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await assertRunsAt((await server.listen()).resolvedUrls.local[0], "threadless");
});

test("from a git URL it builds itself, and runs in Node and in a Vite app", async (t) => {
  // A repository of the working tree as it stands, committed or not.
  const repository = join(scratch, "nullwell.git");
  const git = (...args) => run(root, "git", `--git-dir=${repository}`, `--work-tree=${root}`, ...args);
  await run(scratch, "git", "init", "--bare", repository);
  await git("add", "--all");
  await git(
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@localhost",
    "commit",
    "--no-gpg-sign",
    "--message=Test",
  );

  const app = await install("cloned", `git+${pathToFileURL(repository)}`);
  await assertRunsInNode(app);
  await assertRunsInVite(t, app);
});
