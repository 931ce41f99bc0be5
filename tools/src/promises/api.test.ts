/** The compiler holds today's exports against each declaration of a release's API reports. */
import path from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { RELEASES, scratchProject, typeErrorsIn } from "./release.test-support.js";

const write = scratchProject();
/** Marks the lines that check. The old declarations may import what is not installed here. */
const CHECK = "/* check */";

const hasModifier = (node, kind) => node.modifiers?.some((each) => each.kind === kind) ?? false;
const isExported = (node) => hasModifier(node, ts.SyntaxKind.ExportKeyword);
const nameNodeOf = (node) => node.name ?? node.declarationList.declarations[0].name;

/** Statements that compile only if `name` can stand wherever `Old` + `name` did. */
function checksOf(node, name) {
  const old = `Old${name}`;
  if (ts.isFunctionDeclaration(node) || ts.isVariableStatement(node)) {
    return [`${name} satisfies typeof ${old};`];
  }
  const parameters = node.typeParameters ?? [];
  const inAngles = (words) => (words.length > 0 ? `<${words.join(", ")}>` : "");
  const declared = inAngles(parameters.map((parameter) => parameter.getText()));
  const given = inAngles(parameters.map((parameter) => parameter.name.text));
  const values = `was: ${old}${given}, is: ${name}${given}`;
  const keys = `wasKey: keyof ${old}${given}, isKey: keyof ${name}${given}`;
  const checks = [`${declared}(${values}, ${keys}) => { was = is; isKey = wasKey; };`];
  // A program may make its own value of a type, but gets a class's from the class.
  if (!ts.isClassDeclaration(node)) return [...checks, `${declared}(${values}) => { is = was; };`];

  checks.push(`${name} satisfies Omit<typeof ${old}, "prototype">;`);
  // A report leaves a private constructor out.
  const isPublic = (member) => ts.isConstructorDeclaration(member) && !member.modifiers;
  if (!hasModifier(node, ts.SyntaxKind.AbstractKeyword) && node.members.some(isPublic)) {
    checks.push(`(...args: ConstructorParameters<typeof ${old}>) => new ${name}(...args);`);
  }
  return checks;
}

/** Each old export is renamed, so that the names inside it mean today's exports. */
function comparisonWith(report, packagePath) {
  const code = /```ts\n([^]*)```/.exec(report)[1];
  const { statements } = ts.createSourceFile("report.d.ts", code, ts.ScriptTarget.Latest, true);
  const names = new Set();
  const lines = statements.flatMap((node) => {
    if (ts.isImportDeclaration(node)) return node.getText();
    if (!isExported(node)) return `declare ${node.getText()}`;
    const nameNode = nameNodeOf(node);
    names.add(nameNode.text);
    const head = code.slice(node.getStart(), nameNode.getStart()).replace("export", "declare");
    const renamed = `${head}Old${code.slice(nameNode.getStart(), node.end)}`;
    return [renamed, ...checksOf(node, nameNode.text).map((check) => `${CHECK} ${check}`)];
  });
  const imports = [...names].map((name) => `${CHECK} import { ${name} } from "${packagePath}";`);
  return [...imports, ...lines].join("\n");
}

function breaksOf(report, packagePath) {
  const file = write("comparison.ts", comparisonWith(report, packagePath));
  return typeErrorsIn([file]).filter(({ line }) => line.startsWith(CHECK));
}

describe.for(RELEASES)("since $commit", ({ isMissing, filesLike, read }) => {
  const reports = filesLike(/\.api\.md$/);

  test.skipIf(isMissing)("there are reports to compare with", () => {
    expect(reports).not.toEqual([]);
  });

  test.each(reports)("nothing in %s is lost or changed", (report) => {
    const entry = path.basename(report, ".api.md");
    const packagePath = `@games/${report.split("/")[1]}${entry === "index" ? "" : `/${entry}`}`;
    expect(breaksOf(read(report), packagePath)).toEqual([]);
  });
});

test.each([
  "export function gone(): void;",
  "export interface SearchLimits { readonly gone?: number }",
  "export interface Random { int(count: number): number }",
  'export type Tone = "red" | "yellow" | "cyan";',
  "export function otherSeat(seat: number): number;",
  "export class GameEngine { constructor(); }",
  "export class GameEngine { constructor(game: never, write: never); gone(): void }",
])("a release that had `%s` would be broken", (declaration) => {
  expect(breaksOf(`\`\`\`ts\n${declaration}\n\`\`\``, "@games/core")).not.toEqual([]);
});
