import type { JSX } from "preact";
import { Commands, type Command } from "../parts/command-button.js";

interface StepperProps {
  /** How many moves are on the board, of how many. */
  readonly ply: number;
  readonly count: number;
  readonly goTo: (ply: number) => void;
  /** Replaces the step back, when that is not just one move less, such as after a tried move. */
  readonly stepBack?: (() => void) | undefined;
  /** The same for a step forward, as in a mistake's line. */
  readonly stepForward?: (() => void) | undefined;
}

/** The four buttons that step through a game. */
export function Stepper({ ply, count, goTo, stepBack, stepForward }: StepperProps): JSX.Element {
  const step = (
    label: string,
    icon: Command["icon"] & string,
    to: number,
    isOff: boolean,
  ): Command => ({
    label,
    icon,
    isOff,
    look: "quiet",
    hidesLabel: true,
    run: () => {
      goTo(to);
    },
  });
  const isAtStart = ply === 0 && !stepBack;
  const commands = [
    step("To the start", "start", 0, isAtStart),
    { ...step("Back", "back", ply - 1, isAtStart), ...(stepBack && { run: stepBack }) },
    {
      ...step("Forward", "forward", ply + 1, ply === count && !stepForward),
      ...(stepForward && { run: stepForward }),
    },
    step("To the end", "end", count, ply === count && !stepBack),
  ];
  return <Commands commands={commands} kind="stepper" />;
}
