// Makes dist/, the static site and npm package, from web/ and the wasm builds.

import { cp, mkdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { bundlePage, bundleServiceWorker } from "./site/bundle.mjs";
import { copyThreadedGlue, writeManifest, writeTypes } from "./site/package.mjs";

const copied = [
  "build/wasm/engine-threadless.js",
  "build/wasm/engine-threadless.wasm",
  "build/wasm-threads/engine-threaded.wasm",
  "build/wasm/view.wasm",
  "web/index.html",
  "web/manifest.webmanifest",
  "web/icon.svg",
  "web/icon.png",
  "web/census.json",
  "web/NOTICES.txt",
  "LICENSE",
];

process.chdir(join(import.meta.dirname, ".."));
await rm("dist", { recursive: true, force: true });
await mkdir("dist");
await Promise.all([...copied.map((file) => cp(file, join("dist", basename(file)))), bundlePage("dist")]);
await copyThreadedGlue("dist");
await bundleServiceWorker("dist");
await writeManifest("dist");
await writeTypes("dist");
