/**
 * On Linux the launcher stops a program at each access that the policy does not allow, and asks the
 * grader. So the grader learns what to explain, and can grant the few things that no policy can
 * name.
 */
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import { orUndefined } from "../../support/errors.js";
import type { Denial } from "../launch.js";

/** One line from the launcher. */
interface Request {
  readonly state?: "query" | "info";
  readonly query_id?: string;
  readonly operation?: Denial["access"];
  readonly syscall?: string;
  /** With every link followed. */
  readonly path?: string;
  /** As the program wrote it. */
  readonly requested_path?: string;
  /** A network address. */
  readonly target?: string;
  readonly process?: { readonly pid: number };
}

const DENIALS_KEPT = 3;
/** What a process may read about itself. .NET does not start without its own memory map. */
const ABOUT_ITSELF = ["maps", "stat", "statm", "status", "cgroup", "mountinfo", "cmdline"];
/** Runtimes try these by themselves, and do well without them. */
const ROUTINE =
  /^\/(proc|sys|dev\/tty|tmp$|tmp\/hsperfdata_|etc\/(hosts?\b|resolv\.conf|ssl\/|pki\/))/;

function isGranted(request: Request, streams: readonly string[]): boolean {
  const { syscall = "", operation, path = "" } = request;
  // Only `open` calls are granted. If a program could replace its output file with a link, the
  // grader would follow that link and read any file for it.
  if (!syscall.startsWith("open")) return false;
  if (streams.includes(path)) return true;
  const own = ABOUT_ITSELF.map((name) => `/proc/${request.process?.pid}/${name}`);
  return operation === "read" && own.includes(path);
}

/**
 * Answers the launcher's questions until the program ends. The returned list starts empty, and the
 * first few denials are added to it as they happen. `streams` are the files behind /dev/stdin,
 * /dev/stdout and /dev/stderr.
 */
export function answerRequests(socket: Duplex, streams: readonly string[]): Denial[] {
  const denials: Denial[] = [];
  function answer(line: string): void {
    const request = orUndefined(() => JSON.parse(line) as Request);
    if (request?.state !== "query" || !request.operation) return;
    const action = isGranted(request, streams) ? "allow" : "deny";
    socket.write(`${JSON.stringify({ query_id: request.query_id, action })}\n`);
    if (action === "allow" || ROUTINE.test(request.path ?? "")) return;
    const target = request.requested_path ?? request.target ?? "";
    const isNew = !denials.some((denial) => denial.target === target);
    if (isNew && denials.length < DENIALS_KEPT) denials.push({ access: request.operation, target });
  }
  // The launcher may be ended at any moment, even before it reads an answer.
  const ignore = (): void => undefined;
  socket.on("error", ignore);
  createInterface({ input: socket }).on("error", ignore).on("line", answer);
  return denials;
}
