/** What the judge prints for a script. Only the project's own reference solutions run. */
import { GameInputError } from "@games/core";
import { LineDecoder, TextInputError, type Line } from "@games/core/text";
import { GameDriver } from "@games/grid";
import { CommandInterpreter, narrateFight } from "@games/monsters";

export const LARGEST_SCRIPT = 2 ** 20;
/** Each `Report` prints every player, so a short script can print far more than a page can show. */
const LARGEST_OUTPUT = 4 * 2 ** 20;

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
    for (const remark of error === undefined ? notes : [error, ...notes])
      replay.remarks.push(`line ${line.number}: ${remark}`);
    if (fight) replay.fights.push({ line, told: narrateFight(fight) });
    if (exit) return;
  }
};

const boardGames: Exercise = (lines, replay) => {
  const driver = new GameDriver((text) => (replay.output += text));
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

function* linesOf(
  script: Uint8Array,
  encoding: string | undefined,
  replay: Replay,
): Iterable<Line> {
  const decoder = new LineDecoder(encoding);
  for (const read of [() => decoder.push(script), () => decoder.end()]) {
    for (const line of read()) {
      if (replay.output.length > LARGEST_OUTPUT)
        throw new RangeError(
          `line ${line.number}: the output is longer than this page shows; games-judge has no such limit`,
        );
      yield line;
    }
  }
}

/** Without an encoding, the script is UTF-8 or UTF-16. */
export function replayScript(run: Exercise, script: Uint8Array, encoding?: string): Replay {
  const replay: Replay = { output: "", remarks: [], fights: [] };
  try {
    if (script.length > LARGEST_SCRIPT)
      throw new RangeError("the script is larger than 1 MiB; games-judge takes any size");
    run(linesOf(script, encoding, replay), replay);
  } catch (error) {
    if (!(error instanceof TextInputError || error instanceof RangeError)) throw error;
    const isUndecodable = error instanceof TextInputError && error.code === "undecodable";
    replay.remarks.push(
      error.message + (isUndecodable ? "; choose the file's encoding above" : ""),
    );
  }
  return replay;
}
