import { visible } from "@games/core/text";
import {
  findAgreements,
  findIdentical,
  rulesBroken,
  structureFaults,
  type Tally,
} from "./class-findings.js";
import type { ClassResults, Graded } from "./class-results.js";
import { clip } from "./lines.js";
import { escape, figures, page, reportBlock } from "./page.js";

const TALLIES_SHOWN = 10;
const FAULT_SHOWN = 140;
const FULL_SCORE = 100;
const BIN_WIDTH = 10;
const TALLEST_BAR_REM = 8;

/** Sorts the table by a column, and opens the report that a link leads to. */
const SCRIPT = `
const table = document.getElementById("scores");
for (const [column, heading] of [...table.tHead.rows[0].cells].entries()) {
  heading.addEventListener("click", () => {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of heading.parentNode.cells) other.ariaSort = null;
    heading.ariaSort = sign === 1 ? "ascending" : "descending";
    const text = (row) => row.cells[column].textContent;
    const isNumber = heading.classList.contains("number");
    const compare = (a, b) => (isNumber ? (a || -1) - (b || -1) : a.localeCompare(b, undefined, { numeric: true }));
    const rows = [...table.tBodies[0].rows].sort((a, b) => sign * compare(text(a), text(b)));
    table.tBodies[0].append(...rows);
  });
}
const reveal = () => document.getElementById(location.hash.slice(1))?.setAttribute("open", "");
addEventListener("hashchange", reveal);
reveal();
`;

const section = (heading: string, body: string): string =>
  body === "" ? "" : `<h2>${heading}</h2>\n${body}`;
const list = (items: readonly string[]): string =>
  items.length === 0 ? "" : `<ul>${items.map((item) => `<li>${item}</li>`).join("\n")}</ul>`;

