/** A game under way, or just ended. */
import {
  describeHelp,
  tellConnection,
  tellLastTurns,
  tellOffersToType,
  tellResult,
  tellTurn,
  type Controls,
  type Snapshot,
} from "@games/table";
import { keyToOdds, labelOf, personalise } from "@games/table/internal";
import { CLIPPED, drawMessages, drawScene, type DrawnScene } from "../board/draw-scene.js";
import type { Animation } from "../board/animation.js";
import { drawMoveList } from "../board/move-list.js";
import { drawKeys, type KeyHelp } from "../terminal/bars.js";
import { BOLD, WARNING, type Canvas } from "../terminal/canvas.js";
import type { Buttons } from "./buttons.js";
import type { Prompt } from "./prompt.js";
import type { QuestionBox } from "./question-box.js";

export interface GameParts {
  readonly controls: Controls;
  readonly animation: Animation;
  readonly prompt: Prompt;
  readonly endButtons: Buttons;
  readonly question: QuestionBox | undefined;
}

/** The key for the move that a view offers as its shortcut. */
export const GAME_SHORTCUT = "*";

const UNDO = { key: "<", does: "undo" };
const HELP = { key: "?", does: "help" };
const BACK = { key: "Esc", does: "back" };

function messagesOf(scene: Snapshot, { isClipped, footer }: DrawnScene): string[] {
  const { turn, log, mover, view } = scene;
  const turns = tellLastTurns(scene);
  // If the line needs both rows, leave out the last moves. They are in the list of moves too.
  const withTurns = (line: string): string[] =>
    line.length > footer.width ? [line] : [turns.join(" "), line];
  if (view.forecast !== undefined) return withTurns(personalise(scene, view.forecast));
  const isFirstMove = turn && !log.some(({ seat }) => seat === mover);
  if (!isFirstMove) return turns;
  return isClipped ? [CLIPPED] : withTurns(describeHelp(turn));
}

function questionOf(scene: Snapshot, { isLastLook, picker, earlier }: Controls): string {
  if (earlier) return "This is an earlier position. Esc goes back to the game.";
  if (!scene.mover) return "";
  if (picker.isAsking) return "Which one? Point at it, and press Enter.";
  if (isLastLook) return `Press Enter, and pass the keyboard to ${labelOf(scene, scene.mover)}.`;
  return `${tellTurn(scene)}${scene.turn ? ":" : ""}`;
}

function keysOf(
  { outcome, turn, view, connection, canUndo }: Snapshot,
  { isLastLook, picker }: Controls,
): KeyHelp[] {
  if (isLastLook) return [{ key: "Enter", does: "hide the board" }, BACK];
  const choosing = { key: "Left/Right", does: "choose, then Enter" };
  if (outcome) return [...(canUndo ? [UNDO] : []), choosing, HELP, BACK];
  const moving = { key: "Arrows, Enter", does: "move" };
  const keys: KeyHelp[] = [moving, UNDO];
  if (!connection) keys.push({ key: ">", does: "redo", isMinor: true }, { key: "!", does: "hint" });
  if (picker.variant !== undefined) keys.push({ key: "Tab", does: picker.variant });
  if (turn && view.shortcut) keys.push({ key: GAME_SHORTCUT, does: view.shortcut.label });
  return [...keys, HELP, BACK];
}

export function drawGame(
  canvas: Canvas,
  { controls, animation, prompt, endButtons, question }: GameParts,
): DrawnScene {
  const { picker, notice, earlier } = controls;
  const scene = earlier?.scene ?? animation.sceneNow(controls.scene);
  const marked = controls.marker();
  const drawn = drawScene(canvas, scene, {
    focus: picker.cursor,
    decorate: (cell, place) =>
      marked(earlier ? cell : animation.cellNow(scene, cell, place), place),
  });
  const goTo = (ply: number): void => void controls.lookBack(ply);
  if (drawn.spare) drawMoveList(canvas, scene, drawn.spare, { ply: earlier?.ply, goTo });

  const { footer } = drawn;
  const messageArea = { ...footer, height: footer.height - 1 };
  if (question) {
    drawMessages(canvas, messageArea, [question.text], BOLD);
    question.buttons.draw(canvas, footer.x, footer.y + messageArea.height);
    drawKeys(canvas, question.keys);
    return drawn;
  }
  const result = tellResult(scene);
  const urgent = tellConnection(scene) ?? tellOffersToType(scene);
  if (notice) {
    const text = notice.isHint ? `${notice.text} Enter plays it.` : notice.text;
    drawMessages(
      canvas,
      messageArea,
      [text, result ?? keyToOdds(scene.view) ?? ""],
      notice.isWarning ? WARNING : {},
    );
  } else if (result !== undefined || urgent !== undefined) {
    drawMessages(canvas, messageArea, [result ?? "", urgent ?? ""], BOLD);
  } else {
    drawMessages(canvas, messageArea, messagesOf(scene, drawn));
  }

  if (scene.outcome && !earlier && prompt.text === "") {
    endButtons.draw(canvas, footer.x, footer.y + messageArea.height);
  } else {
    prompt.draw(canvas, footer, questionOf(scene, controls), scene.turn !== undefined);
  }
  drawKeys(canvas, keysOf(scene, controls));
  return drawn;
}
