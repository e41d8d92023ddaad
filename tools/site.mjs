// Makes dist/, the static site and npm package, from web/ and the wasm builds.

import { existsSync } from "node:fs";
import { cp, mkdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";

process.chdir(join(import.meta.dirname, ".."));

const compiled = [
  "build/wasm/engine-threadless.js",
  "build/wasm/engine-threadless.wasm",
  "build/wasm-threads/engine-threaded.js",
  "build/wasm-threads/engine-threaded.wasm",
  "build/wasm/view.wasm",
];

/**
 * Leaves each engine build in a file of its own, so that a visitor downloads only one.
 * @type {import("esbuild").Plugin}
 */
const enginesApart = {
  name: "engines-apart",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^#engine-/ }, ({ path }) => ({
      path: `./${path.slice(1)}.js`,
      external: true,
    })),
};

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
for (const file of compiled.filter(existsSync)) await cp(file, join("dist", basename(file)));
await build({
  entryPoints: ["web/js/engine.js", ...(existsSync("build/wasm/view.js") ? ["web/js/view.js"] : [])].filter(
    existsSync,
  ),
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2022",
  external: ["node:*", "module"],
  plugins: [enginesApart],
});
