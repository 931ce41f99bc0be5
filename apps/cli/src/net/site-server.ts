/** Serves the web app, which is bundled beside this program. */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { fileURLToPath } from "node:url";
import { errorCode, reasonOf } from "@games/core/text";
import sirv from "sirv";
import { admits, type NetworkOptions } from "./addresses.js";

export interface Site {
  readonly server: Server;
  /** With the port that was really taken. */
  readonly network: NetworkOptions;
  /** The connections that have not given the link's secret, the oldest first. */
  readonly strangers: Set<Duplex>;
  /** Whether a game is hosted here. The first page then tells a visitor that a link is needed. */
  isHosting: boolean;
}

/** Texts by their paths in the site, to use in place of the built-in files or beside them. */
export type SiteFiles = ReadonlyMap<string, string>;

export const SITE_FOLDER = fileURLToPath(new URL("./web", import.meta.url));
const MOST_STRANGERS = 200;
const REQUEST_MS = 10_000;
const HEADERS = {
  "Content-Security-Policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "Content-Type": "text/plain" }).end(`${reason}\n`);
}

async function listen(server: Server, { port, lan }: NetworkOptions): Promise<void> {
  try {
    await once(server.listen(port, lan ? "0.0.0.0" : "127.0.0.1"), "listening");
  } catch (error) {
    const cause = errorCode(error) === "EADDRINUSE" ? "it is in use" : reasonOf(error);
    throw new Error(`cannot listen on port ${port}: ${cause}; choose another with --port`, {
      cause: error,
    });
  }
}

/**
 * Limits the connections that have not given the secret. The oldest is closed to make room for a
 * new one, so idle connections cannot keep a friend out.
 */
function limitStrangers(server: Server): Set<Duplex> {
  const strangers = new Set<Duplex>();
  server.on("connection", (socket) => {
    strangers.add(socket);
    socket.on("close", () => strangers.delete(socket));
    const [oldest] = strangers;
    if (!oldest || strangers.size <= MOST_STRANGERS) return;
    strangers.delete(oldest);
    oldest.destroy();
  });
  return strangers;
}

/** Port 0 takes any that is free. */
export async function serveSite(
  wanted: NetworkOptions,
  changed: SiteFiles = new Map(),
): Promise<Site> {
  if (!existsSync(SITE_FOLDER)) throw new Error(`the web pages are missing from ${SITE_FOLDER}`);
  // It lists the folder once, and serves those names alone, so no path leads out of it.
  const serveFile = sirv(SITE_FOLDER, {
    etag: true,
    gzip: true,
    setHeaders(response, pathname) {
      // An asset's name has a hash of its content, so it can be cached for a year.
      const isHashed = pathname.startsWith("/assets/");
      response.setHeader("Cache-Control", isHashed ? "max-age=31536000, immutable" : "no-cache");
    },
  });
  const server = createServer({
    requestTimeout: REQUEST_MS,
    headersTimeout: REQUEST_MS,
    connectionsCheckingInterval: REQUEST_MS / 2,
  });
  const strangers = limitStrangers(server);
  await listen(server, wanted);
  const network = { ...wanted, port: (server.address() as AddressInfo).port };
  const site: Site = { server, network, strangers, isHosting: false };

  server.on("request", (request: IncomingMessage, response: ServerResponse) => {
    const { method, headers } = request;
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    const name = (request.url ?? "").replace(/^\/|\?.*/gs, "") || "index.html";
    const text = changed.get(name);
    // No file is large enough to need ranges, and sirv throws at one that runs backwards.
    delete headers.range;
    if (!admits(network, headers.host, headers.origin)) {
      refuse(response, 403, "This address is not admitted; see --lan and --public-url.");
    } else if (method !== "GET" && method !== "HEAD") {
      refuse(response, 405, "Only GET is served.");
    } else if (request.url === "/site.json") {
      response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" });
      response.end(JSON.stringify({ isHosting: site.isHosting }));
    } else if (text !== undefined) {
      const type = name.endsWith(".html") ? "text/html" : "text/javascript";
      response.writeHead(200, {
        "Content-Type": `${type}; charset=utf-8`,
        "Cache-Control": "no-cache",
      });
      response.end(text);
    } else {
      serveFile(request, response, () => {
        refuse(response, 404, "There is no such page.");
      });
    }
  });
  return site;
}
