import { programOf } from "@games/table/internal";
import { Bot } from "./bot.js";
import type { ProgramPlayer } from "./program-player.js";
import type { ProgramFlags } from "./flags.js";
import { UciEngine } from "./uci-engine.js";

/**
 * The player for a label that names a program. The label must come from the command line, and
 * never from a file. Its process starts with its first game.
 */
export function seatProgram(
  label: string,
  flags: ProgramFlags,
  showStderr: (text: string) => void,
): ProgramPlayer | undefined {
  const program = programOf(label);
  if (!program) return undefined;
  const { protocol, command } = program;
  return protocol === "bot"
    ? new Bot(command, flags.moveTime, showStderr)
    : new UciEngine(command, flags);
}
