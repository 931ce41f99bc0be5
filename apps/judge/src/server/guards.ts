/** Which requests are answered at all. */
import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { isLoopback, LOOPBACK_NAMES, type Address } from "./address.js";
import type { Env, Request } from "./context.js";

const PROXY_HEADERS = [
  "forwarded",
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-proto",
  "x-real-ip",
];

const forbidden = (message: string): HTTPException => new HTTPException(403, { message });

const hostnameOf = (c: Request): string =>
  (c.req.header("host") ?? "").toLowerCase().replace(/:\d+$/, "");

const isEncrypted = (c: Request): boolean => "encrypted" in c.env.incoming.socket;

export function checkHostAndOrigin({ hostnames, publicOrigin }: Address): MiddlewareHandler<Env> {
  return async (c, next) => {
    if (!hostnames.has(hostnameOf(c))) {
      throw forbidden(
        "this judge does not go by that name; its instructor can name it with --public-url",
      );
    }
    const origin = c.req.header("origin");
    const own = `${isEncrypted(c) ? "https" : "http"}://${c.req.header("host")?.toLowerCase()}`;
    if (origin !== undefined && origin !== own && origin !== publicOrigin) {
      throw forbidden("this request came from another site");
    }
    await next();
  };
}

/**
 * Throws unless the request uses HTTPS or comes from this machine. The instructor's link gives
 * access to everything, so it must never cross a network unencrypted.
 */
export function checkPrivateWay(c: Request): void {
  const isFromHere = isLoopback(c.env.incoming.socket.remoteAddress);
  const isDirect =
    LOOPBACK_NAMES.includes(hostnameOf(c)) &&
    PROXY_HEADERS.every((name) => c.req.header(name) === undefined);
  const isBehindTls = c.req.header("x-forwarded-proto") === "https";
  if (isEncrypted(c) || (isFromHere && (isDirect || isBehindTls))) return;
  throw forbidden("the instructor's page is given only on the judge's own machine, or over HTTPS");
}

/**
 * The network address that a request came from. `X-Forwarded-For` is trusted only from a proxy on
 * this machine, and only its last entry, which that proxy added.
 */
export function addressOf(c: Request): string {
  const { remoteAddress = "" } = c.env.incoming.socket;
  const forwarded = c.req.header("x-forwarded-for")?.split(",").at(-1)?.trim();
  return isLoopback(remoteAddress) ? (forwarded ?? remoteAddress) : remoteAddress;
}
