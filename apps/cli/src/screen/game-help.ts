import { describeRules, describeWords, type Snapshot } from "@games/table";
import { LETTERED_MARKS_HELP } from "../board/lettered-board.js";

const SEA_HELP =
  "On the sea, a dot or o is a miss, X a hit, # a sunk ship, and / a cell where no ship can lie.";
const LETTERS_HELP = "Where the pieces are letters, White has the capital ones.";

/** For this game as it is set up, and this terminal. */
export function helpOn(scene: Snapshot, isPainted: boolean): string[] {
  const { turn, view, connection } = scene;
  const canTurn =
    turn?.gestures.some(({ variant, path }) => variant !== undefined && path.length === 1) ?? false;
  const canDrag = turn?.gestures.some(({ path }) => path.length > 1) ?? false;
  const pointing = [
    "Point with the arrow keys or the mouse, and pick with Enter, Space or a click.",
    canDrag ? "A piece can be dragged, and Esc puts it down again." : "",
    canTurn
      ? "Tab or a right click gives the other choice."
      : "Tab goes to the next move that there is.",
  ];
  const lines = describeRules(scene).flatMap((paragraph) => [paragraph, ""]);
  lines.push(pointing.filter(Boolean).join(" "));
  if (turn) lines.push(`Or ${turn.help}.`);
  if (view.grids.some(({ board }) => board === "sea")) lines.push(SEA_HELP);
  if (view.sides?.[0].piece?.kind === "king" && !isPainted) lines.push(LETTERS_HELP);
  if (!isPainted && !view.cards) lines.push("", ...LETTERED_MARKS_HELP);
  const heading = connection
    ? "Words to type:"
    : "Words to type (the keys < > ! ? stand for undo, redo, hint and help):";
  return [...lines, "", heading, ...describeWords(connection !== undefined)];
}
