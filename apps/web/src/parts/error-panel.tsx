import { reasonOf } from "@games/core/text";
import { capitalise } from "@games/table/internal";
import type { JSX } from "preact";
import { isFromOwnGame } from "../ports/site-games.js";
import { useTitle } from "./hooks.js";

export function ErrorPanel({ error }: { error: unknown }): JSX.Element {
  useTitle("That did not work");
  return (
    <section class="narrow panel" role="alert">
      <h1>That did not work</h1>
      {isFromOwnGame(error) ? (
        <p>
          The game's own code has a fault: {reasonOf(error)}. If you wrote it, make the same moves
          in <code>games play</code>, which names the line.
        </p>
      ) : (
        <p>{capitalise(reasonOf(error))}.</p>
      )}
      <div class="buttons">
        <button
          class="primary"
          onClick={() => {
            location.reload();
          }}
        >
          Try again
        </button>
        <a class="button" href="#/">
          All games
        </a>
      </div>
    </section>
  );
}
