#!/usr/bin/env node
import { runJob } from "./failure.js";
import { monstersSession } from "./replay/monsters-session.js";
import { replay } from "./replay/replay.js";

// No stack trace is ever shown, and collecting one for each broken rule would dominate a replay.
Error.stackTraceLimit = 0;

const args = process.argv.slice(2);

// The usual call, with a file or with nothing, is answered without loading the argument parser.
if (
  args.length <= 1 &&
  !/^(-|(check|grade|init|verify|generate|explain|help)$)/.test(args[0] ?? "")
) {
  void runJob(() => replay(monstersSession, { file: args[0] }));
} else {
  void import("./program.js").then(({ runProgram }) => runProgram(args));
}
