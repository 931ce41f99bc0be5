import type { Match } from "@games/core";
import type { JSX } from "preact";
import { ReviewView } from "../game/review-view.js";
import { Loaded } from "../parts/loaded.js";
import { loadMatch } from "../ports/load-match.js";
import { openSaved } from "../ports/saved-games.js";

async function loadSaved(id: string): Promise<Match> {
  const { record } = openSaved(id);
  return loadMatch(record);
}

export function SavedReviewPage({ id }: { id: string }): JSX.Element {
  return (
    <Loaded load={() => loadSaved(id)}>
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
