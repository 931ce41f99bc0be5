/** Opening a game from a file. */
import { reasonOf } from "@games/core/text";
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { openGameFile } from "../ports/files.js";
import { addSaved } from "../ports/saved-games.js";

export function OpenFile(): JSX.Element {
  const [warning, setWarning] = useState("");
  const [waiting, setWaiting] = useState<{ file: File; count: number }>();

  /** Without an index, it waits for a choice among several games, or for a note to be read. */
  async function open(file: File, index?: number): Promise<void> {
    try {
      const { record, count, note, isToReview } = await openGameFile(file, index ?? 1);
      const advice = "If a name looks wrong, save the file as UTF-8 and open it again.";
      setWarning(note === undefined ? "" : `${file.name}: ${note}. ${advice}`);
      if (index === undefined && (count > 1 || note !== undefined)) {
        setWaiting({ file, count });
        return;
      }
      const id = addSaved(record);
      location.hash = isToReview ? `#/review/${id}` : `#/play/${id}`;
    } catch (error) {
      setWarning(reasonOf(error));
    }
  }
  const onChoose = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    setWaiting(undefined);
    if (file) void open(file);
  };
  const onSubmit = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const index = Number(new FormData(event.currentTarget).get("index") ?? 1);
    if (waiting) void open(waiting.file, index);
  };
  return (
    <>
      <label class="button file-button">
        Open a saved game, PGN or PDN
        <input type="file" class="unseen" onChange={onChoose} />
      </label>
      {waiting && (
        <form class="buttons" onSubmit={onSubmit}>
          {waiting.count > 1 && (
            <label>
              Which of its {waiting.count} games?{" "}
              <input
                name="index"
                type="number"
                min="1"
                max={waiting.count}
                defaultValue="1"
                required
              />
            </label>
          )}
          <button>Open</button>
        </form>
      )}
      <p class="warning" role="alert">
        {warning}
      </p>
    </>
  );
}
