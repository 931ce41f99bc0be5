/**
 * Text with its lines' numbers beside it. Lines never wrap, since the judge compares them whole.
 */
import type { JSX, TargetedEvent } from "preact";
import { useMemo, useRef } from "preact/hooks";

function numbersOf(count: number): string {
  return Array.from({ length: count }, (_, at) => at + 1).join("\n");
}

const countLines = (text: string): number => text.split(/\r\n|\r|\n/).length;

export function NumberedOutput({ text }: { text: string }): JSX.Element {
  const count = text === "" ? 0 : countLines(text.replace(/\n$/, ""));
  const numbers = useMemo(() => numbersOf(count), [count]);
  return (
    <div class="numbered output" tabIndex={0} role="region" aria-label="The output">
      <pre class="gutter" aria-hidden="true">
        {numbers}
      </pre>
      <pre id="output">{text}</pre>
    </div>
  );
}

interface NumberedInputProps {
  readonly id: string;
  readonly text: string;
  readonly onText: (text: string) => void;
}

export function NumberedInput({ id, text, onText }: NumberedInputProps): JSX.Element {
  const gutter = useRef<HTMLPreElement>(null);
  const count = countLines(text);
  const numbers = useMemo(() => numbersOf(count), [count]);
  const onScroll = ({ currentTarget }: TargetedEvent<HTMLTextAreaElement>): void => {
    if (gutter.current) gutter.current.scrollTop = currentTarget.scrollTop;
  };
  return (
    <div class="numbered editor">
      <pre class="gutter" ref={gutter} aria-hidden="true">
        {numbers}
      </pre>
      <textarea
        id={id}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onScroll={onScroll}
        onInput={({ currentTarget }) => {
          onText(currentTarget.value);
        }}
      />
    </div>
  );
}
