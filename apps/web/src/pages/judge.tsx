import { itemAt } from "@games/core";
import { decodeText, reasonOf } from "@games/core/text";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { EXERCISES, LARGEST_SCRIPT, replayScript, type Replay } from "../replay/replay.js";
import { useTitle } from "../parts/hooks.js";
import { download } from "../ports/files.js";

const CODE_PAGES = ["windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254"];
const MOST_LISTED = 200;

/**
 * A file is replayed from its own bytes, so that its line ends and its encoding count as the judge
 * counts them.
 */
interface Script {
  readonly bytes: Uint8Array;
  /** Absent for a file. */
  readonly typed?: string;
}

const typedScript = (typed: string): Script => ({ bytes: new TextEncoder().encode(typed), typed });

async function fileScript(file: File): Promise<Script> {
  // One byte past the limit is enough to be refused.
  return { bytes: new Uint8Array(await file.slice(0, LARGEST_SCRIPT + 1).arrayBuffer()) };
}

/** Empty for a file that cannot be read. The replay's remarks then say why. */
function textOf({ bytes, typed }: Script, encoding: string | undefined): string {
  if (typed !== undefined) return typed;
  return bytes.length > LARGEST_SCRIPT ? "" : (decodeText(bytes, encoding) ?? "");
}

function Results({ replay: { output, remarks, fights } }: { replay: Replay }): JSX.Element {
  const more = (count: number): string =>
    count > MOST_LISTED ? `And ${count - MOST_LISTED} more.` : "";
  return (
    <div>
      <div class="heading-row">
        <h2>The judge prints</h2>
        <button
          class="quiet"
          onClick={() => {
            download("output.txt", output);
          }}
        >
          Save as a file
        </button>
      </div>
      <pre id="output" tabIndex={0}>
        {output}
      </pre>
      <div class="remarks warning" role="status">
        {remarks.slice(0, MOST_LISTED).map((remark, at) => (
          <p key={at}>{remark}</p>
        ))}
        {more(remarks.length)}
      </div>
      {fights.length > 0 && <h2>The fights</h2>}
      {fights.slice(0, MOST_LISTED).map(({ line, told }, at) => (
        <details key={line.number} open={at === 0}>
          <summary>
            Line {line.number}: {line.text}
          </summary>
          <pre tabIndex={0}>{told.join("\n")}</pre>
        </details>
      ))}
      {more(fights.length)}
    </div>
  );
}

export function JudgePage(): JSX.Element {
  const [exercise, setExercise] = useState<(typeof EXERCISES)[number]>(EXERCISES[0]);
  const [script, setScript] = useState(typedScript(exercise.example));
  const [codePage, setCodePage] = useState("");
  const [warning, setWarning] = useState<string>();
  const encoding = codePage === "" ? undefined : codePage;
  const replay = useMemo(
    () => replayScript(exercise.run, script.bytes, encoding),
    [exercise, script, encoding],
  );
  useTitle("Judge");

  function changeScript(next: Script): void {
    setScript(next);
    setWarning(undefined);
  }
  async function loadFile(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      changeScript(await fileScript(file));
    } catch (error) {
      setWarning(`${file.name}: ${reasonOf(error)}`);
    }
  }
  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void loadFile(file);
  }
  function chooseExercise(index: number): void {
    const next = itemAt(EXERCISES, index);
    if (script.typed === exercise.example) changeScript(typedScript(next.example));
    setExercise(next);
  }
  return (
    <div
      class="judge"
      onDrop={onDrop}
      onDragOver={(event) => {
        event.preventDefault();
      }}
    >
      <h1>Replay a script</h1>
      <p>
        Paste the input of a test, or drop its file here. Nothing leaves this page, and no code of
        yours is run.
      </p>
      <div class="judge-halves">
        <div>
          <div class="questions">
            <label class="question">
              Exercise
              <select
                onChange={({ currentTarget }) => {
                  chooseExercise(currentTarget.selectedIndex);
                }}
              >
                {EXERCISES.map(({ title }) => (
                  <option key={title}>{title}</option>
                ))}
              </select>
            </label>
            <label class="question">
              A file's encoding
              <select
                onChange={({ currentTarget }) => {
                  setCodePage(currentTarget.value);
                }}
              >
                <option value="">UTF-8 or UTF-16</option>
                {CODE_PAGES.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </label>
          </div>
          <label class="question">
            Script
            <textarea
              rows={14}
              spellcheck={false}
              autocapitalize="off"
              value={textOf(script, encoding)}
              onInput={({ currentTarget }) => {
                changeScript(typedScript(currentTarget.value));
              }}
            />
          </label>
          <label class="button file-button">
            Open a file
            <input
              type="file"
              class="unseen"
              onChange={({ currentTarget }) => {
                void loadFile(currentTarget.files?.[0]);
                // Otherwise choosing the same file again, after an edit, would be no change.
                currentTarget.value = "";
              }}
            />
          </label>
          {warning !== undefined && (
            <p class="warning" role="alert">
              {warning}
            </p>
          )}
        </div>
        <Results replay={replay} />
      </div>
    </div>
  );
}
