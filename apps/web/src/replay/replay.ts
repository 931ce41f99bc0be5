/** What the judge prints for a script. Only the project's own reference solutions run. */
import { GameInputError } from "@games/core";
import { LineDecoder, TextInputError, type Line } from "@games/core/text";
import { GameDriver } from "@games/grid";
import { CommandInterpreter, narrateFight } from "@games/monsters";

const MIB = 2 ** 20;
export const LARGEST_SCRIPT = MIB;
/** Each `Report` prints every player, so a short script can print far more than a page can show. */
const LARGEST_OUTPUT = 4 * MIB;

export interface Replay {
  output: string;
  /** What the judge says on its standard error. */
  readonly remarks: string[];
  readonly fights: { readonly line: Line; readonly told: readonly string[] }[];
}

type Exercise = (lines: Iterable<Line>, replay: Replay) => void;

const monsters: Exercise = (lines, replay) => {
  const interpreter = new CommandInterpreter();
  for (const line of lines) {
    const { output, error, notes, fight, exit } = interpreter.execute(line.text);
    if (output !== undefined) replay.output += `${output}\n`;
    const remarks = error === undefined ? notes : [error, ...notes];
    for (const remark of remarks) replay.remarks.push(`line ${line.number}: ${remark}`);
    if (fight) replay.fights.push({ line, told: narrateFight(fight) });
    if (exit) return;
  }
};

const boardGames: Exercise = (lines, replay) => {
  const driver = new GameDriver((text) => {
    replay.output += text;
  });
  let place = "";
  try {
    driver.start();
    for (const { text, number } of lines) {
      place = `line ${number}: `;
      if (!driver.feed(text)) return;
    }
    place = "";
    driver.end();
  } catch (error) {
    if (!(error instanceof GameInputError)) throw error;
    replay.remarks.push(place + error.message);
  }
};

export const EXERCISES = [
  {
    title: "PlayersAndMonsters exam",
    run: monsters,
    example:
      "AddPlayer Beginner ann\nAddPlayer Advanced bob\nAddCard Trap pit\nAddPlayerCard ann pit\nFight ann bob\nReport\nExit\n",
  },
  { title: "Board-game lab", run: boardGames, example: "1\n00x\n10o\n01x\n11o\n02x\n" },
] as const;

/** A generator, so that the lines before an undecodable one are still replayed. */
function* decodeLines(script: Uint8Array, encoding: string | undefined): Iterable<Line> {
  const decoder = new LineDecoder(encoding);
  yield* decoder.push(script);
  yield* decoder.end();
}

/** Passes lines on until the replay has printed too much. */
function* whileOutputFits(lines: Iterable<Line>, replay: Replay): Iterable<Line> {
  for (const line of lines) {
    if (replay.output.length > LARGEST_OUTPUT) {
      throw new RangeError(
        `line ${line.number}: the output is longer than this page shows; games-judge has no such limit`,
      );
    }
    yield line;
  }
}

/** Without an encoding, the script is UTF-8 or UTF-16. */
export function replayScript(run: Exercise, script: Uint8Array, encoding?: string): Replay {
  const replay: Replay = { output: "", remarks: [], fights: [] };
  try {
    if (script.length > LARGEST_SCRIPT) {
      throw new RangeError("the script is larger than 1 MiB; games-judge takes any size");
    }
    const lines = decodeLines(script, encoding);
    run(whileOutputFits(lines, replay), replay);
  } catch (error) {
    if (!(error instanceof TextInputError || error instanceof RangeError)) throw error;
    const isUndecodable = error instanceof TextInputError && error.code === "undecodable";
    const advice = isUndecodable ? "; choose the file's encoding above" : "";
    replay.remarks.push(error.message + advice);
  }
  return replay;
}
