/**
 * The names that a server answers to. A request with any other `Host` or `Origin` is refused,
 * because it may be an attack from a web page.
 */
import { hostname, networkInterfaces } from "node:os";
import { itemAt } from "@games/core";

/** Where a server listens, and who may connect to it. */
export interface NetworkOptions {
  readonly port: number;
  /** Whether other machines of the network may connect. */
  readonly lan: boolean;
  /** The address of a tunnel or a proxy that leads here. */
  readonly publicUrl: string | undefined;
}

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

function lanAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

/** Throws a `RangeError` for an address that a link cannot be made of. */
export function parsePublicUrl(text: string): string {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || url.username !== "") throw new RangeError("it must start with http:// or https://");
  const folder = url.pathname.endsWith("/") ? url.pathname : `${url.pathname}/`;
  return url.origin + folder;
}

/** Every address of the server, with the most public one first. */
function sitesOf({ port, lan, publicUrl }: NetworkOptions): URL[] {
  const names = lan
    ? [...lanAddresses(), ...LOOPBACK, hostname(), `${hostname()}.local`]
    : LOOPBACK;
  const own = names.map((name) => `http://${name}:${port}/`).filter((url) => URL.canParse(url));
  const all = publicUrl === undefined ? own : [publicUrl, ...own];
  return all.map((url) => new URL(url));
}

/** The address to give to others. */
export function siteOf(network: NetworkOptions): URL {
  return itemAt(sitesOf(network), 0);
}

/** Whether a request with these headers may be answered. Only a browser sends an `Origin`. */
export function admits(
  network: NetworkOptions,
  host: string | undefined,
  origin: string | undefined,
): boolean {
  const sites = sitesOf(network);
  const isOwnHost = sites.some((site) => site.host === host?.toLowerCase());
  return isOwnHost && (origin === undefined || sites.some((site) => site.origin === origin));
}
