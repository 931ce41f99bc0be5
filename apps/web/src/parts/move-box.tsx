import type { JSX } from "preact";
import { useState } from "preact/hooks";

const LONGEST_MOVE = 200;

/** For those who would rather type a move than point at it. */
export function MoveBox({
  help,
  onMove,
}: {
  help: string | undefined;
  onMove: (text: string) => void;
}): JSX.Element {
  const [text, setText] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    if (text.trim() !== "") onMove(text);
    setText("");
  };
  return (
    <form class="move-box" onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder="Type a move"
        title={help}
        value={text}
        maxLength={LONGEST_MOVE}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => {
          setText(event.currentTarget.value);
        }}
      />
      <button aria-disabled={text.trim() === ""}>Play</button>
    </form>
  );
}
