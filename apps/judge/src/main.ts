#!/usr/bin/env node
import { monstersSession } from "@games/monsters";
import { COMMAND_NAMES } from "./command-names.js";
import { runJob } from "./failure.js";
import { replay } from "./replay/replay.js";

// Collect no stack traces. A replay throws an error for each broken rule, and their traces would
// take most of its time. --verbose switches them on again.
Error.stackTraceLimit = 0;

const args = process.argv.slice(2);

const isFlagOrCommand = (arg: string): boolean =>
  arg.startsWith("-") || COMMAND_NAMES.includes(arg);
const isPlainReplay = args.length <= 1 && !args.some(isFlagOrCommand);

// The usual call, with a file or with nothing, is answered without loading the argument parser.
if (isPlainReplay) {
  void runJob(() => replay(monstersSession, { file: args[0] }));
} else {
  void import("./program.js").then(({ runProgram }) => runProgram(args));
}
