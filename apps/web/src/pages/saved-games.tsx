/** The games that this browser keeps. */
import type { AnyDefinition, GameRecord } from "@games/core";
import { describeSavedGame, labelOf, onlyHuman } from "@games/table/internal";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useRedraw } from "../parts/hooks.js";
import { OpenFile } from "../parts/open-file.js";
import { deleteSaved, listSaved, type SavedGame } from "../ports/saved-games.js";
import { GAME_CARDS, GAMES } from "../ports/site-games.js";
import { watchOtherTabs } from "../ports/storage.js";

const SHOWN_AT_FIRST = 5;

/** "move 12", "a draw" or "Ann won". Only an unfinished game needs its rules to be loaded. */
function useStateOf(record: GameRecord, playedAt: number): string {
  const [definition, setDefinition] = useState<AnyDefinition>();
  useEffect(() => {
    if (!record.ending) GAMES.load(record.game).then(setDefinition, () => undefined);
  }, [playedAt]);
  return useMemo(() => describeSavedGame(record, definition), [playedAt, definition]);
}

function SavedRow({
  saved: { id, record, playedAt },
  redraw,
}: {
  saved: SavedGame;
  redraw: () => void;
}): JSX.Element {
  const named = { ...record, you: onlyHuman(record) };
  const title = GAME_CARDS.find((card) => card.id === record.game)?.title ?? record.game;
  const state = useStateOf(record, playedAt);
  const page = record.ending ? "review" : "play";
  const remove = (): void => {
    if (confirm(`Delete this game of ${title} for good?`)) deleteSaved(id);
    redraw();
  };
  return (
    <li>
      <span>
        <strong>{title}</strong> {labelOf(named, 1)} against {labelOf(named, 2)}
        <small>
          {new Date(playedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })},{" "}
          {state}
        </small>
      </span>
      <a class="button" href={`#/${page}/${id}`}>
        {record.ending ? "Review" : "Continue"}
      </a>
      <button class="quiet" onClick={remove}>
        Delete
      </button>
    </li>
  );
}

export function SavedGames(): JSX.Element {
  const redraw = useRedraw();
  const [showsAll, setShowsAll] = useState(false);
  useEffect(() => watchOtherTabs(redraw), []);
  // Sites on one host share their storage, so it may hold games that only another site can play.
  const games = listSaved().filter(
    ({ record }) => record.moves.length > 0 && GAMES.ids.includes(record.game),
  );
  const shown = showsAll ? games : games.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="panel saved">
      <h2>Your games</h2>
      {games.length === 0 && <p>Each game is kept in this browser as you play.</p>}
      <ul>
        {shown.map((saved) => (
          <SavedRow key={saved.id} saved={saved} redraw={redraw} />
        ))}
      </ul>
      {shown.length < games.length && (
        <button
          class="quiet"
          onClick={() => {
            setShowsAll(true);
          }}
        >
          Show all {games.length}
        </button>
      )}
      <OpenFile />
    </section>
  );
}
