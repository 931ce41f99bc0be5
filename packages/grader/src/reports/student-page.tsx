import type { VNode } from "preact";
import type { Result } from "../model/result.js";
import { forStudent, type SecrecyOptions } from "./for-student.js";
import { Figures, renderPage, Report, type Figure } from "./page.js";

function Marks({ result: { score, points } }: { result: Result }): VNode | null {
  if (!points) return null;
  const parts = points.parts.length > 1 ? points.parts : [];
  const figures: Figure[] = [
    ["score out of 100", score ?? ""],
    ["points", `${points.earned} / ${points.possible}`],
    ...parts.map(({ name, earned, possible }): Figure => [name, `${earned} / ${possible}`]),
  ];
  return <Figures figures={figures} />;
}

/** A page of HTML for one student. It holds nothing of anybody else's, and no secret test. */
export function studentPage(result: Result, title: string, options: SecrecyOptions = {}): string {
  const shown = forStudent(result, options);
  return renderPage(
    title,
    <>
      <Marks result={shown} />
      <Report result={shown} />
    </>,
  );
}
