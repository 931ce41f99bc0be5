import { errorCode, reasonOf } from "@games/core/text";
import type { Dial } from "@games/table";
import type { Address } from "@games/table/internal";
import { WebSocket } from "ws";

/** Far more than a snapshot of any built-in game. */
const LARGEST_MESSAGE = 32 * 2 ** 20;
/** How long the host has to confirm a close, before the connection is dropped. */
const CLOSING_MS = 1000;

function describe(error: Error, { url }: Address): string {
  const { host } = new URL(url);
  if (errorCode(error) === "ECONNREFUSED") {
    return `nobody is hosting a game at ${host}; ask your friend to run games host --resume`;
  }
  if (errorCode(error) === "ENOTFOUND") return `there is no machine called ${host}; check the link`;
  // ws gives the status of a refused handshake only in its message.
  if (error.message.endsWith("response: 403")) {
    return `${host} does not admit that address; the host may need --lan or --public-url`;
  }
  return `no game could be joined at ${host}: ${reasonOf(error)}`;
}

export function dialOf(address: Address): Dial {
  return (listener) => {
    const socket = new WebSocket(address.url, address.protocols, {
      maxPayload: LARGEST_MESSAGE,
      perMessageDeflate: false,
    });
    let fault = "";
    socket.on("error", (error) => {
      fault = describe(error, address);
    });
    socket.on("message", (data: Buffer) => {
      listener.message(data.toString());
    });
    socket.on("close", (code, reason) => {
      listener.closed(code, reason.toString() || fault);
    });
    return {
      send: (text) => {
        socket.send(text);
      },
      hangUp() {
        socket.close();
        setTimeout(() => {
          socket.terminate();
        }, CLOSING_MS).unref();
      },
    };
  };
}
