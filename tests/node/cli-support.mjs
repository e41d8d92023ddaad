import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const command = process.env.NULLWELL_COMMAND ?? join(root, "build/native/nullwell");

const scratch = mkdtempSync(join(tmpdir(), "nullwell-"));
const children = new Set();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true });
});

/** A path in a folder of its own, which goes when the tests end. */
export const scratchPath = (name) => join(mkdtempSync(join(scratch, "t")), name);

export function attempt(args, input) {
  return spawnSync(command, args.map(String), {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 120_000,
  });
}

/** The standard output of a command that must succeed. */
export function nullwell(args, input) {
  const { status, stdout, stderr } = attempt(args, input);
  assert.equal(status, 0, stderr);
  return stdout;
}

export function assertRefused(args, message, input) {
  const { status, stdout, stderr } = attempt(args, input);
  assert.match(stderr, message);
  assert.equal(status, 2, stderr);
  assert.equal(stdout, "");
}

export const parseLines = (text) => text.split("\n").filter(Boolean).map(JSON.parse);
export const toLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
export const isState = (find) => !["planet", "system", "well"].includes(find.family);

/** Starts the command. `stop` resolves to its exit status, or the signal that ended it. */
export function start(args) {
  const child = spawn(command, args.map(String), { stdio: ["ignore", "pipe", "inherit"] });
  children.add(child);
  const exited = once(child, "exit").then(([status, signal]) => {
    children.delete(child);
    return status ?? signal;
  });
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  return { stdout: child.stdout, stop };
}

/** Starts a catalog on a free loopback port. */
export async function startCatalog(database, ...args) {
  const { stdout, stop } = start(["catalog", "--db", database, "--port", 0, ...args]);
  for await (const line of createInterface(stdout)) return { url: line.split(" ").at(-1), stop };
  throw new Error("The catalog did not start.");
}

export async function until(condition) {
  const deadline = Date.now() + 60_000;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `Never came true: ${condition}`);
    await sleep(5);
  }
}
