import { itemAt } from "@games/core";
import { reasonOf } from "@games/core/text";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { NumberedInput } from "../judge/numbered.js";
import { Results } from "../judge/results.js";
import {
  fileScript,
  keepScript,
  keptScript,
  textOf,
  typedScript,
  type Script,
} from "../judge/script.js";
import { useTitle } from "../parts/hooks.js";
import { readText, writeText } from "../ports/storage.js";
import { EXERCISES, replayScript, type Exercise } from "../replay/replay.js";

const CODE_PAGES = ["windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254"];

const lastExercise = (): Exercise =>
  EXERCISES.find(({ id }) => id === readText("exercise")) ?? itemAt(EXERCISES, 0);

export function JudgePage(): JSX.Element {
  const [exercise, setExercise] = useState(lastExercise);
  const [script, setScript] = useState(() => keptScript(exercise));
  const [warning, setWarning] = useState<string>();
  const replay = useMemo(
    () => replayScript(exercise, script.bytes, script.encoding),
    [exercise, script],
  );
  useTitle("Judge");

  function changeScript(next: Script): void {
    keepScript(exercise, next);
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
    writeText("exercise", next.id);
    setExercise(next);
    // A file that has just been opened stays: it was meant for the exercise that is chosen now.
    if (script.typed === undefined) keepScript(next, script);
    else setScript(keptScript(next));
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
        Paste the input of a test, or drop its file here. It stays in this browser, and no code of
        yours is run.
      </p>
      <div class="judge-halves">
        <div>
          <div class="questions">
            <label class="question">
              Exercise
              <select
                value={exercise.title}
                onChange={({ currentTarget }) => {
                  chooseExercise(currentTarget.selectedIndex);
                }}
              >
                {EXERCISES.map(({ title }) => (
                  <option key={title}>{title}</option>
                ))}
              </select>
            </label>
            {script.typed === undefined && (
              <label class="question">
                This file's encoding
                <select
                  value={script.encoding ?? ""}
                  onChange={({ currentTarget }) => {
                    changeScript({ ...script, encoding: currentTarget.value || undefined });
                  }}
                >
                  <option value="">UTF-8 or UTF-16</option>
                  {CODE_PAGES.map((name) => (
                    <option key={name}>{name}</option>
                  ))}
                </select>
              </label>
            )}
          </div>
          <div class="question">
            <label for="script">Script</label>
            <NumberedInput
              id="script"
              text={textOf(script) ?? ""}
              onText={(text) => {
                changeScript(typedScript(text));
              }}
            />
          </div>
          <label class="button file-button">
            Open a file
            <input
              type="file"
              class="unseen"
              onChange={({ currentTarget }) => {
                void loadFile(currentTarget.files?.[0]);
                // Clear it, or choosing the same file again after an edit would fire no event.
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
