import { createServer } from "node:http";
import { isolationHeaders, listen, sendFile, siteFolder } from "../../../tools/serve.mjs";

/**
 * A web host on loopback that serves `root` under `folder`. Two hosts are two origins.
 * `pages` maps further paths to HTML or JavaScript, or to a request handler; it may be changed later.
 * Gives `{url, pages, requests, close}`, where `requests` lists the paths asked for.
 * @param {object} [options]
 * @param {boolean} [options.isolated]
 * @param {string} [options.root]
 * @param {string} [options.folder]
 * @param {Record<string, string>} [options.headers]
 * @param {Record<string, string | import("node:http").RequestListener>} [options.pages]
 */
export async function startHost({
  isolated = true,
  root = siteFolder,
  folder = "/",
  headers,
  pages = {},
} = {}) {
  /** @type {string[]} */
  const requests = [];
  const server = createServer((request, response) => {
    const path = (request.url ?? "/").split("?")[0];
    const page = pages[path];
    requests.push(path);
    response.setHeaders(new Headers({ ...(isolated && isolationHeaders), ...headers }));
    if (typeof page === "function") return page(request, response);
    if (page !== undefined) {
      const type = path.endsWith(".js") ? "text/javascript" : "text/html";
      return response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(page);
    }
    if (!path.startsWith(folder)) return response.writeHead(404).end();
    return sendFile(root, path.slice(folder.length), response);
  });
  const url = new URL(folder, await listen(server, 0)).href;
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { url, pages, requests, close };
}
