import { printable, visible } from "@games/core/text";
import type { Graded } from "../model/result.js";
import { toText } from "./lines.js";
import { describeResult, mainFault } from "./text.js";

const RULES_CHARTED = 10;

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --bar: #3b78c4; --good: #1a7f37; --bad: #cf3f3f; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; padding: .35rem .6rem; border-bottom: 1px solid var(--line); vertical-align: top; }
td { overflow-wrap: anywhere; }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.name { min-width: 9rem; }
.good, .bad { white-space: nowrap; font-weight: 600; }
.good { color: var(--good); }
.bad { color: var(--bad); }
.chart td { vertical-align: middle; }
.chart td:last-child { width: 35%; }
.bar { height: 1rem; background: var(--bar); border-radius: 2px; }
pre { background: #8881; padding: .8rem; border-radius: 4px; white-space: pre-wrap; overflow-wrap: anywhere; }
`;

const escape = (text: string): string =>
  printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function chart(results: readonly Graded[]): string {
  const counts = new Map<string, number>();
  for (const { brokenRules, verdict, findings } of results) {
    if (verdict === "judge-error") continue;
    const structural = findings.some(({ severity }) => severity === "error");
    const own =
      verdict === "compile-error"
        ? "The submission opens and compiles"
        : "The classes and their guards are as the course describes them";
    for (const rule of structural ? [...brokenRules, own] : brokenRules)
      counts.set(rule, (counts.get(rule) ?? 0) + 1);
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).slice(0, RULES_CHARTED);
  const most = ranked[0]?.[1];
  if (most === undefined) return "<p>No rule was broken.</p>";
  const rows = ranked.map(
    ([rule, count]) =>
      `<tr><td>${escape(rule)}</td><td class="number">${count}</td><td><div class="bar" style="width:${((100 * count) / most).toFixed(1)}%"></div></td></tr>`,
  );
  return `<table class="chart"><tr><th>Rule</th><th class="number">Students</th><th></th></tr>\n${rows.join("\n")}</table>`;
}

function scoreRow(result: Graded, at: number): string {
  const name = escape(visible(result.student));
  const cells = [
    `<td class="name"><a href="#student-${at}">${name}</a></td>`,
    `<td class="number">${result.score ?? ""}</td>`,
    `<td class="${result.verdict === "accepted" ? "good" : "bad"}">${result.verdict}</td>`,
    `<td>${escape(mainFault(result))}</td>`,
  ];
  return `<tr>${cells.join("")}</tr>`;
}

/** One page with no script and nothing to fetch. `total` is the class's size, judged or not. */
export function toHtml(results: readonly Graded[], total: number): string {
  const accepted = results.filter(({ verdict }) => verdict === "accepted").length;
  const scores = results.flatMap(({ score }) => score ?? []);
  const mean = scores.reduce((sum, score) => sum + score, 0) / Math.max(1, scores.length);
  const partial =
    results.length < total
      ? ` <strong>Interrupted: ${total - results.length} more were not judged.</strong>`
      : "";
  const details = results.map(
    (result, at) =>
      `<h3 id="student-${at}">${escape(visible(result.student))}</h3>\n<pre>${escape(toText(describeResult(result)))}</pre>\n`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Grades</title>
<style>${STYLE}</style>
<h1>Grades</h1>
<p>${accepted} of ${results.length} accepted, mean score ${mean.toFixed(0)}.${partial}</p>
<h2>Scores</h2>
<table><tr><th>Student</th><th class="number">Score</th><th>Verdict</th><th>First broken rule or error</th></tr>
${results.map(scoreRow).join("\n")}</table>
<h2>Rules most often broken</h2>
${chart(results)}
<h2>Reports</h2>
${details.join("")}</html>
`;
}
