/** What the first page offers a player who has come back: a rating, an opponent and practice. */
import { rate, type Rating } from "@games/table";
import { suggestedLabel } from "@games/table/internal";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listSaved } from "../ports/saved-games.js";
import { GAMES } from "../ports/site-games.js";

interface RatedGame {
  readonly id: string;
  readonly title: string;
  readonly rating: Rating;
}

/** The last played first. Only the games that have been played are loaded. */
async function listRated(): Promise<RatedGame[]> {
  const finished = listSaved().flatMap(({ record }) => (record.ending ? [record] : []));
  const played = new Set(finished.map(({ game }) => game));
  // The browser may keep games of a module that this site no longer has.
  const known = [...played].filter((id) => GAMES.ids.includes(id));
  const definitions = await Promise.all(known.map(GAMES.load));
  return definitions.flatMap((definition) => {
    const rating = rate(definition, finished);
    return rating ? [{ id: definition.id, title: definition.title, rating }] : [];
  });
}

export function NextSteps(): JSX.Element {
  const [games, setGames] = useState<RatedGame[]>([]);
  useEffect(() => {
    listRated().then(setGames, () => undefined);
  }, []);
  return (
    <section class="panel next-steps">
      <h2>Get better</h2>
      {games.length === 0 && (
        <p>
          Finish a game against the computer, with no hint and no undo, to get a rating.{" "}
          <a href="#/practice">Puzzles</a> are made from your own mistakes.
        </p>
      )}
      <ul>
        {games.map(({ id, title, rating }) => (
          <li key={id}>
            <span>
              <strong>{title}</strong> rating {rating.points}
              <small>from {rating.games === 1 ? "1 game" : `${rating.games} games`}</small>
            </span>
            <a class="button" href={`#/new/${id}/${rating.suggested}`}>
              Play {suggestedLabel(rating)}
            </a>
            <a class="button quiet" href={`#/practice/${id}`}>
              Practise
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
