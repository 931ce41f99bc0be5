import type { Dial } from "@games/table";
import type { Address } from "@games/table/internal";

export function dialOf({ url, protocols }: Address): Dial {
  return (listener) => {
    const socket = new WebSocket(url, protocols);
    socket.addEventListener("message", ({ data }) => {
      listener.message(String(data));
    });
    socket.addEventListener("close", ({ code, reason }) => {
      listener.closed(code, reason);
    });
    return {
      send: (text) => {
        socket.send(text);
      },
      hangUp: () => {
        socket.close();
      },
    };
  };
}
