import { printable, visible } from "@games/core/text";
import type { VNode } from "preact";
import { findIdentical, rulesBroken, structureFaults, type Tally } from "./class-findings.js";
import { Link, List, Section, type LinkTo, type Students } from "./class-parts.js";
import type { ClassResults, StudentResult } from "./class-results.js";
import { Agreements, RuleTable } from "./class-rules.js";
import { clip } from "./lines.js";
import { Figures, renderPage, Report, Text, type Figure } from "./page.js";
import { histogramOf, meanOf, medianOf } from "./statistics.js";
import { mainFault } from "./text.js";

const TALLIES_SHOWN = 10;
const FAULT_SHOWN = 140;
const TALLEST_BAR_REM = 8;

/** Sorts the table of scores by a column. The order is kept when a live page replaces the table. */
export const SORTING_SCRIPT: string = `
let order;
function sortScores() {
  const table = document.getElementById("scores");
  if (!table || !order) return;
  const { column, sign } = order;
  const headings = table.tHead.rows[0].cells;
  for (const other of headings) other.ariaSort = null;
  headings[column].ariaSort = sign === 1 ? "ascending" : "descending";
  const text = (row) => row.cells[column].textContent;
  const isNumber = headings[column].classList.contains("number");
  const compare = (a, b) => (isNumber ? (a || -1) - (b || -1) : a.localeCompare(b, undefined, { numeric: true }));
  const rows = [...table.tBodies[0].rows].sort((a, b) => sign * compare(text(a), text(b)));
  table.tBodies[0].append(...rows);
}
addEventListener("click", ({ target }) => {
  const heading = target.closest("#scores thead th");
  if (!heading) return;
  order = { column: heading.cellIndex, sign: heading.ariaSort === "ascending" ? -1 : 1 };
  sortScores();
});
addEventListener("refreshed", sortScores);
`;

/** Opens the report that a link leads to. */
const REVEALING_SCRIPT = `
const reveal = () => document.getElementById(location.hash.slice(1))?.setAttribute("open", "");
addEventListener("hashchange", reveal);
reveal();
`;

/** A student without a mark counts in neither the mean nor the median. */
const scoresOf = (students: Students): number[] => students.flatMap(({ score }) => score ?? []);

function Summary({ students }: { students: Students }): VNode {
  const scores = scoresOf(students);
  const figures: Figure[] = [
    ["students", students.length],
    ["accepted", students.filter(({ verdict }) => verdict === "accepted").length],
    ["mean score", meanOf(scores)?.toFixed(0) ?? "–"],
    ["median", medianOf(scores)?.toFixed(0) ?? "–"],
  ];
  return <Figures figures={figures} />;
}

function Histogram({ students }: { students: Students }): VNode {
  const bins = histogramOf(scoresOf(students));
  const most = Math.max(1, ...bins.map(({ count }) => count));
  const spoken = bins.map(({ lowest, highest, count }) =>
    lowest === highest ? `${lowest}: ${count}` : `${lowest} to ${highest}: ${count}`,
  );
  return (
    <div class="histogram" role="img" aria-label={`Students by score. ${spoken.join(", ")}`}>
      {bins.map(({ lowest, highest, count }) => (
        <div>
          {count > 0 && count}
          <div
            class="bar"
            style={{ height: `${((TALLEST_BAR_REM * count) / most).toFixed(2)}rem` }}
          />
          <span class="faint">{lowest === highest ? lowest : `${lowest}+`}</span>
        </div>
      ))}
    </div>
  );
}

function Tallies(props: { heading: string; column: string; all: readonly Tally[] }): VNode | null {
  const most = props.all[0]?.students;
  if (most === undefined) return null;
  return (
    <Section heading={props.heading}>
      <table class="tally">
        <tr>
          <th>{props.column}</th>
          <th class="number">Students</th>
          <td />
        </tr>
        {props.all.slice(0, TALLIES_SHOWN).map(({ text, students }) => (
          <tr>
            <td>
              <Text>{text}</Text>
            </td>
            <td class="number">{students}</td>
            <td>
              <div class="bar" style={{ width: `${((100 * students) / most).toFixed(1)}%` }} />
            </td>
          </tr>
        ))}
      </table>
    </Section>
  );
}