function summary(graded: readonly Graded[], scores: readonly number[]): string {
  const sorted = scores.toSorted((a, b) => a - b);
  // One score where their number is odd, and two where it is even.
  const middle = sorted.slice(
    Math.floor((sorted.length - 1) / 2),
    Math.floor(sorted.length / 2) + 1,
  );
  const meanOf = (values: readonly number[]): string =>
    values.length === 0
      ? "–"
      : (values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(0);
  const accepted = graded.filter(({ verdict }) => verdict === "accepted").length;
  return figures([
    ["students", graded.length],
    ["accepted", accepted],
    ["mean score", meanOf(scores)],
    ["median", meanOf(middle)],
  ]);
}

/** Full marks have a bar of their own. */
function histogram(scores: readonly number[]): string {
  const bins = Array.from({ length: FULL_SCORE / BIN_WIDTH + 1 }, (_, bin) => {
    const lowest = bin * BIN_WIDTH;
    const isLast = lowest === FULL_SCORE;
    return {
      count: scores.filter((score) => Math.floor(score / BIN_WIDTH) === bin).length,
      label: isLast ? `${lowest}` : `${lowest}+`,
      range: isLast ? `${lowest}` : `${lowest} to ${lowest + BIN_WIDTH - 1}`,
    };
  });
  const most = Math.max(1, ...bins.map(({ count }) => count));
  const bars = bins.map(({ count, label }) => {
    const height = ((TALLEST_BAR_REM * count) / most).toFixed(2);
    const figure = count > 0 ? count : "";
    return `<div>${figure}<div class="bar" style="height:${height}rem"></div><span class="faint">${label}</span></div>`;
  });
  const spoken = bins.map(({ range, count }) => `${range}: ${count}`).join(", ");
  return `<div class="histogram" role="img" aria-label="Students by score. ${spoken}">${bars.join("")}</div>`;
}

function tallies(heading: string, all: readonly Tally[]): string {
  const most = all[0]?.students;
  if (most === undefined) return "";
  const rows = all.slice(0, TALLIES_SHOWN).map(({ text, students }) => {
    const percent = ((100 * students) / most).toFixed(1);
    const bar = `<div class="bar" style="width:${percent}%"></div>`;
    return `<tr><td>${escape(text)}</td><td class="number">${students}</td><td>${bar}</td></tr>`;
  });
  return `<table class="tally"><tr><th>${heading}</th><th class="number">Students</th><td></td></tr>\n${rows.join("\n")}</table>`;
}

function scoreTable(graded: readonly Graded[], link: (each: Graded) => string): string {
  const names = [
    ...new Set(graded.flatMap(({ points }) => points?.parts.map(({ name }) => name) ?? [])),
  ];
  const parts = ["structure", "logic", "unit", "tests"].filter((name) => names.includes(name));
  const heading = (text: string, kind = ""): string =>
    `<th scope="col" class="${kind}"><button>${text}</button></th>`;
  const capitalized = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
  const head = [
    heading("Student"),
    heading("Score", "number"),
    ...parts.map((name) => heading(capitalized(name), "number")),
    heading("Verdict", "wide"),
    heading("To mend first", "wide"),
  ];
  const rows = graded.map((each) => {
    const earned = parts.map(
      (name) => each.points?.parts.find((part) => part.name === name)?.earned ?? "",
    );
    const tone = each.verdict === "accepted" ? "good" : "bad";
    const cells = [
      `<td class="name">${link(each)}</td>`,
      `<td class="number ${tone}">${each.score ?? ""}</td>`,
      ...earned.map((points) => `<td class="number">${points}</td>`),
      `<td class="verdict wide ${tone}">${each.verdict}</td>`,
      `<td class="wide">${escape(clip(each.fault, FAULT_SHOWN))}</td>`,
    ];
    return `<tr>${cells.join("")}</tr>`;
  });
  return `<div class="scroll"><table id="scores"><thead><tr>${head.join("")}</tr></thead>\n<tbody>${rows.join("\n")}</tbody></table></div>`;
}

function agreements(graded: readonly Graded[]): string {
  const show = (line: string | null): string =>
    line === null ? "nothing more" : `<code>${escape(visible(line))}</code>`;
  const items = findAgreements(graded).map(
    ({ test, students, tested, difference }) =>
      `<b>${escape(test)}</b>: ${students} of ${tested} print ${show(difference.actual)} on line ${difference.line}, where the test expects ${show(difference.expected)}`,
  );
  return items.length === 0 ? "" : `<p>Check that the statement settles these.</p>${list(items)}`;
}

export function classPage({ title, graded, total, notes }: ClassResults): string {
  const anchors = new Map(graded.map((each, at) => [each, `student-${at}`]));
  const nameOf = (each: Graded): string => escape(visible(each.student));
  const link = (each: Graded): string => `<a href="#${anchors.get(each)}">${nameOf(each)}</a>`;
  const scores = graded.flatMap(({ score }) => score ?? []);
  const reports = graded.map(
    (each) =>
      `<details id="${anchors.get(each)}"><summary>${nameOf(each)}: ${each.score ?? "no mark"}</summary>${reportBlock(each.report)}</details>`,
  );
  const body = [
    graded.length < total
      ? `<p class="bad"><b>Interrupted: ${total - graded.length} more were not judged.</b></p>`
      : "",
    summary(graded, scores),
    section("Scores", histogram(scores)),
    section("Students", scoreTable(graded, link)),
    section("Rules most often broken", tallies("Rule", rulesBroken(graded))),
    section("Structure faults", tallies("What was asked for", structureFaults(graded))),
    section("Where the class agrees against the reference", agreements(graded)),
    section(
      "Identical but for comments and spacing",
      list(findIdentical(graded).map((group) => group.map(link).join(", "))),
    ),
    section("Notes", list(notes.map(escape))),
    section("Reports", reports.join("\n")),
  ];
  return page(visible(`Grades: ${title}`), body.filter((part) => part !== "").join("\n"), SCRIPT);
}
