import { isatty } from "node:tty";
import { visible } from "@games/core/text";
import { listOf } from "../model/lines.js";
import { findAgreements, findIdentical } from "../reports/class-findings.js";
import type { ClassResults } from "../reports/graded.js";
import { clip } from "../reports/lines.js";
import { print } from "./terminal.js";

const WIDEST_NAME = 40;
const FAULT_WIDTHS = { least: 20, most: 120 };
const VERDICT_WIDTH = "structure-error".length;

/** A row for each student on stdout, and all else on stderr. */
export function printClass({ graded, total, notes }: ClassResults): void {
  const width = Math.min(
    WIDEST_NAME,
    Math.max(0, ...graded.map(({ student }) => visible(student).length)),
  );
  // A terminal that does not know its width says 0.
  const columns = (isatty(1) && process.stdout.columns) || Infinity;
  const rows = graded.map(({ student, score, verdict, fault }) => {
    const lead = [
      visible(student).padEnd(width),
      `${score ?? ""}`.padStart(3),
      verdict.padEnd(VERDICT_WIDTH),
    ].join("  ");
    const room = Math.max(
      FAULT_WIDTHS.least,
      Math.min(FAULT_WIDTHS.most, columns - lead.length - 3),
    );
    return `${`${lead}  ${clip(visible(fault), room)}`.trimEnd()}\n`;
  });
  print(rows.join(""));

  const remarks = [...notes];
  const agreed = findAgreements(graded).map(({ test }) => test);
  if (agreed.length > 0)
    remarks.push(
      `Most of the class gives one same other answer on ${listOf(agreed)}. Check that the statement settles it.`,
    );
  const copies = findIdentical(graded).map((group) =>
    listOf(
      group.map(({ student }) => visible(student)),
      5,
    ),
  );
  if (copies.length > 0)
    remarks.push(
      `Identical but for comments and spacing: ${copies.slice(0, 5).join("; ")}${copies.length > 5 ? "; …" : ""}`,
    );
  if (graded.length < total)
    remarks.push(
      `Only ${graded.length} of ${total} submissions were judged. The same command goes on from there.`,
    );
  print(remarks.map((remark) => `${remark}\n`).join(""), 2);
}
