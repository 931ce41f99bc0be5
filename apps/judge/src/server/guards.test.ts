import { expect, test } from "vitest";
import { checkPrivateWay } from "./guards.js";

const OTHER_MACHINE = "192.0.2.7";
const PROXIED = { host: "judge.example.org", "x-forwarded-proto": "https" };

const requestFrom = (remoteAddress, headers) => ({
  req: { header: (name) => headers[name] },
  env: { incoming: { socket: { remoteAddress } } },
});

test("only a proxy on this machine is believed when it says that a request came over HTTPS", () => {
  expect(() => checkPrivateWay(requestFrom("127.0.0.1", PROXIED))).not.toThrow();
  expect(() => checkPrivateWay(requestFrom(OTHER_MACHINE, PROXIED))).toThrow("or over HTTPS");
  expect(() => checkPrivateWay(requestFrom(OTHER_MACHINE, { host: "localhost" }))).toThrow(
    "or over HTTPS",
  );
});
