/** Opening a game from a file. */
import { reasonOf } from "@games/core/text";
import { listGamesIn } from "@games/table/internal";
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { bytesOf, openInPage, type OpenedFile } from "../ports/files.js";
import { addOpened } from "../ports/saved-games.js";
import { GAMES } from "../ports/site-games.js";
import { GameChooser } from "./game-chooser.js";

interface Collection {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly headings: readonly string[];
}

function show({ record, isToReview }: OpenedFile): void {
  const { id, record: kept } = addOpened(record);
  location.hash = isToReview || kept.ending ? `#/review/${id}` : `#/play/${id}`;
}

export function OpenFile(): JSX.Element {
  const [warning, setWarning] = useState("");
  const [collection, setCollection] = useState<Collection>();
  /** A game that waits until its notes have been read. */
  const [noted, setNoted] = useState<OpenedFile>();

  async function open(name: string, bytes: Uint8Array, index: number): Promise<void> {
    const opened = await openInPage(bytes, name, index);
    setWarning(opened.notes.join(" "));
    if (opened.notes.length > 0) setNoted(opened);
    else show(opened);
  }
  async function read(file: File): Promise<void> {
    const { name } = file;
    const bytes = await bytesOf(file);
    const headings = await listGamesIn(bytes, { fileName: name, catalog: GAMES });
    if (headings.length > 1) setCollection({ name, bytes, headings });
    else await open(name, bytes, 1);
  }
  function attempt(name: string, opening: Promise<void>): void {
    setNoted(undefined);
    setWarning("");
    opening.catch((error: unknown) => {
      setWarning(`${name}: ${reasonOf(error)}`);
    });
  }
  const onChoose = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    setCollection(undefined);
    if (file) attempt(file.name, read(file));
  };
  return (
    <>
      <label class="button file-button">
        Open a saved game, PGN or PDN
        <input type="file" class="unseen" onChange={onChoose} />
      </label>
      {collection && !noted && (
        <GameChooser
          headings={collection.headings}
          onChoose={(index) => {
            attempt(collection.name, open(collection.name, collection.bytes, index));
          }}
        />
      )}
      <p class="warning" role="alert">
        {warning}
      </p>
      {noted && (
        <button
          class="primary"
          onClick={() => {
            show(noted);
          }}
        >
          Open
        </button>
      )}
    </>
  );
}
