/** Where the server listens, and under which names it may be reached. */
import { errorCode, quote, reasonOf } from "@games/core/text";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import type { AddressInfo, Socket } from "node:net";
import { hostname, networkInterfaces } from "node:os";

export interface AddressFlags {
  readonly port?: number;
  readonly lan?: true;
  readonly publicUrl?: string;
  readonly cert?: string;
  readonly key?: string;
}

export interface Address {
  readonly port: number;
  /** How the students' links start. */
  readonly origin: string;
  /**
   * The start of the instructor's link. It is HTTPS, or else an address that works only on this
   * machine.
   */
  readonly instructorOrigin: string;
  /**
   * The names allowed in a request's `Host` header. Without this check, another site could point
   * its own name at this machine and read our pages.
   */
  readonly hostnames: ReadonlySet<string>;
  /** Present behind a proxy. */
  readonly publicOrigin: string | undefined;
}

const USUAL_PORT = 8451;
export const LOOPBACK_NAMES: readonly string[] = ["localhost", "127.0.0.1", "[::1]"];
const MOST_CONNECTIONS = { all: 4000, fromOneAddress: 600 };
const TIME_LIMITS = {
  headersTimeout: 10_000,
  requestTimeout: 300_000,
  connectionsCheckingInterval: 1000,
};

export const isLoopback = (address = ""): boolean => /^(::ffff:)?127\.|^::1$/.test(address);

export function parsePublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== "/") {
    throw new Error(
      `--public-url ${quote(text)}: write an address without a path, such as https://judge.example.org`,
    );
  }
  return url.origin;
}

export function createServer({ cert, key }: AddressFlags): http.Server {
  if (cert === undefined && key === undefined) return http.createServer(TIME_LIMITS);
  if (cert === undefined || key === undefined) throw new Error("--cert and --key go together");
  try {
    const identity = { cert: readFileSync(cert), key: readFileSync(key) };
    return https.createServer({
      ...TIME_LIMITS,
      ...identity,
      handshakeTimeout: TIME_LIMITS.headersTimeout,
    });
  } catch (cause) {
    throw new Error(`--cert ${cert} and --key ${key} cannot be used: ${reasonOf(cause)}`, {
      cause,
    });
  }
}

/**
 * Limits the connections in total and from each address. This machine's own address has no limit of
 * its own, because a proxy here would carry the whole class's requests.
 */
function limitConnections(server: http.Server): void {
  const counts = new Map<string, number>();
  server.maxConnections = MOST_CONNECTIONS.all;
  server.on("connection", (socket: Socket) => {
    const { remoteAddress = "" } = socket;
    const count = (counts.get(remoteAddress) ?? 0) + 1;
    counts.set(remoteAddress, count);
    socket.on("close", () => {
      const left = (counts.get(remoteAddress) ?? 1) - 1;
      if (left === 0) counts.delete(remoteAddress);
      else counts.set(remoteAddress, left);
    });
    if (count > MOST_CONNECTIONS.fromOneAddress && !isLoopback(remoteAddress)) socket.destroy();
  });
}

async function bind(server: http.Server, port: number, isOpen: boolean): Promise<number> {
  await once(server.listen(port, isOpen ? "0.0.0.0" : "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

const lanAddresses = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((all) => all ?? [])
    .flatMap(({ family, internal, address }) => (family === "IPv4" && !internal ? address : []));

/**
 * Starts listening. `earlierPort` is the port that the class's existing links use, if it has any.
 */
export async function listen(
  server: http.Server,
  flags: AddressFlags,
  earlierPort: number | undefined,
): Promise<Address> {
  const { lan = false, cert, publicUrl } = flags;
  const wanted = flags.port ?? earlierPort;
  limitConnections(server);
  const port = await bind(server, wanted ?? USUAL_PORT, lan).catch((cause: unknown) => {
    const isTaken = errorCode(cause) === "EADDRINUSE";
    if (isTaken && wanted === undefined) return bind(server, 0, lan);
    const reason = isTaken ? "another program uses it" : reasonOf(cause);
    throw new Error(
      `cannot listen on port ${wanted}: ${reason}; stop that program, or give another --port`,
      { cause },
    );
  });
  const originOf = (name: string): string =>
    `${cert === undefined ? "http" : "https"}://${name}:${port}`;
  const own = lan ? lanAddresses() : [];
  const origin = publicUrl ?? originOf(own[0] ?? "127.0.0.1");
  const names = lan ? [hostname(), `${hostname()}.local`].map((name) => name.toLowerCase()) : [];
  return {
    port,
    origin,
    instructorOrigin: origin.startsWith("https:") ? origin : originOf("127.0.0.1"),
    hostnames: new Set([...LOOPBACK_NAMES, ...own, ...names, new URL(origin).hostname]),
    publicOrigin: publicUrl,
  };
}
