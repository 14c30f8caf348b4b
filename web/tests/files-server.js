import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

// As plain as a web server gets: it does not even know WebAssembly's type.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * Serves a folder under `/games/dama/`, and lets the browser cache nothing. While it runs, a test may change
 * `folder`, and `fileFor`, which maps a requested name to a file, or to nothing to drop the connection.
 */
export async function serveFiles(folder) {
  const base = "/games/dama/";
  const host = { folder, requested: [], fileFor: (name) => join(host.folder, name) };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    if (!pathname.startsWith(base)) return response.writeHead(404).end();
    const name = pathname.slice(base.length) || "index.html";
    host.requested.push(name);
    const file = host.fileFor(name);
    if (!file) return request.socket.destroy();
    const bytes = await readFile(file).catch(() => null);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "content-type": type, "cache-control": "no-store" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
