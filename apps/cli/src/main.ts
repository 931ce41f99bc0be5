#!/usr/bin/env node
import { constants } from "node:os";
import { reasonOf } from "@games/core/text";
import { CommanderError } from "commander";
import { placeInModule } from "./catalog.js";
import { sayOnStderr } from "./io/output.js";
import { createProgram } from "./program.js";

const FAILURE_STATUS = 2;
/** As in a shell, the status after a signal is this plus the signal's number. */
const SIGNAL_STATUS = 128;

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // The reader has closed the pipe, as `head` does. That is not an error.
    if (error.code === "EPIPE") process.exit();
    if (stream === process.stdout) {
      sayOnStderr(`games: cannot write the output: ${reasonOf(error)}`);
    }
    process.exit(FAILURE_STATUS);
  });
}

// Exit on a signal, so that the exit handlers run. They restore the terminal and end the engines.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
  process.on(signal, () => process.exit(SIGNAL_STATUS + constants.signals[signal]));
}

try {
  const args = process.argv.slice(2);
  const program = await createProgram(args);
  await program.parseAsync(args, { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed its message already. It also throws after --help, with status 0.
    process.exitCode = error.exitCode === 0 ? 0 : FAILURE_STATUS;
  } else {
    const place = placeInModule(error);
    sayOnStderr(`games: ${reasonOf(error)}${place === undefined ? "" : ` (at ${place})`}`);
    process.exitCode = FAILURE_STATUS;
  }
}
