/** The results of the finished games, as lines of text. */
import { Match, type GameRecord, type Outcome } from "@games/core";
import { reasonOf } from "@games/core/text";
import { addUp, GAME_IDS, loadBuiltInGame, rate, type Statistics } from "@games/table";
import { countedSeat, describeRating } from "@games/table/internal";
import { listSaves } from "./folders.js";
import { readRecord } from "./read.js";

interface Counted {
  readonly record: GameRecord;
  readonly outcome: Outcome;
}

const GAME_WIDTH = 16;
const NARROWEST_OPPONENT = 8;
const COUNT_WIDTH = 7;
const HINTED_WIDTH = 17;

const EARLY_ENDINGS = [
  ["resignation", "by resignation"],
  ["agreement", "by agreement"],
  ["time", "on time"],
] as const;

/** A saved game may lack its `ending`. Its moves then tell how it ended. */
async function outcomeOf(record: GameRecord): Promise<Outcome | undefined> {
  const { game, moves, ending } = record;
  if (ending?.after === moves.length) return ending;
  return Match.resume(await loadBuiltInGame(game), record).outcome;
}

/**
 * A game from a module is not counted: its rules and levels may change from one day to the next.
 */
async function readCounted(file: string): Promise<Counted | undefined> {
  const record = readRecord(file);
  if (!GAME_IDS.includes(record.game)) return undefined;
  const outcome = await outcomeOf(record);
  if (!outcome || countedSeat(record) === undefined) return undefined;
  return { record, outcome };
}

async function describeRows({ rows }: Statistics): Promise<string[]> {
  const width = Math.max(NARROWEST_OPPONENT, ...rows.map(({ opponent }) => opponent.length));
  const showsHints = rows.some(({ wonWithHints }) => wonWithHints > 0);
  const lineOf = (
    game: string,
    opponent: string,
    counts: (string | number)[],
    hinted: string,
  ): string => {
    const columns = [game.padEnd(GAME_WIDTH), opponent.padEnd(width)];
    for (const count of counts) columns.push(`${count}`.padStart(COUNT_WIDTH));
    if (showsHints) columns.push(hinted.padStart(HINTED_WIDTH));
    return columns.join("");
  };
  const lines = [lineOf("Game", "Against", ["Won", "Drawn", "Lost"], "Won with hints")];
  for (const { game, opponent, won, drawn, lost, wonWithHints } of rows) {
    const { title } = await loadBuiltInGame(game);
    lines.push(lineOf(title, opponent, [won, drawn, lost], `${wonWithHints}`));
  }
  return lines;
}

async function describeRatings(games: readonly Counted[]): Promise<string[]> {
  const records = games.map(({ record }) => record);
  const lines: string[] = [];
  for (const id of GAME_IDS.filter((each) => records.some(({ game }) => game === each))) {
    const definition = await loadBuiltInGame(id);
    const rating = rate(definition, records);
    if (rating) lines.push(`${definition.title}: ${describeRating(rating)}`);
  }
  return lines;
}

function describeEndings({ endings }: Statistics): string[] {
  const parts = EARLY_ENDINGS.flatMap(([by, words]) =>
    endings[by] ? [`${endings[by]} ${words}`] : [],
  );
  return parts.length > 0 ? [`Ended early: ${parts.join(", ")}.`] : [];
}

/** `leftOut` has a line for each file that could not be read. */
export async function describeStatistics(): Promise<{ lines: string[]; leftOut: string[] }> {
  const leftOut: string[] = [];
  const files = listSaves("finished");
  const games: Counted[] = [];
  for (const file of files) {
    try {
      const counted = await readCounted(file);
      if (counted) games.push(counted);
    } catch (error) {
      leftOut.push(`Left out ${file}: ${reasonOf(error)}`);
    }
  }

  const statistics = addUp(games);
  const lines =
    games.length === 0
      ? ["No finished games against the computer yet."]
      : await describeRows(statistics);
  lines.push(...describeEndings(statistics), ...(await describeRatings(games)));
  const uncounted = files.length - games.length;
  if (uncounted > 0) {
    lines.push(
      `Not counted: ${uncounted} assisted, from a module, or not one person against the computer.`,
    );
  }
  return { lines, leftOut };
}
