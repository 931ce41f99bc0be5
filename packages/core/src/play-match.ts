import type { Level } from "./definition.js";
import type { PlayableGame } from "./game.js";
import type { Match } from "./match.js";
import type { Opponent } from "./opponents/opponent.js";
import type { View } from "./view.js";

/**
 * A level, an opponent of your own, or a function that answers a view with a typed move. The
 * function returns undefined to leave the game.
 */
export type Participant<Seen = PlayableGame> =
  | Opponent<Seen>
  | Level
  | ((view: View, refusal: string | undefined) => string | undefined | Promise<string | undefined>);

/** Plays a match to its end. Returns the winner, or undefined if a player left. */
export async function playMatch<G extends PlayableGame, Seen>(
  match: Match<G, Seen>,
  participants: readonly [Participant<NoInfer<Seen>>, Participant<NoInfer<Seen>>],
): Promise<0 | 1 | 2 | undefined> {
  let refusal: string | undefined;
  for (let seat = match.mover; seat !== undefined; seat = match.mover) {
    const participant = participants[seat === 1 ? 0 : 1];
    if (typeof participant !== "function") {
      match.play(match.decide(participant).move);
      continue;
    }
    const text = await participant(match.view(seat), refusal);
    if (text === undefined) return undefined;
    const parsed = match.parse(text);
    refusal = "reason" in parsed ? parsed.reason : undefined;
    if ("moves" in parsed) for (const move of parsed.moves) match.play(move);
  }
  return match.outcome?.winner;
}
