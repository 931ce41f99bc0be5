import { Match } from "@games/core";
import { loadBuiltInGame } from "@games/table";
import type { JSX } from "preact";
import { ReviewView } from "../game/review-view.js";
import { Loaded } from "../parts/loaded.js";
import { openSaved } from "../ports/saved-games.js";

async function loadMatch(id: string): Promise<Match> {
  const { record } = openSaved(id);
  return Match.resume(await loadBuiltInGame(record.game), record);
}

export function SavedReviewPage({ id }: { id: string }): JSX.Element {
  return (
    <Loaded load={() => loadMatch(id)}>
      {(match) => (
        <ReviewView match={match}>
          <a class="button quiet" href={`#/play/${id}`}>
            Back to the game
          </a>
        </ReviewView>
      )}
    </Loaded>
  );
}
