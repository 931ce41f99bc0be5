import { reasonOf } from "@games/core/text";
import { capitalise, checkName } from "@games/table/internal";
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";

interface NameFormProps {
  readonly label: string;
  readonly name: string;
  /** Gets "" from one who wants to give none. */
  readonly onName: (name: string) => void;
}

export function NameForm({ label, name, onName }: NameFormProps): JSX.Element {
  const [text, setText] = useState(name);
  const [warning, setWarning] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    try {
      onName(checkName(text));
      setWarning("");
    } catch (error) {
      setWarning(`${capitalise(reasonOf(error))}.`);
    }
  }
  const onInput = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    setText(currentTarget.value);
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <label class="question">
        {label}
        <input value={text} autocomplete="nickname" onInput={onInput} />
      </label>
      <button>{text.trim() === "" && name === "" ? "Skip" : "Save"}</button>
      <p class="warning" aria-live="polite">
        {warning}
      </p>
    </form>
  );
}
