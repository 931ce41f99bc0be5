import { visible } from "@games/core/text";
import type { Graded } from "./class-results.js";
import { figures, page, reportBlock } from "./page.js";

/** It holds nothing of anybody else's, and no secret test. */
export function studentPage({ student, score, points, feedback }: Graded, problem: string): string {
  const parts = points && points.parts.length > 1 ? points.parts : [];
  const marks =
    points &&
    figures([
      ["score out of 100", score ?? ""],
      ["points", `${points.earned} / ${points.possible}`],
      ...parts.map(({ name, earned, possible }) => [name, `${earned} / ${possible}`] as const),
    ]);
  return page(visible(`${student}: ${problem}`), `${marks ?? ""}\n${reportBlock(feedback.lines)}`);
}
