/** What a player can do beside moving. */
import { capitalise, offerToAnswer, type Action, type Controls } from "@games/table";
import type { JSX } from "preact";

interface ButtonsProps {
  readonly controls: Controls;
  readonly redraw: () => void;
  readonly review: () => void;
}

/** One button, as data. */
interface Command {
  readonly label: string;
  readonly run: () => void;
  readonly isPrimary?: boolean;
}

function actionCommand(controls: Controls, label: string, action: Action): Command {
  return {
    label,
    run: () => {
      controls.act(action);
    },
  };
}

const primary = (command: Command): Command => ({ ...command, isPrimary: true });

function turnCommands({ controls, review }: ButtonsProps): Command[] {
  const { scene, picker } = controls;
  if (controls.isLastLook) {
    const hide = (): void => {
      controls.continueHandOver();
    };
    return [primary({ label: "Hide the board", run: hide })];
  }
  const offer = offerToAnswer(scene);
  if (offer) {
    return [
      primary(actionCommand(controls, "Agree", { type: offer })),
      actionCommand(controls, "Decline", { type: "decline" }),
    ];
  }
  if (scene.outcome) {
    return [
      primary(actionCommand(controls, "Rematch", { type: "rematch" })),
      { label: "Review", run: review },
    ];
  }
  if (!scene.turn) return [];

  const commands: Command[] = [];
  if (picker.variant !== undefined) {
    const change = (): void => {
      picker.nextVariant();
    };
    commands.push({ label: `${capitalise(picker.variant)} (change)`, run: change });
  }
  const { shortcut } = scene.view;
  if (shortcut) {
    const action: Action = { type: "typed", text: shortcut.typed };
    commands.push(actionCommand(controls, capitalise(shortcut.label), action));
  }
  return commands;
}

function gameCommands(controls: Controls): Command[] {
  const { outcome, connection, view } = controls.scene;
  const isLocal = connection === undefined;
  const hasSides = view.grids.some(({ facing }) => facing !== undefined);
  const hint = (): void => {
    void controls.askForHint();
  };
  const flip = (): void => {
    controls.flip();
  };
  const resign = (): void => {
    if (confirm("Give this game up?")) controls.act({ type: "resign" });
  };

  const commands: Command[] = [];
  if (isLocal && !outcome) commands.push({ label: "Hint", run: hint });
  commands.push(actionCommand(controls, "Undo", { type: "undo" }));
  if (isLocal) commands.push(actionCommand(controls, "Redo", { type: "redo" }));
  if (hasSides) commands.push({ label: "Flip", run: flip });
  if (!outcome) {
    commands.push(actionCommand(controls, "Offer a draw", { type: "draw" }));
    commands.push({ label: "Resign", run: resign });
  }
  return commands;
}

function buttonsFor(commands: readonly Command[], redraw: () => void): JSX.Element[] {
  return commands.map(({ label, run, isPrimary }) => (
    <button
      key={label}
      class={isPrimary ? "primary" : undefined}
      onClick={() => {
        run();
        redraw();
      }}
    >
      {label}
    </button>
  ));
}

/** The buttons that the moment calls for, which go right under the board. */
export function TurnButtons(props: ButtonsProps): JSX.Element {
  return <div class="buttons turn-buttons">{buttonsFor(turnCommands(props), props.redraw)}</div>;
}

/** The buttons that are there all through a game. */
export function GameButtons({ controls, redraw }: ButtonsProps): JSX.Element | null {
  if (controls.isLastLook) return null;
  return <div class="buttons">{buttonsFor(gameCommands(controls), redraw)}</div>;
}
