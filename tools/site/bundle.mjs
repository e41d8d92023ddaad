import { hash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { build, transform } from "esbuild";

const web = join(import.meta.dirname, "../../web");

/** @type {import("esbuild").Plugin} */
const imports = {
  name: "imports",
  setup(bundler) {
    // Each engine build stays in a file of its own, so that a visitor downloads only one.
    bundler.onResolve({ filter: /^#engine-/ }, ({ path }) => ({
      path: `./${path.slice(1)}.js`,
      external: true,
    }));
    // A stylesheet is imported as its text, for a shadow root to adopt.
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  plugins: [imports],
  external: ["node:*"],
  entryNames: "[name]",
};

/** @param {string[]} names */
const scripts = (...names) => names.map((name) => join(web, "js", name));

/** All files lie in one folder, since each finds the others beside its own URL. @param {string} outdir */
export async function bundlePage(outdir) {
  await Promise.all([
    build({ ...common, outdir, entryPoints: scripts("nullwell.js", "page.js", "view.js"), splitting: true }),
    build({ ...common, outdir, entryPoints: scripts("engine.js", "simulation/worker.js") }),
  ]);
}

/** It names every file of the site by its hash, so it changes whenever one does. @param {string} outdir */
export async function bundleServiceWorker(outdir) {
  const names = (await readdir(outdir)).filter((name) =>
    /\.(html|js|wasm|json|webmanifest|svg|png)$/.test(name),
  );
  /** @type {Record<string, string>} */
  const files = {};
  for (const name of names.sort()) {
    if (["service-worker.js", "package.json"].includes(name)) continue;
    // A host may edit the page, to name a catalog.
    files[name] =
      name === "index.html" ? "" : `sha256-${hash("sha256", await readFile(join(outdir, name)), "base64")}`;
  }
  const id = hash("sha256", JSON.stringify(files) + (await readFile(join(outdir, "index.html")))).slice(
    0,
    16,
  );
  const define = { RELEASE: JSON.stringify({ id, files }) };
  await build({ ...common, outdir, entryPoints: [join(web, "service-worker.js")], format: "iife", define });
}
