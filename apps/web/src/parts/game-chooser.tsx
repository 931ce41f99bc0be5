/** Choosing one of a file's games. */
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";

/** A longer list gets a box to search it. */
const FEW_GAMES = 20;
const MOST_LISTED = 500;

interface GameChooserProps {
  /** A line on each game. */
  readonly headings: readonly string[];
  /** Gets the game's number, from 1. */
  readonly onChoose: (index: number) => void;
}

export function GameChooser({ headings, onChoose }: GameChooserProps): JSX.Element {
  const [wanted, setWanted] = useState("");
  const found = headings
    .map((heading, at) => ({ index: at + 1, label: `${at + 1}. ${heading}` }))
    .filter(({ label }) => label.toLowerCase().includes(wanted.trim().toLowerCase()));
  const onSubmit = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onChoose(Number(new FormData(event.currentTarget).get("index")));
  };
  return (
    <form class="game-chooser" onSubmit={onSubmit}>
      {headings.length > FEW_GAMES && (
        <label class="question">
          Search by name, date or number
          <input
            type="search"
            onInput={({ currentTarget }) => {
              setWanted(currentTarget.value);
            }}
          />
        </label>
      )}
      <label class="question">
        Which of its {headings.length} games?
        <select name="index" required>
          {found.slice(0, MOST_LISTED).map(({ index, label }) => (
            <option key={index} value={index}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {found.length > MOST_LISTED && (
        <small>The first {MOST_LISTED} are listed. Search for a later one.</small>
      )}
      <button class="primary">Open</button>
    </form>
  );
}
