import { Practice } from "@games/table";
import { time } from "../io/time.js";
import { progressFile } from "../saves/practice.js";
import { readSaves } from "../saves/read.js";
import { ThreadAnalyst } from "../workers/analyst.js";

export interface OpenPractice {
  readonly practice: Practice;
  /** Ends its threads. */
  close(): Promise<void>;
}

/** On the saved games of one built-in game, or of all. */
export function openPractice(game?: string): OpenPractice {
  const tutor = new ThreadAnalyst();
  const saved = readSaves("finished", "unfinished");
  const practice = new Practice(saved, { tutor, store: progressFile(), time }, game);
  return { practice, close: () => tutor.close() };
}
