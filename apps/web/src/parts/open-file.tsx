/** Opening a game from a file. */
import { reasonOf } from "@games/core/text";
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { openGameFile } from "../ports/files.js";
import { addSaved } from "../ports/saved-games.js";

export function OpenFile(): JSX.Element {
  const [warning, setWarning] = useState("");
  const [several, setSeveral] = useState<{ file: File; count: number }>();

  /** Without an index, a file of several games first asks which. */
  async function open(file: File, index?: number): Promise<void> {
    try {
      const { record, count, isToReview } = await openGameFile(file, index ?? 1);
      setWarning("");
      if (count > 1 && index === undefined) {
        setSeveral({ file, count });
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
    setSeveral(undefined);
    if (file) void open(file);
  };
  const onSubmit = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const index = Number(new FormData(event.currentTarget).get("index"));
    if (several) void open(several.file, index);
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
        {warning}
      </p>
    </>
  );
}
