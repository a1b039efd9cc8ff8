import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

const LOOPBACK = "127.0.0.1";
/** A browser keeps saved notebooks by address, so this must never change. */
export const DEFAULT_PORT = 4173;
const PORTS_TO_TRY = 20;
const PORT_PROBLEMS: Readonly<Record<string, string>> = {
  EADDRINUSE: "another program is using it",
  EACCES: "permission was denied",
};

export class ServeError extends Error {}

export interface Served {
  readonly url: string;
  readonly port: number;
  close(): void;
}

function filesOf(site: string): RequestListener {
  const files = sirv(site, {
    // Looks at the disk on each request, so that a rebuild or an upgrade is served whole.
    dev: true,
    etag: true,
    setHeaders: (response) => response.setHeader("X-Content-Type-Options", "nosniff"),
  });
  return (request, response) => {
    const refuse = (status: number, text: string) =>
      response.writeHead(status, { "Content-Type": "text/plain", Allow: "GET, HEAD" }).end(text);
    if (request.method !== "GET" && request.method !== "HEAD") refuse(405, "Rowsplit only serves files.");
    // The manual's addresses are relative, so they need the slash.
    else if (request.url === "/docs") response.writeHead(301, { Location: "/docs/" }).end();
    else files(request, response, () => void refuse(404, "There is no such file in Rowsplit."));
  };
}

/** Serves the built site on loopback. With no `port`, takes the first free one from the default on. */
export async function serve(site: string, port?: number): Promise<Served> {
  if (!existsSync(join(site, "index.html"))) {
    throw new ServeError(`The notebook is not built: ${site} has no index.html. Run \`pnpm build\`.`);
  }
  const server = createServer(filesOf(site));
  const last = port ?? DEFAULT_PORT + PORTS_TO_TRY;
  for (let tried = port ?? DEFAULT_PORT; !server.listening; tried++) {
    await once(server.listen(tried, LOOPBACK), "listening").catch(({ code = "", message }: NodeJS.ErrnoException) => {
      if (tried < last) return;
      const problem = PORT_PROBLEMS[code] ?? message;
      throw new ServeError(`Cannot serve on port ${tried}: ${problem}. Choose another with \`--port\`.`);
    });
  }
  const bound = (server.address() as AddressInfo).port;
  return { url: `http://${LOOPBACK}:${bound}/`, port: bound, close: () => server.close().closeAllConnections() };
}
