// Serves dist/ on loopback, with the headers that let a page use threads.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { parseArgs } from "node:util";

const usualPort = 4202;

/** @type {Record<string, string>} */
const mediaTypes = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export const siteFolder = join(import.meta.dirname, "../dist");

export const isolationHeaders = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/**
 * Answers a request with a file under `root`.
 * @param {string} root
 * @param {string} path the path of the URL, still percent-encoded
 * @param {import("node:http").ServerResponse} response
 */
export async function sendFile(root, path, response) {
  try {
    // Normalising from "/" keeps every name under the root.
    const name = posix.normalize(`/${decodeURIComponent(path)}`).replace(/\/$/, "/index.html");
    const body = await readFile(join(root, name));
    const type = mediaTypes[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
  } catch {
    response.writeHead(404, { "Content-Type": mediaTypes[".txt"] }).end("Not found\n");
  }
}

/**
 * Listens on loopback, on any free port if `port` is busy, and gives the address.
 * @param {import("node:http").Server} server
 * @param {number} port
 * @returns {Promise<string>}
 */
export async function listen(server, port) {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
    return listen(server, 0);
  }
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
}

async function main() {
  const { values } = parseArgs({ options: { port: { type: "string", default: String(usualPort) } } });
  const server = createServer((request, response) => {
    response.setHeaders(new Headers({ ...isolationHeaders, "Access-Control-Allow-Origin": "*" }));
    sendFile(siteFolder, (request.url ?? "/").split("?")[0], response);
  });
  console.log(`Nullwell is at ${await listen(server, Number(values.port))}`);
}

if (process.argv[1] === import.meta.filename) {
  await main().catch((error) => {
    console.error(`Cannot serve the page: ${error.message}`);
    process.exitCode = 2;
  });
}
