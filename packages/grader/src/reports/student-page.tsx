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

/** The marks and the report. A student may see them only for a result from `forStudent`. */
export function MarksAndReport({ result }: { readonly result: Result }): VNode {
  return (
    <>
      <Marks result={result} />
      <Report result={result} />
    </>
  );
}

/** A page of HTML for one student. It holds nothing of anybody else's, and no secret test. */
export function studentPage(result: Result, title: string, options: SecrecyOptions = {}): string {
  return renderPage(title, <MarksAndReport result={forStudent(result, options)} />);
}
