/** GitHub Classroom names a repository after the assignment and the student's account. */
import { bestBy } from "../support/collections.js";
import { cellAt, parseSheet } from "./sheet.js";

/** The real name of each account, from the rosters. */
function namesByAccount(sheets: readonly string[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const text of sheets) {
    const [header = [], ...rows] = parseSheet(text).rows;
    const firstFilled = (row: readonly string[], ...columns: string[]): string => {
      const cells = columns.map((column) => cellAt(row, header.indexOf(column)));
      return cells.find((cell) => cell !== "") ?? "";
    };
    for (const row of rows) {
      const account = firstFilled(row, "github_username").toLowerCase();
      // The teacher chose the identifier. The name is from the student's own profile, and may be
      // anything.
      const name = firstFilled(row, "identifier", "roster_identifier", "name");
      if (account !== "" && name !== "") names.set(account, name);
    }
  }
  return names;
}

/** Gives the real name for a repository, if the roster has its account. */
export function classroomNames(
  repositories: readonly string[],
  sheets: readonly string[],
): (repository: string) => string | undefined {
  const names = namesByAccount(sheets);
  const all = repositories.map((name) => name.toLowerCase());
  // In "lab-1-ann-lee", both the assignment and the account may have hyphens. So try each prefix
  // that leaves a known account, and take the one that the most repositories share.
  const starts = all.flatMap((name) =>
    [...name.matchAll(/-/g)]
      .filter(({ index }) => names.has(name.slice(index + 1)))
      .map(({ index }) => name.slice(0, index + 1)),
  );
  const countOf = (start: string): number => all.filter((name) => name.startsWith(start)).length;
  const common = [...new Set(starts)].filter((start) => 2 * countOf(start) > all.length);
  const [assignment = ""] = bestBy(common, countOf);
  return (repository) => {
    const name = repository.toLowerCase();
    return names.get(name.startsWith(assignment) ? name.slice(assignment.length) : name);
  };
}
