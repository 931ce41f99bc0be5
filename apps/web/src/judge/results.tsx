/** What the judge prints for a script, and how each fight comes about. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Commands, type Command } from "../parts/command-button.js";
import { download } from "../ports/files.js";
import { MOST_LISTED, type Replay } from "../replay/replay.js";
import { NumberedOutput } from "./numbered.js";

const andMore = (count: number): string =>
  count > MOST_LISTED ? `And ${count - MOST_LISTED} more.` : "";

/** Returns what to tell the user. A page over plain HTTP may not write to the clipboard. */
async function copy(output: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(output);
    return "Copied.";
  } catch {
    const shown = document.getElementById("output");
    if (shown) getSelection()?.selectAllChildren(shown);
    return "It is selected: copy it with Ctrl+C.";
  }
}

export function Results({ replay }: { replay: Replay }): JSX.Element {
  const { output, remarks, fights, fightCount } = replay;
  const [copied, setCopied] = useState<{ output: string; told: string }>();
  const isOff = output === "";
  const copyOutput = async (): Promise<void> => {
    setCopied({ output, told: await copy(output) });
  };
  const save = (): void => {
    download("output.txt", output);
  };
  const commands: Command[] = [
    { label: "Save as a file", run: save, look: "quiet", isOff },
    { label: "Copy", run: () => void copyOutput(), look: "primary", isOff },
  ];
  return (
    <div>
      <div class="heading-row">
        <h2>The judge prints</h2>
        <small aria-live="polite">{copied?.output === output && copied.told}</small>
        <Commands commands={commands} kind="" />
      </div>
      <NumberedOutput text={output} />
      <div class="remarks warning" role="status">
        {remarks.slice(0, MOST_LISTED).map((remark, at) => (
          <p key={at}>{remark}</p>
        ))}
        {andMore(remarks.length)}
      </div>
      {fightCount > 0 && <h2>How each fight comes about</h2>}
      {fights.map(({ line, told }, at) => (
        <details key={line.number} open={at === 0}>
          <summary>
            Line {line.number}: {line.text}
          </summary>
          <pre class="working">{told.join("\n")}</pre>
        </details>
      ))}
      {andMore(fightCount)}
    </div>
  );
}
