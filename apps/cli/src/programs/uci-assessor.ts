import { Match, type Assessment } from "@games/core";
import { quote } from "@games/core/text";
import { ChildProgram } from "./child-program.js";
import type { ProgramFlags } from "./flags.js";
import { engineOptions, UciSession, USUAL_MOVE_MS, type UciResult } from "./uci-session.js";

/** A lead of this many centipawns gives an estimate of 0.5, as it does in the built-in engine. */
const CLEAR_LEAD = 150;

function prospectsOf({ score }: UciResult): Pick<Assessment, "proven" | "score" | "estimate"> {
  if (!score) return {};
  const { unit, value } = score;
  if (unit === "cp") return { score: value, estimate: value / (Math.abs(value) + CLEAR_LEAD) };
  return { proven: { outcome: value > 0 ? "win" : "loss", moves: Math.abs(value) } };
}

/** An outside engine's view of the first `count` positions of a game. */
export async function assessWithEngine(
  saved: Match,
  count: number,
  command: string,
  flags: ProgramFlags,
  onEach: () => void,
): Promise<Assessment[]> {
  const { definition, record } = saved;
  if (!definition.uciPosition) throw new Error(`UCI engines do not play ${definition.title}`);
  const options = engineOptions(command);
  const { name } = options;
  const program = new ChildProgram(options);
  const session = new UciSession(program, name, flags);
  const moveMs = flags.moveTime ?? USUAL_MOVE_MS;
  const match = Match.resume(definition, { ...record, moves: [], ending: undefined });
  const { game } = match;
  const assessments: Assessment[] = [];
  try {
    for (let ply = 0; ply < count; ply++) {
      const position = definition.uciPosition(game);
      const result = await session.search(position, `go movetime ${moveMs}`, moveMs);
      const parsed = match.parse(result.move);
      const [move] = "moves" in parsed ? parsed.moves : [];
      if (move === undefined) {
        throw new Error(`${name} answered ${quote(result.move)}, which is not a legal move`);
      }
      const text = definition.notation.format(game, move);
      assessments.push({ move, text, seat: game.currentPlayer(), ...prospectsOf(result) });
      // No move has been played in the last position of an unfinished game.
      const played = record.moves[ply];
      if (played !== undefined) match.play(played);
      onEach();
    }
    return assessments;
  } finally {
    program.send("quit");
    await program.close();
  }
}