function Heading({ text, kind }: { text: string; kind?: string }): VNode {
  return (
    <th scope="col" class={kind}>
      <button>{text.charAt(0).toUpperCase() + text.slice(1)}</button>
    </th>
  );
}

function ScoreTable({ students, linkTo }: { students: Students; linkTo: LinkTo }): VNode {
  const earned = (result: StudentResult, part: string): number | undefined =>
    result.points?.parts.find(({ name }) => name === part)?.earned;
  const parts = ["structure", "logic", "unit", "tests"].filter((part) =>
    students.some((result) => earned(result, part) !== undefined),
  );
  const rows = students.map((result) => {
    const tone = result.verdict === "accepted" ? "good" : "bad";
    return (
      <tr>
        <td class="name">
          <Link result={result} linkTo={linkTo} />
        </td>
        <td class={`number ${tone}`}>{result.score}</td>
        {parts.map((part) => (
          <td class="number">{earned(result, part)}</td>
        ))}
        <td class={`verdict wide ${tone}`}>{result.verdict}</td>
        <td class="wide">
          {result.remarks?.map((remark) => (
            <div class="warning">
              <Text>{clip(remark, FAULT_SHOWN)}</Text>
            </div>
          ))}
          <Text>{clip(mainFault(result), FAULT_SHOWN)}</Text>
        </td>
      </tr>
    );
  });
  return (
    <div class="scroll">
      <table id="scores">
        <thead>
          <tr>
            <Heading text="student" />
            <Heading text="score" kind="number" />
            {parts.map((part) => (
              <Heading text={part} kind="number" />
            ))}
            <Heading text="verdict" kind="wide" />
            <Heading text="to fix first" kind="wide" />
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}

function Copies({ students, linkTo }: { students: Students; linkTo: LinkTo }): VNode {
  const items = findIdentical(students).map((group) =>
    group.map((result, at) => [at > 0 && ", ", <Link result={result} linkTo={linkTo} />]),
  );
  return <List heading="Identical but for comments and spacing" items={items} />;
}

/** What the overview of a class is made from. */
export interface OverviewProps {
  /** The marks. */
  readonly results: ClassResults;
  /** The address of a student's report. */
  readonly linkTo: (result: StudentResult) => string;
  /**
   * What is offered where the class agrees on another wording. By default, the line for
   * `grading.yaml`.
   */
  readonly offerWording?: (rule: string, wording: string) => VNode;
}

/** A class's figures and tables, for the instructor alone. */
export function ClassOverview({ results, linkTo, offerWording }: OverviewProps): VNode {
  const { students, notes } = results;
  return (
    <>
      <Summary students={students} />
      <Agreements students={students} offer={offerWording} />
      <Section heading="Scores">
        <Histogram students={students} />
      </Section>
      <Section heading="Students">
        <ScoreTable students={students} linkTo={linkTo} />
      </Section>
      <RuleTable students={students} linkTo={linkTo} />
      <Tallies heading="Rules most often broken" column="Rule" all={rulesBroken(students)} />
      <Tallies
        heading="Structure faults"
        column="What was asked for"
        all={structureFaults(students)}
      />
      <Copies students={students} linkTo={linkTo} />
      <List heading="Notes" items={notes.map(printable)} />
    </>
  );
}

/** A page of HTML for the instructor alone: it holds everybody's marks, and secret tests. */
export function classPage(results: ClassResults): string {
  const { problem, students, total } = results;
  const anchors = new Map(students.map((result, at) => [result, `student-${at}`]));
  const unjudged = total - students.length;
  const body = (
    <>
      {unjudged > 0 && (
        <p class="bad">
          <b>Interrupted: {unjudged} more were not judged.</b>
        </p>
      )}
      <ClassOverview results={results} linkTo={(result) => `#${anchors.get(result)}`} />
      <Section heading="Reports">
        {students.map((result) => (
          <details id={anchors.get(result)}>
            <summary>
              {visible(result.student)}: {result.score ?? "no mark"}
            </summary>
            <Report result={result} />
          </details>
        ))}
      </Section>
    </>
  );
  return renderPage(`Grades: ${problem}`, body, { script: SORTING_SCRIPT + REVEALING_SCRIPT });
}
