/** What a typed line does in line-by-line play, at a local table or a remote one. */
import {
  describeHelp,
  describeRules,
  describeWords,
  type HotSeat,
  type Request,
  type Snapshot,
} from "@games/table";
import { requestOf } from "@games/table/internal";
import { say } from "../io/output.js";

/** What is left for the caller, which knows how to wait for the table and to show the board. */
export type Step =
  Extract<Request, { kind: "act" }> | { readonly kind: "hint" | "flipped" | "quit" | "done" };

function helpOn(snapshot: Snapshot): string[] {
  const { turn, connection } = snapshot;
  const moving = turn ? [describeHelp(turn)] : [];
  return [...describeRules(snapshot), ...moving, ...describeWords(connection !== undefined)];
}

/** Prints whatever the line asks to see. The snapshot is the one that the line was typed for. */
export function takeLine(line: string, snapshot: Snapshot, hotSeat: HotSeat): Step {
  const request = requestOf(line, snapshot, "plain");
  if (request.kind === "act") return request;
  if (request.kind === "hint" || request.kind === "quit") return { kind: request.kind };
  if (request.kind === "flip" && hotSeat.flip()) return { kind: "flipped" };
  if (request.kind === "flip") say("This board has only one way up.");
  if (request.kind === "list") say(request.lines.join("\n"));
  if (request.kind === "refuse") say(request.reason);
  if (request.kind === "help") say(helpOn(snapshot).join("\n"));
  return { kind: "done" };
}
