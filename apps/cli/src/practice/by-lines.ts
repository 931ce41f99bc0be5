/** Practice by typed lines: the mode for pipes and screen readers. */
import { drawView } from "@games/core";
import { describeHelp, listLegalMoves, type Practice, type Snapshot } from "@games/table";
import { wordOf } from "@games/table/internal";
import { reportBadInput, say, write } from "../io/output.js";
import type { Prompter } from "../io/prompter.js";
import { openPractice } from "./open.js";

/** False when the person leaves. */
async function askForMove(
  practice: Practice,
  { turn }: Snapshot,
  prompter: Prompter,
): Promise<boolean> {
  while (practice.stage === "asking") {
    const line = await prompter.ask("Your move, or hint to give up: ");
    const word = line === undefined ? "quit" : wordOf(line, turn);
    if (word === "quit") return false;
    if (word === "hint") await practice.giveUp();
    else if (word === "moves" && turn) say(listLegalMoves(turn));
    else if (word === "help" && turn) say(describeHelp(turn));
    else if (line?.trim()) {
      const refusal = await practice.answer(line);
      const report = prompter.interactive ? say : reportBadInput;
      if (refusal !== undefined) report(refusal);
    }
  }
  return true;
}

async function setPuzzles(practice: Practice, prompter: Prompter): Promise<void> {
  say("Practice. Type quit to leave.");
  while (true) {
    if (prompter.interactive) say("Looking for a position...");
    await practice.next();
    const snapshot = practice.snapshot();
    if (practice.stage === "over" || !snapshot) break;
    say();
    write(drawView(snapshot.view, process.stdout.columns));
    say(practice.caption.join(" "));
    if (!(await askForMove(practice, snapshot, prompter))) return;
    say(practice.caption.join(" "));
  }
  say(practice.caption.join(" "));
}

export async function practiseByLines(prompter: Prompter, game?: string): Promise<void> {
  const opened = openPractice(game);
  const { practice } = opened;
  try {
    await setPuzzles(practice, prompter);
  } finally {
    await opened.close();
  }
  if (practice.score !== undefined) say(`${practice.score}.`);
}
