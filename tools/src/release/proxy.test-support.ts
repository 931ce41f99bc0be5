import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { onTestFinished } from "vitest";

function selfSigned() {
  const args =
    "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout - -out -".split(" ");
  const pem = execFileSync("openssl", args, { stdio: ["ignore", "pipe", "ignore"] });
  return { key: pem, cert: pem };
}

/** A proxy on loopback, to the port in `target`. It can stall its lines, or cut them and refuse more. */
export async function startProxy({ hasTls = false } = {}) {
  const sockets = new Set();
  const proxy = { target: 0, isDown: false };
  const onConnection = (outer) => {
    const inner = connect(proxy.target, "127.0.0.1");
    for (const [from, to] of [
      [outer, inner],
      [inner, outer],
    ]) {
      sockets.add(from);
      from.on("data", (data) => to.write(data));
      from.on("error", () => undefined);
      from.on("close", () => to.destroy());
    }
    if (proxy.isDown) outer.destroy();
  };
  const server = hasTls ? createTlsServer(selfSigned(), onConnection) : createServer(onConnection);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    proxy.isDown = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => (cut(), void server.close()));
  return Object.assign(proxy, {
    url: `${hasTls ? "https" : "http"}://127.0.0.1:${server.address().port}/`,
    cut,
    stall: () => sockets.forEach((socket) => socket.pause()),
    restore() {
      proxy.isDown = false;
      for (const socket of sockets) socket.resume();
    },
  });
}

/** A port that is free now. */
export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
