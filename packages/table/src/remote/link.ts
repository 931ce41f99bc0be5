/** The link that seats a guest. Its secret follows a `#`, so that it is in no server's log. */
import { PROTOCOL } from "./protocol.js";

export const SOCKET_PATH = "/table";
const SECRET = /^#join=([\da-f]{32})$/;

/** Where a guest calls, and the WebSocket subprotocols that carry its version and its secret. */
export interface Address {
  readonly url: string;
  readonly protocols: [version: string, secret: string];
}

export const linkTo = (site: URL, secret: string): string =>
  `${site.href.replace(/[?#].*/, "")}#join=${secret}`;

export const protocolsFor = (secret: string): Address["protocols"] => [
  `games-${PROTOCOL}`,
  `secret-${secret}`,
];

/** Throws a `RangeError` that says what the link lacks. */
export function readLink(text: string): Address {
  if (!/^https?:\/\//i.test(text.trim()) || !URL.canParse(text.trim())) {
    throw new RangeError("a link starts with http:// or https://");
  }
  const link = new URL(text.trim());
  const secret = SECRET.exec(link.hash)?.[1];
  if (secret === undefined) {
    throw new RangeError("the link is not whole: it ends in #join= and 32 letters and digits");
  }
  const url = new URL(`.${SOCKET_PATH}`, link).href.replace(/^http/, "ws");
  return { url, protocols: protocolsFor(secret) };
}
