/** A review: the board with each move's score, the marked moves and the graph. */
import { cellMarker, type MoveScore, type Picker, type Review, type Snapshot } from "@games/table";
import { moveScoresByCell, possessiveOf } from "@games/table/internal";
import { drawScene, type DrawnScene } from "../board/draw-scene.js";
import { drawGraph } from "../board/graph.js";
import { drawMoveList } from "../board/move-list.js";
import { drawUnderColumns, drawMoveScores } from "../board/move-scores.js";
import { drawKeys, type KeyHelp } from "../terminal/bars.js";
import { FAINT, type Area, type Canvas } from "../terminal/canvas.js";
import { widthOf } from "../terminal/text.js";

export interface ReviewParts {
  readonly review: Review;
  readonly scene: Snapshot;
  readonly picker: Picker;
  readonly goTo: (ply: number) => void;
  readonly tryMove: (text: string) => void;
}

const GRAPH_ROWS = 4;
const TALL_GRAPH_ROWS = 7;
const TALL_PANEL = 22;
/** The share of the rows above the graph that the list of scores gets. */
const MOVE_SCORES_SHARE = 0.4;
/** The same share on an analysis board, which has no list of moves. */
const ANALYSIS_MOVE_SCORES_SHARE = 0.6;

function drawPanel(
  canvas: Canvas,
  parts: ReviewParts,
  spare: Area,
  moveScores?: readonly MoveScore[],
): void {
  const { review, scene, goTo, tryMove } = parts;
  const { entries, ply, isAside } = review;
  const hasGame = entries.length > 0;
  const usualRows =
    spare.height >= TALL_PANEL
      ? TALL_GRAPH_ROWS
      : Math.min(GRAPH_ROWS, Math.floor(spare.height / 2));
  const graphRows = hasGame ? usualRows : 0;
  const room = spare.height - graphRows;
  // Room is kept for the scores while they are being found, so that nothing jumps.
  const willList =
    review.showsMoveScores && scene.turn?.gestures.some(({ path }) => path.length > 1);
  const hasMoveScores = moveScores !== undefined || willList === true;
  const share = hasGame ? MOVE_SCORES_SHARE : ANALYSIS_MOVE_SCORES_SHARE;
  const moveScoreRows = hasMoveScores ? Math.floor(room * share) : 0;
  const gap = moveScoreRows > 0 ? 1 : 0;

  const listArea = { ...spare, height: room - moveScoreRows - gap };
  const moveScoresArea = { ...spare, y: spare.y + room - moveScoreRows, height: moveScoreRows };
  const graphArea = { ...spare, y: spare.y + room, height: graphRows };
  drawMoveList(canvas, scene, listArea, isAside ? {} : { log: entries, ply, goTo });
  if (moveScores) drawMoveScores(canvas, moveScoresArea, moveScores, tryMove);
  if (graphRows > 0) drawGraph(canvas, scene, graphArea, { entries, ply, goTo });
}

function steppingKeys({ entries, hasLine, isShowingLine }: Review): KeyHelp[] {
  if (entries.length === 0) return [{ key: "Left", does: "take back" }];
  if (isShowingLine) return [{ key: "Right", does: "next move of the line" }];
  return [
    { key: "Down", does: "mistake" },
    hasLine ? { key: "Tab", does: "show why" } : { key: "Right", does: "step" },
    { key: "!", does: "retry" },
  ];
}

function drawReviewKeys(canvas: Canvas, review: Review): void {
  drawKeys(canvas, [
    { key: "=", does: "scores" },
    ...steppingKeys(review),
    { key: ">", does: "play on" },
    { key: "?", does: "help" },
    { key: "Esc", does: "back" },
  ]);
}

/** The footer that it returns has the rows that are left for the caller. */
export function drawReview(canvas: Canvas, parts: ReviewParts): DrawnScene {
  const { review, scene, picker, goTo, tryMove } = parts;
  const { entries, ply, judgedCount, moveScores } = review;
  const hasGame = entries.length > 0;
  const byCell = moveScores && moveScoresByCell(scene, moveScores);
  const hasColumns = scene.view.grids[0]?.board === "frame";
  const drawn = drawScene(canvas, scene, {
    title: `${scene.title}: ${hasGame ? "review" : "analysis"}`,
    focus: picker.cursor,
    decorate: cellMarker(scene, picker, {
      moveScoreAt: hasColumns ? undefined : byCell,
      better: review.betterMove(scene),
    }),
  });

  const { footer, grids, spare } = drawn;
  const firstRow = { ...footer, height: 1 };
  const listed = byCell ? undefined : moveScores;
  if (byCell && hasColumns && grids[0]) drawUnderColumns(canvas, grids[0], byCell);
  if (spare) drawPanel(canvas, parts, spare, listed);
  else if (listed) drawMoveScores(canvas, firstRow, listed, tryMove);
  else if (hasGame && !hasColumns) drawGraph(canvas, scene, firstRow, { entries, ply, goTo });
  const whose =
    moveScores && scene.mover ? `scores of ${possessiveOf(scene, scene.mover)} moves` : "";
  const isJudging = judgedCount < entries.length;
  const note = isJudging ? `judged ${judgedCount} of ${entries.length}` : whose;
  // Without a panel the players are in the title's row, and only the progress may cover them.
  if (spare || isJudging) canvas.put(canvas.width - widthOf(note) - 2, 0, ` ${note}`, FAINT);
  drawReviewKeys(canvas, review);
  const usesFirstRow = hasColumns || !spare;
  if (!usesFirstRow) return drawn;
  return { ...drawn, footer: { ...footer, y: footer.y + 1, height: footer.height - 1 } };
}
