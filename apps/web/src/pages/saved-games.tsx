/** The games that this browser keeps, and opening one from a file. */
import { reasonOf } from "@games/core/text";
import { labelOf, onlyHuman } from "@games/table";
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { GAME_CARDS } from "../game-cards.js";
import { useRedraw } from "../parts/hooks.js";
import { openGameFile } from "../ports/files.js";
import { addSaved, deleteSaved, listSaved, type SavedGame } from "../ports/saved-games.js";

const SHOWN_AT_FIRST = 5;

function SavedRow({
  saved: { id, record, playedAt },
  redraw,
}: {
  saved: SavedGame;
  redraw: () => void;
}): JSX.Element {
  const named = { ...record, you: onlyHuman(record) };
  const title = GAME_CARDS.find((card) => card.id === record.game)?.title ?? record.game;
  const winner = record.ending?.winner;
  const state =
    winner === undefined
      ? `move ${record.moves.length + 1}`
      : winner === 0
        ? "a draw"
        : `${labelOf(named, winner)} won`;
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
      <a class="button" href={`#/${record.ending ? "review" : "play"}/${id}`}>
        {record.ending ? "Review" : "Continue"}
      </a>
      <button class="quiet" onClick={remove}>
        Delete
      </button>
    </li>
  );
}

function OpenFile(): JSX.Element {
  const [complaint, setComplaint] = useState("");
  const [several, setSeveral] = useState<{ file: File; count: number }>();

  /** Without an index, a file of several games first asks which. */
  async function open(file: File, index?: number): Promise<void> {
    try {
      const { record, count, isToReview } = await openGameFile(file, index ?? 1);
      setComplaint("");
      if (count > 1 && index === undefined) setSeveral({ file, count });
      else location.hash = `#/${isToReview ? "review" : "play"}/${addSaved(record)}`;
    } catch (error) {
      setComplaint(reasonOf(error));
    }
  }
  const onChoose = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    setSeveral(undefined);
    if (file) void open(file);
  };
  const onSubmit = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (several) void open(several.file, Number(new FormData(event.currentTarget).get("index")));
  };
  return (
    <>
      <label class="button file-button">
        Open a saved game, PGN or PDN
        <input type="file" class="unseen" onChange={onChoose} />
      </label>
      {several && (
        <form class="buttons" onSubmit={onSubmit}>
          <label>
            Which of its {several.count} games?{" "}
            <input
              name="index"
              type="number"
              min="1"
              max={several.count}
              defaultValue="1"
              required
            />
          </label>
          <button>Open</button>
        </form>
      )}
      <p class="warning" role="alert">
        {complaint}
      </p>
    </>
  );
}

export function SavedGames(): JSX.Element {
  const redraw = useRedraw();
  const [showsAll, setShowsAll] = useState(false);
  const games = listSaved().filter(({ record }) => record.moves.length > 0);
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
