import type { Session, Transcript } from "@games/core";
import type { FightAccount } from "./fight-account.js";
import { CommandInterpreter } from "./interpreter.js";

/** What a replay of the exam may be given beside its transcript. */
export interface MonstersSessionOptions {
  /** A new one by default. */
  readonly interpreter?: CommandInterpreter;
  /** Called with each fight, before the fight's line is printed. */
  readonly onFight?: (fight: FightAccount) => void;
}

/** Replays a script of the exam, a line at a time. */
export function monstersSession(
  transcript: Transcript,
  { interpreter = new CommandInterpreter(), onFight }: MonstersSessionOptions = {},
): Session {
  return {
    feed(line) {
      const { output, error, notes, fight, exit } = interpreter.execute(line);
      if (fight) onFight?.(fight);
      if (output !== undefined) transcript.print(`${output}\n`);
      if (error !== undefined) transcript.error(error);
      for (const note of notes) transcript.note(note);
      return !exit;
    },
  };
}
