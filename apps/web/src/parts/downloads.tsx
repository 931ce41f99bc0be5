import { stringifyRecord, type GameRecord } from "@games/core";
import { reasonOf } from "@games/core/text";
import { capitalise, labelOf } from "@games/table/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../ports/files.js";
import { loadMatch } from "../ports/load-match.js";

async function exportGame(record: GameRecord): Promise<void> {
  const { definition, game } = await loadMatch(record);
  const text = definition.exportGame?.(game, [labelOf(record, 1), labelOf(record, 2)], record);
  if (text === undefined) return;
  download(`${record.game}.${definition.fileFormat?.extension ?? "txt"}`, text);
}

/** The game as the file that the terminal opens, and in its standard format if it has one. */
export function Downloads({
  recordNow,
  format,
}: {
  recordNow: () => GameRecord;
  format: string | undefined;
}): JSX.Element {
  const [warning, setWarning] = useState<string>();
  const tryExport = (): void => {
    exportGame(recordNow()).catch((error: unknown) => {
      setWarning(`${capitalise(reasonOf(error))}.`);
    });
  };
  return (
    <div class="buttons more-buttons">
      <button
        class="quiet"
        onClick={() => {
          download(`${recordNow().game}.json`, stringifyRecord(recordNow()));
        }}
      >
        Save as a file
      </button>
      {format !== undefined && (
        <button class="quiet" onClick={tryExport}>
          Export {format}
        </button>
      )}
      {warning !== undefined && (
        <p class="warning" role="alert">
          {warning}
        </p>
      )}
    </div>
  );
}
