import { LEVELS } from "@games/core";
import { quote, reasonOf } from "@games/core/text";
import { GAME_IDS } from "../catalog.js";
import { complain, say } from "../io/output.js";
import { listSaves } from "../saves/folders.js";
import { countedAs } from "../saves/history.js";
import { openSave, readRecord } from "../saves/open.js";

interface Row {
  readonly game: string;
  readonly opponent: string;
  won: number;
  drawn: number;
  lost: number;
}

/** A game from a module cannot be replayed without it. A damaged file is left for `openSave` to name. */
function isFromModule(file: string): boolean {
  try {
    return !GAME_IDS.includes(readRecord(file).game);
  } catch {
    return false;
  }
}

export async function stats(): Promise<void> {
  const rows = new Map<string, Row>();
  let uncounted = 0;
  for (const file of listSaves("finished")) {
    const opened = isFromModule(file)
      ? undefined
      : await openSave(file).catch((error: unknown) => {
          complain(`Left out ${reasonOf(error)}`);
        });
    const counted = opened && countedAs(opened.match);
    if (!opened || !counted) {
      uncounted++;
      continue;
    }
    const { definition, game } = opened.match;
    const key = `${definition.id} ${counted.opponent}`;
    const row = rows.get(key) ?? {
      game: definition.title,
      opponent: quote(counted.opponent).slice(1, -1),
      won: 0,
      drawn: 0,
      lost: 0,
    };
    rows.set(key, row);
    const winner = game.determineWinner();
    if (winner === 0) row.drawn++;
    else row[winner === counted.seat ? "won" : "lost"]++;
  }

  const rank = ({ opponent }: Row): number => LEVELS.findIndex((level) => level === opponent);
  const sorted = [...rows.values()].sort(
    (a, b) => a.game.localeCompare(b.game) || rank(a) - rank(b),
  );
  if (sorted.length === 0) say("No finished games against the computer yet.");
  else {
    const width = Math.max(8, ...sorted.map(({ opponent }) => opponent.length));
    for (const { game, opponent, won, drawn, lost } of [
      { game: "Game", opponent: "Against", won: "Won", drawn: "Drawn", lost: "Lost" },
      ...sorted,
    ]) {
      say(
        game.padEnd(16) +
          opponent.padEnd(width) +
          [won, drawn, lost].map((count) => `${count}`.padStart(7)).join(""),
      );
    }
  }
  if (uncounted > 0)
    say(
      `Not counted: ${uncounted} assisted, from a module, or not one person against the computer.`,
    );
}
