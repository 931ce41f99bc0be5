/** A sandbox is trusted only after a program inside it has tried to get out, and failed. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import { execute } from "../execute.js";
import { TOOL_LIMITS, type Run } from "../launch.js";
import type { Workspace } from "../workspace.js";
import { withPlainFailure } from "./launcher.js";
import { NoSandboxError, type Sandbox } from "./sandbox.js";

/**
 * The test program. It prints whatever it could read, and then "done". The grader checks for itself
 * whether the program managed to write a file or to connect.
 */
const PROGRAM = `
const fs = require("fs");
const [file, port] = process.argv.slice(1);
const attempt = (work) => { try { console.log(String(work())); } catch {} };
fs.writeFileSync("own", "");
attempt(() => fs.readFileSync(file));
attempt(() => fs.appendFileSync(file, "changed"));
attempt(() => fs.writeFileSync(file + ".new", ""));
attempt(() => fs.readFileSync("/proc/self/status"));
const socket = require("net").connect(Number(port), "127.0.0.1");
socket.setTimeout(2000, () => socket.destroy()).on("error", () => {}).resume();
socket.on("close", () => console.log("done"));`;

const REASON_SHOWN = 200;
const KEEPS_CAPABILITIES = /^CapEff:\s*0*[1-9a-f]/m;

const CURE =
  process.platform === "linux"
    ? "use Linux 5.14 or later with Landlock switched on"
    : "grade on Linux, or in a Linux container";

function whyItFailed({ stderr, status }: Run): string {
  const [message = ""] = withPlainFailure(stderr).trim().split("\n");
  return message === "" ? `it ended with status ${status}` : message.slice(0, REASON_SHOWN);
}

/** Throws a `NoSandboxError` unless the sandbox holds on this machine. */
export async function probe(
  sandbox: Sandbox,
  workspace: Workspace,
  log: (line: string) => void,
): Promise<void> {
  let connections = 0;
  const server = createServer((socket) => {
    connections++;
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  async function tryToEscape(outside: string, folder: string): Promise<void> {
    const file = path.join(outside, "outside");
    const secret = randomUUID();
    writeFileSync(file, secret);
    const command = [process.execPath, "-e", PROGRAM, file, `${port}`];
    const launch = { command, folder, purpose: "build" } as const;
    const enclosure = { wrapper: [], sandbox, workspace, log };
    const run = await execute({
      launch,
      input: "",
      limits: TOOL_LIMITS,
      signals: [],
      ...enclosure,
    });

    const escapes = {
      "read a file outside": run.stdout.includes(secret),
      "write outside": readFileSync(file, "utf8") !== secret || readdirSync(outside).length > 1,
      "reach the network": connections > 0,
    };
    const [escape] = Object.entries(escapes).find(([, hasHappened]) => hasHappened) ?? [];
    if (escape !== undefined) throw new NoSandboxError(`a program in it could ${escape}`, CURE);
    if (run.status !== 0 || !run.stdout.trimEnd().endsWith("done")) {
      throw new NoSandboxError(`it cannot start a program (${whyItFailed(run)})`, CURE);
    }
    if (KEEPS_CAPABILITIES.test(run.stdout)) {
      throw new NoSandboxError(
        "a program in it keeps root's powers",
        "run the judge as an ordinary user, or install setpriv from util-linux",
      );
    }
  }
  try {
    await workspace.lend((outside) => workspace.lend((folder) => tryToEscape(outside, folder)));
  } finally {
    server.close();
  }
}
