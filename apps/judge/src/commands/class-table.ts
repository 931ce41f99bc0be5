import { isatty } from "node:tty";
import { visible } from "@games/core/text";
import { findAgreements, findIdentical } from "../reports/class-findings.js";
import type { ClassResults, Graded } from "../reports/class-results.js";
import { clip } from "../reports/lines.js";
import { listOf } from "../support/lines.js";
import { print } from "./terminal.js";

const WIDEST_NAME = 40;
const FAULT_WIDTHS = { least: 20, most: 120 };
const VERDICT_WIDTH = "structure-error".length;
const SCORE_WIDTH = "100".length;
const GAP = "  ";
const COPIES_SHOWN = 5;

function terminalWidth(): number {
  // A terminal that does not know its width says 0.
  const isKnown = isatty(1) && process.stdout.columns > 0;
  return isKnown ? process.stdout.columns : Infinity;
}

function tableOf(graded: readonly Graded[]): string {
  const longestName = Math.max(0, ...graded.map(({ student }) => visible(student).length));
  const nameWidth = Math.min(WIDEST_NAME, longestName);
  const columns = terminalWidth();
  const rows = graded.map(({ student, score, verdict, fault }) => {
    const lead = [
      visible(student).padEnd(nameWidth),
      `${score ?? ""}`.padStart(SCORE_WIDTH),
      verdict.padEnd(VERDICT_WIDTH),
    ].join(GAP);
    const room = columns - lead.length - GAP.length - "…".length;
    const faultWidth = Math.max(FAULT_WIDTHS.least, Math.min(FAULT_WIDTHS.most, room));
    const row = lead + GAP + clip(visible(fault), faultWidth);
    return `${row.trimEnd()}\n`;
  });
  return rows.join("");
}

function remarksOn({ graded, total, notes }: ClassResults): string[] {
  const remarks = [...notes];
  const agreed = findAgreements(graded).map(({ test }) => test);
  if (agreed.length > 0) {
    remarks.push(
      `Most of the class gives one same other answer on ${listOf(agreed)}. Check that the statement settles it.`,
    );
  }
  const copies = findIdentical(graded).map((group) => {
    const names = group.map(({ student }) => visible(student));
    return listOf(names, COPIES_SHOWN);
  });
  if (copies.length > 0) {
    const shown = copies.slice(0, COPIES_SHOWN).join("; ");
    const more = copies.length > COPIES_SHOWN ? "; …" : "";
    remarks.push(`Identical but for comments and spacing: ${shown}${more}`);
  }
  if (graded.length < total) {
    remarks.push(
      `Only ${graded.length} of ${total} submissions were judged. The same command goes on from there.`,
    );
  }
  return remarks;
}

/** A row for each student on stdout, and all else on stderr. */
export function printClass(results: ClassResults): void {
  print(tableOf(results.graded));
  const remarks = remarksOn(results).map((remark) => `${remark}\n`);
  print(remarks.join(""), 2);
}
