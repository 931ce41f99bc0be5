/** The buttons for everything but moves, such as undo, hint and resign. */
import { otherSeat } from "@games/core";
import type { Action, Controls } from "@games/table";
import { capitalise, labelOf, offerToAnswer } from "@games/table/internal";
import type { JSX } from "preact";
import { Commands, type Command } from "../parts/command-button.js";
import { useLagging } from "../parts/hooks.js";

/**
 * How long a button that appears by itself ignores taps. A person needs about this long to see it.
 */
const ARRIVING_MS = 700;

interface ButtonsProps {
  readonly controls: Controls;
  readonly redraw: () => void;
  readonly review: () => void;
}

/** A button that changes the controls, after which the page is drawn again. */
function command(
  { redraw }: ButtonsProps,
  label: string,
  change: () => void,
  more?: Partial<Command>,
): Command {
  const run = (): void => {
    change();
    redraw();
  };
  return { label, run, ...more };
}

function actionCommand(
  props: ButtonsProps,
  label: string,
  action: Action,
  more?: Partial<Command>,
): Command {
  const press = (): void => {
    props.controls.press(action);
  };
  return command(props, label, press, more);
}

const PRIMARY = { look: "primary" } as const;

function answerCommands(props: ButtonsProps): Command[] {
  const { controls } = props;
  const answers = [...(controls.question?.answers ?? []), undefined];
  return answers.map((answer) =>
    command(props, answer?.label ?? "Cancel", () => {
      controls.answer(answer);
    }),
  );
}

/** Between two people at one screen, each button names the one who answers. */
function offerCommands(props: ButtonsProps): Command[] | undefined {
  const { scene } = props.controls;
  const kind = offerToAnswer(scene);
  const asker = kind && scene.offers[kind];
  if (!asker) return undefined;
  const name = scene.you ? undefined : labelOf(scene, otherSeat(asker));
  return [
    actionCommand(props, name ? `${name} agrees` : "Agree", { type: kind }, PRIMARY),
    actionCommand(props, name ? `${name} declines` : "Decline", { type: "decline" }),
  ];
}

function endCommands(props: ButtonsProps): Command[] {
  const { offers, you, sending, hasHostLeft } = props.controls.scene;
  const hasAsked = sending !== undefined || (you !== undefined && offers.rematch === you);
  return [
    actionCommand(
      props,
      "Rematch",
      { type: "rematch" },
      { ...PRIMARY, isOff: hasAsked || hasHostLeft === true },
    ),
    { label: "Review", run: props.review },
  ];
}

function moveCommands(props: ButtonsProps): Command[] {
  const { scene, picker } = props.controls;
  const { shortcut } = scene.view;
  const commands: Command[] = [];
  if (!scene.turn) return commands;
  if (picker.variant !== undefined) {
    const change = (): void => {
      picker.nextVariant();
    };
    commands.push(command(props, `${capitalise(picker.variant)} (change)`, change));
  }
  if (shortcut) {
    const action: Action = { type: "typed", text: shortcut.typed };
    commands.push(actionCommand(props, capitalise(shortcut.label), action, PRIMARY));
  }
  return commands;
}

function turnCommands(props: ButtonsProps): Command[] {
  const { controls } = props;
  if (controls.question) return answerCommands(props);
  if (controls.isLastLook) {
    const hide = (): void => {
      controls.continueHandOver();
    };
    return [command(props, "Hide the board", hide, PRIMARY)];
  }
  if (controls.earlier) {
    return [command(props, "Back to the game", () => void controls.lookBack(Infinity), PRIMARY)];
  }
  return (
    offerCommands(props) ?? (controls.scene.outcome ? endCommands(props) : moveCommands(props))
  );
}

function toolCommands(props: ButtonsProps): Command[] {
  const { controls } = props;
  const { outcome, connection, view, turn, offers, canUndo, canRedo, you } = controls.scene;
  const isOver = outcome !== undefined;
  const tool = (icon: Command["icon"] & string, isOff: boolean): Partial<Command> => ({
    look: "quiet",
    icon,
    isOff,
  });
  const hint = command(props, "Hint", () => void controls.askForHint(), tool("hint", !turn));
  const hasAskedForUndo = you !== undefined && offers.undo === you;
  const undo = actionCommand(
    props,
    "Undo",
    { type: "undo" },
    tool("undo", !canUndo || hasAskedForUndo),
  );
  const redo = actionCommand(props, "Redo", { type: "redo" }, tool("redo", !canRedo));
  const turnRound = (): void => {
    controls.flip();
  };
  const hasSides = view.grids.some(({ facing }) => facing !== undefined);
  return [
    ...(connection ? [undo] : [hint, undo, redo]),
    ...(hasSides ? [command(props, "Flip", turnRound, tool("flip", false))] : []),
    actionCommand(
      props,
      "Offer a draw",
      { type: "draw" },
      tool("draw", isOver || offers.draw !== undefined),
    ),
    actionCommand(props, "Resign", { type: "resign" }, tool("resign", isOver)),
  ];
}

/**
 * The buttons that are needed right now, such as the answers to an offer. They go under the status.
 */
export function TurnButtons(props: ButtonsProps): JSX.Element {
  const { scene } = props.controls;
  // The other player can make these appear at any moment, just as a finger is about to tap there.
  const unasked = offerToAnswer(scene) ?? (scene.outcome && "end");
  const settled = useLagging(unasked, ARRIVING_MS);
  const isArriving = unasked !== undefined && unasked !== settled;
  const kind = isArriving ? "turn-buttons arriving" : "turn-buttons";
  return <Commands commands={turnCommands(props)} kind={kind} />;
}

/** The buttons that are there all through a game. */
export function GameButtons(props: ButtonsProps): JSX.Element {
  return <Commands commands={toolCommands(props)} kind="tools" />;
}
