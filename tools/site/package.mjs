// What makes dist/ an npm package.

import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import ts from "typescript";

const typedSources = [
  "engine.js",
  "engine-universe.js",
  "engine-types.js",
  "element/null-well.js",
  "element/attributes.js",
];

/** Emscripten's glue has one top-level await, which Vite's default format for workers refuses. @param {string} outdir */
export async function copyThreadedGlue(outdir) {
  const glue = await readFile("build/wasm-threads/engine-threaded.js", "utf8");
  const awaited = "isPthread = (await import('worker_threads'))";
  const immediate = "isPthread = process.getBuiltinModule('worker_threads')";
  await writeFile(join(outdir, "engine-threaded.js"), glue.replace(awaited, immediate));
}

/** The root's manifest as seen from dist/, which can then be packed, or run under Node, by itself. @param {string} outdir */
export async function writeManifest(outdir) {
  const { name, version, description, license, type, keywords, engines, exports } = JSON.parse(
    await readFile("package.json", "utf8"),
  );
  const { "./dist/*": _, ...named } = exports;
  const manifest = JSON.stringify(
    { name, version, description, license, type, keywords, engines, exports: named },
    null,
    2,
  );
  await writeFile(join(outdir, "package.json"), `${manifest.replaceAll("./dist/", "./")}\n`);
}

/** Declarations from the JSDoc. Checking it is the linter's job. @param {string} outdir */
export async function writeTypes(outdir) {
  const outDir = join(outdir, "types");
  const paths = typedSources.map((name) => join("web/js", name));
  const program = ts.createProgram(paths, {
    allowJs: true,
    strict: true,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
    rootDir: "web/js",
    outDir,
  });
  for (const path of paths) program.emit(program.getSourceFile(path));
  await cp("web/js/public.d.ts", join(outDir, "public.d.ts"));
}
