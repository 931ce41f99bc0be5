/** Accepts WebSocket connections to a hosted table, from anyone who has the link's secret. */
import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { Host } from "@games/table";
import { CLOSE_CODES, protocolsFor, SOCKET_PATH } from "@games/table/internal";
import { WebSocketServer, type WebSocket } from "ws";
import { admits } from "./addresses.js";
import type { Site } from "./site-server.js";

const LARGEST_MESSAGE = 4096;
/**
 * The most unsent bytes for one guest. A guest that reads nothing could otherwise fill the memory.
 */
const MOST_UNREAD = 64 * 2 ** 20;
const HEARTBEAT_MS = 15_000;
/** How long a guest has to confirm a close, before the connection is dropped. */
const CLOSING_MS = 1000;
/** WebSocket's own limit on the reason for closing is 123 bytes. */
const LONGEST_REASON = 120;

/** Secrets are compared by their digests, since `timingSafeEqual` needs equal lengths. */
const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

function hangUp(socket: WebSocket, code: number, reason: string): void {
  const ascii = reason.replace(/[^ -~]/g, "?");
  socket.close(code, ascii.slice(0, LONGEST_REASON));
  setTimeout(() => {
    socket.terminate();
  }, CLOSING_MS).unref();
}

/** Ends a connection whose other side has vanished without closing it. */
function watchHeartbeat(socket: WebSocket): void {
  let isAlive = true;
  const timer = setInterval(() => {
    if (!isAlive) socket.terminate();
    isAlive = false;
    socket.ping();
  }, HEARTBEAT_MS).unref();
  socket.on("pong", () => {
    isAlive = true;
  });
  socket.on("close", () => {
    clearInterval(timer);
  });
}

function seatGuest(socket: WebSocket, host: Host): void {
  const listener = host.admit({
    send(text) {
      if (socket.bufferedAmount > MOST_UNREAD) socket.terminate();
      else socket.send(text);
    },
    hangUp(code, reason) {
      hangUp(socket, code, reason);
    },
  });
  if (!listener) return;
  watchHeartbeat(socket);
  socket.on("message", (data: Buffer) => {
    listener.message(data.toString());
  });
  // A WebSocket's own pings count against the same limit as messages do.
  socket.on("ping", () => {
    listener.message('{"type":"ping"}');
  });
  socket.on("close", () => {
    listener.closed();
  });
}

export function admitGuests(site: Site, host: Host, secret: string): void {
  const { server, network, strangers } = site;
  site.isHosting = true;
  const [version, token] = protocolsFor(secret);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: LARGEST_MESSAGE,
    clientTracking: false,
  });
  server.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const { url, headers } = request;
    stream.on("error", () => stream.destroy());
    if (url !== SOCKET_PATH || !admits(network, headers.host, headers.origin)) {
      stream.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n", () => stream.destroy());
      return;
    }
    const [theirVersion, theirToken = ""] = headers["sec-websocket-protocol"]?.split(/, */) ?? [];
    // A browser does not tell a page why a handshake failed. So finish the handshake first, and
    // then close the connection with the reason.
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // After an oversized or a broken frame, the library closes the connection itself.
      socket.on("error", () => undefined);
      if (!timingSafeEqual(digestOf(theirToken), digestOf(token))) {
        hangUp(
          socket,
          CLOSE_CODES.wrongSecret,
          "this link is not the one for the game that is hosted there; ask your friend for the new one",
        );
      } else if (theirVersion !== version) {
        hangUp(
          socket,
          CLOSE_CODES.otherProtocol,
          "the host has another release of games; open the link in a browser",
        );
      } else {
        strangers.delete(stream);
        seatGuest(socket, host);
      }
    });
  });
}
