import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, scratchPath } from "./cli-support.mjs";

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });

test("an outside program links the installed core, and runs the universe that the command does", () => {
  const [installed, prefix, source, build] = ["installed", "moved", "source", "build"].map(scratchPath);
  run("cmake", "--install", join(root, "build/native"), "--prefix", installed);
  renameSync(installed, prefix);
  const files = readdirSync(prefix, { recursive: true });
  assert.equal(files.filter((file) => file.endsWith(".hpp")).length, 5);
  for (const file of files.filter((name) => name.endsWith(".cmake"))) {
    assert.ok(!readFileSync(join(prefix, file), "utf8").includes(root), `${file} names the checkout`);
  }

  cpSync(join(root, "examples/cmake"), source, { recursive: true });
  run(
    "cmake",
    "-S",
    source,
    "-B",
    build,
    "-GNinja",
    "-DCMAKE_CXX_COMPILER=clang++",
    `-DCMAKE_PREFIX_PATH=${prefix}`,
  );
  run("cmake", "--build", build);

  const record = run(join(build, "one_universe"), "outside");
  assert.equal(JSON.parse(record).steps, 168);
  assert.equal(
    record,
    run(join(prefix, "bin/nullwell"), "run", "--seed", "outside", "--side", "64", "--json"),
  );
});
