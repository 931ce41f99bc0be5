import type { Session, Transcript } from "@games/grader/authoring";
import { CommandInterpreter } from "@games/monsters";

export function monstersSession(transcript: Transcript): Session {
  const interpreter = new CommandInterpreter();
  return {
    feed(line) {
      const { output, error, notes, exit } = interpreter.execute(line);
      if (output !== undefined) transcript.print(`${output}\n`);
      if (error !== undefined) transcript.error(error);
      for (const note of notes) transcript.note(note);
      return !exit;
    },
  };
}
