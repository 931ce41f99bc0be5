import { Match, type Assessment } from "@games/core";
import { quote } from "@games/core/text";
import { ChildProgram } from "./child-program.js";
import { quoteCommand } from "./command.js";
import type { ProgramFlags } from "./settings.js";
import { UciSession, USUAL_MOVE_MS, type UciResult } from "./uci-session.js";

/** In hundredths of a pawn, the lead that is an estimate of one half. The built-in engine has the same. */
const CLEAR_LEAD = 150;

function prospectsOf({ score }: UciResult): Pick<Assessment, "proven" | "estimate"> {
  if (!score) return {};
  const { unit, value } = score;
  if (unit === "cp") return { estimate: value / (Math.abs(value) + CLEAR_LEAD) };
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
  const name = `the engine ${quoteCommand(command)}`;
  const program = new ChildProgram({ name, command, mayChatter: true });
  const session = new UciSession(program, name, flags);
  const moveMs = flags.moveTime ?? USUAL_MOVE_MS;
  const match = Match.resume(definition, { ...record, moves: [], ending: undefined });
  const { game } = match;
  const assessments: Assessment[] = [];
  try {
    for (const played of [...record.moves, undefined].slice(0, count)) {
      const result = await session.search(
        definition.uciPosition(game),
        `go movetime ${moveMs}`,
        moveMs,
      );
      const parsed = match.parse(result.move);
      const [move] = "moves" in parsed ? parsed.moves : [];
      if (move === undefined)
        throw new Error(`${name} answered ${quote(result.move)}, which is not a legal move`);
      const text = definition.notation.format(game, move);
      assessments.push({ move, text, seat: game.currentPlayer(), ...prospectsOf(result) });
      if (played !== undefined) match.play(played);
      onEach();
    }
    return assessments;
  } finally {
    program.send("quit");
    await program.close();
  }
}
