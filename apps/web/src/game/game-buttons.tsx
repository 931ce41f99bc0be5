/** What a player can do beside moving. */
import { capitalise, offerToAnswer, type Action, type Controls } from "@games/table";
import type { JSX } from "preact";

interface ButtonsProps {
  readonly controls: Controls;
  readonly redraw: () => void;
  readonly review: () => void;
}

function buttonMaker({
  redraw,
}: ButtonsProps): (label: string, run: () => unknown, className?: string) => JSX.Element {
  return (label, run, className) => (
    <button
      key={label}
      class={className}
      onClick={() => {
        run();
        redraw();
      }}
    >
      {label}
    </button>
  );
}

/** Those that the moment calls for, which go right under the board. */
export function TurnButtons(props: ButtonsProps): JSX.Element {
  const { controls, review } = props;
  const { scene, picker } = controls;
  const { outcome, turn, view } = scene;
  const button = buttonMaker(props);
  const act = (action: Action) => (): void => {
    controls.act(action);
  };
  const asked = offerToAnswer(scene);
  const buttons: JSX.Element[] = [];
  if (controls.isLastLook)
    buttons.push(
      button(
        "Hide the board",
        () => {
          controls.continueHandOver();
        },
        "primary",
      ),
    );
  else if (asked)
    buttons.push(
      button("Agree", act({ type: asked }), "primary"),
      button("Decline", act({ type: "decline" })),
    );
  else if (outcome)
    buttons.push(button("Rematch", act({ type: "rematch" }), "primary"), button("Review", review));
  else if (turn) {
    if (picker.variant !== undefined)
      buttons.push(
        button(`${capitalise(picker.variant)} (change)`, () => {
          picker.nextVariant();
        }),
      );
    if (view.shortcut)
      buttons.push(
        button(capitalise(view.shortcut.label), act({ type: "typed", text: view.shortcut.typed })),
      );
  }
  return <div class="buttons turn-buttons">{buttons}</div>;
}

export function GameButtons(props: ButtonsProps): JSX.Element | null {
  const { controls } = props;
  const { outcome, connection, view } = controls.scene;
  if (controls.isLastLook) return null;
  const button = buttonMaker(props);
  const act = (action: Action) => (): void => {
    controls.act(action);
  };
  return (
    <div class="buttons">
      {!connection && !outcome && button("Hint", () => controls.askForHint())}
      {button("Undo", act({ type: "undo" }))}
      {!connection && button("Redo", act({ type: "redo" }))}
      {view.grids.some(({ facing }) => facing) &&
        button("Flip", () => {
          controls.flip();
        })}
      {!outcome && button("Offer a draw", act({ type: "draw" }))}
      {!outcome &&
        button("Resign", () => {
          if (confirm("Give this game up?")) controls.act({ type: "resign" });
        })}
    </div>
  );
}
