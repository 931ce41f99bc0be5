import type { JSX } from "preact";
import { Icon, type IconName } from "./icon.js";

/** One button, as data. */
export interface Command {
  readonly label: string;
  readonly run: () => void;
  /** The one obvious action is `primary`, and one that is seldom wanted is `quiet`. */
  readonly look?: "primary" | "quiet";
  readonly icon?: IconName;
  /** Shows only the icon. A screen reader still hears the label. */
  readonly hidesLabel?: boolean;
  readonly isOff?: boolean;
}

/** A button that is off uses `aria-disabled`, because a `disabled` button would lose the focus. */
function CommandButton({
  label,
  run,
  look,
  icon,
  hidesLabel,
  isOff = false,
}: Command): JSX.Element {
  const onClick = (): void => {
    if (!isOff) run();
  };
  return (
    <button
      type="button"
      class={look}
      aria-disabled={isOff}
      title={hidesLabel ? label : undefined}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      <span class={hidesLabel ? "unseen" : undefined}>{label}</span>
    </button>
  );
}

export function Commands({
  commands,
  kind,
}: {
  commands: readonly Command[];
  kind: string;
}): JSX.Element {
  return (
    <div class={`buttons ${kind}`}>
      {commands.map((command) => (
        <CommandButton key={command.icon ?? command.label} {...command} />
      ))}
    </div>
  );
}
