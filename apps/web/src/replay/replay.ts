/** What the judge prints for a script. Only the project's own reference solutions run. */
import { shipListSession } from "@games/battleship";
import type { Session, Transcript } from "@games/core";
import { LineDecoder, TextInputError, type Line } from "@games/core/text";
import { labSession } from "@games/grid";
import {
  CommandInterpreter,
  monstersSession,
  narrateFight,
  type FightAccount,
} from "@games/monsters";

const MIB = 2 ** 20;
export const LARGEST_SCRIPT = MIB;
/** Each `Report` prints every player, so a short script can print far more than a page can show. */
const LARGEST_OUTPUT = 4 * MIB;

/** The page lists no more fights or remarks than this. */
export const MOST_LISTED = 200;

export interface Replay {
  output: string;
  /** What the judge says on its standard error. */
  readonly remarks: string[];
  /** The first fights, each worked out. */
  readonly fights: { readonly line: Line; readonly told: readonly string[] }[];
  fightCount: number;
}

export interface Exercise {
  /** As `games-judge --problem` takes it. */
  readonly id: string;
  readonly title: string;
  readonly example: string;
  start(transcript: Transcript, onFight: (fight: FightAccount) => void): Session;
}

export const EXERCISES: readonly Exercise[] = [
  {
    id: "monsters",
    title: "PlayersAndMonsters exam",
    example:
      "AddPlayer Beginner ann\nAddPlayer Advanced bob\nAddCard Trap pit\nAddPlayerCard ann pit\nFight ann bob\nReport\nExit\n",
    start: (transcript, onFight) =>
      monstersSession(transcript, {
        interpreter: new CommandInterpreter({ listsCards: true }),
        onFight,
      }),
  },
  {
    id: "board-games",
    title: "Board-game lab",
    example: "1\n00x\n10o\n01x\n11o\n02x\n",
    start: labSession,
  },
  {
    id: "ship-list",
    title: "ShipList homework",
    example:
      "add Sloop 2 0 0 across\nadd Dinghy 1 4 4 down\ngetShipCount\nhit 4 4\ncontainsShip 1 0\nallShipsSunk\nprint\n",
    start: shipListSession,
  },
];

/** A generator, so that the lines before an undecodable one are still replayed. */
function* decodeLines(script: Uint8Array, encoding: string | undefined): Iterable<Line> {
  const decoder = new LineDecoder(encoding);
  yield* decoder.push(script);
  yield* decoder.end();
}

function feedLines(exercise: Exercise, lines: Iterable<Line>, replay: Replay): void {
  let current: Line | undefined;
  const remark = (message: string): void => {
    replay.remarks.push(current ? `line ${current.number}: ${message}` : message);
  };
  const print = (text: string): void => {
    replay.output += text;
  };
  const session = exercise.start({ print, note: remark, error: remark }, (fight) => {
    replay.fightCount++;
    if (current && replay.fightCount <= MOST_LISTED) {
      replay.fights.push({ line: current, told: narrateFight(fight) });
    }
  });
  for (const line of lines) {
    current = line;
    if (replay.output.length > LARGEST_OUTPUT) {
      remark("the output is longer than this page shows; games-judge has no such limit");
      return;
    }
    if (!session.feed(line.text)) return;
  }
  current = undefined;
  session.end?.();
}

/** Without an encoding, the script is UTF-8 or UTF-16. */
export function replayScript(exercise: Exercise, script: Uint8Array, encoding?: string): Replay {
  const replay: Replay = { output: "", remarks: [], fights: [], fightCount: 0 };
  try {
    if (script.length > LARGEST_SCRIPT) {
      throw new RangeError("the script is larger than 1 MiB; games-judge takes any size");
    }
    feedLines(exercise, decodeLines(script, encoding), replay);
  } catch (error) {
    if (!(error instanceof TextInputError || error instanceof RangeError)) throw error;
    const isUndecodable = error instanceof TextInputError && error.code === "undecodable";
    const advice = isUndecodable ? "; choose the file's encoding above" : "";
    replay.remarks.push(error.message + advice);
  }
  return replay;
}
