/**
 * The link that a guest opens to join a game. Its secret comes after a `#`, which a browser does
 * not send in a request, so the secret stays out of server logs.
 */
import { PROTOCOL } from "./protocol.js";

/** Where a host takes WebSocket connections, relative to its site. */
export const SOCKET_PATH = "/table";
/** Finds the secret. Text may follow it, since a chat message may put a full stop after a link. */
const SECRET = /^#join=([\da-f]{32})(?![\da-z])/i;

/** What a guest needs to open a WebSocket to the host. */
export interface Address {
  /** A `ws:` or `wss:` address, without the secret. */
  readonly url: string;
  /** The subprotocols to ask for, which carry the protocol's version and the secret. */
  readonly protocols: [version: string, secret: string];
}

/** The link for a host to give to a guest. The secret is 32 hexadecimal digits in lower case. */
export const linkTo = (site: URL, secret: string): string =>
  `${site.href.replace(/[?#].*/, "")}#join=${secret}`;

/** The WebSocket subprotocols that a guest with this secret asks for. */
export const protocolsFor = (secret: string): Address["protocols"] => [
  `games-${PROTOCOL}`,
  `secret-${secret}`,
];

/** Where a link leads. Throws a `RangeError` that says what the link lacks. */
export function readLink(text: string): Address {
  const trimmed = text.trim().replace(/^[<("']/, "");
  if (!/^https?:\/\//i.test(trimmed) || !URL.canParse(trimmed)) {
    throw new RangeError(
      "a link starts with http:// or https://; copy all of the one that your friend sent",
    );
  }
  const link = new URL(trimmed);
  const secret = SECRET.exec(link.hash)?.[1]?.toLowerCase();
  if (secret === undefined) {
    throw new RangeError(
      "the link is not whole: it should end in #join= and 32 letters and digits; ask your friend to send it again",
    );
  }
  const url = new URL(`.${SOCKET_PATH}`, link).href.replace(/^http/, "ws");
  return { url, protocols: protocolsFor(secret) };
}
