import type { GameRecord, Outcome } from "@games/core";
import { reasonOf } from "@games/core/text";
import { addUp, countedSeat, GAME_IDS, loadBuiltInGame, type Statistics } from "@games/table";
import { complain, say } from "../io/output.js";
import { listSaves } from "../saves/folders.js";
import { readRecord } from "../saves/open.js";
import { Outcomes } from "../saves/outcomes.js";

interface Counted {
  readonly record: GameRecord;
  readonly outcome: Outcome;
}

const EARLY_ENDINGS = [
  ["resignation", "by resignation"],
  ["agreement", "by agreement"],
  ["time", "on time"],
] as const;

/** A game from a module is not counted: its rules and levels may change from one day to the next. */
async function readCounted(file: string, outcomes: Outcomes): Promise<Counted | undefined> {
  try {
    const record = readRecord(file);
    if (!GAME_IDS.includes(record.game)) return undefined;
    const outcome = await outcomes.of(record);
    return outcome && countedSeat(record) && { record, outcome };
  } catch (error) {
    complain(`Left out ${file}: ${reasonOf(error)}`);
    return undefined;
  }
}

async function showRows({ rows }: Statistics): Promise<void> {
  const width = Math.max(8, ...rows.map(({ opponent }) => opponent.length));
  const showsHints = rows.some(({ wonWithHints }) => wonWithHints > 0);
  const show = (
    game: string,
    opponent: string,
    counts: (string | number)[],
    hinted: string,
  ): void => {
    const columns = counts.map((count) => `${count}`.padStart(7)).join("");
    say(
      game.padEnd(16) + opponent.padEnd(width) + columns + (showsHints ? hinted.padStart(17) : ""),
    );
  };
  show("Game", "Against", ["Won", "Drawn", "Lost"], "Won with hints");
  for (const { game, opponent, won, drawn, lost, wonWithHints } of rows) {
    show((await loadBuiltInGame(game)).title, opponent, [won, drawn, lost], `${wonWithHints}`);
  }
}

function showEndings({ endings }: Statistics): void {
  const parts = EARLY_ENDINGS.flatMap(([by, words]) =>
    endings[by] ? [`${endings[by]} ${words}`] : [],
  );
  if (parts.length > 0) say(`Ended early: ${parts.join(", ")}.`);
}

export async function stats(): Promise<void> {
  const files = listSaves("finished");
  const outcomes = new Outcomes();
  const games: Counted[] = [];
  for (const file of files) {
    const counted = await readCounted(file, outcomes);
    if (counted) games.push(counted);
  }
  outcomes.keep();

  const statistics = addUp(games);
  if (games.length === 0) say("No finished games against the computer yet.");
  else await showRows(statistics);
  showEndings(statistics);
  const uncounted = files.length - games.length;
  if (uncounted > 0) {
    say(
      `Not counted: ${uncounted} assisted, from a module, or not one person against the computer.`,
    );
  }
}
