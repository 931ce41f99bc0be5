/**
 * Small changes to the reference, each a fault that a student could make. Some will not compile.
 */
import { NUMBER_IN_CODE, type CodeFile } from "./code.js";
import { conditionsIn, endOfExpression, isPython, type Span } from "./conditions.js";
import { isHarmless } from "./harmless.js";

export interface Change extends Span {
  readonly file: CodeFile;
  readonly kind: "guard" | "comparison" | "order" | "constant" | "operator" | "statement";
  /** What stands in the place of the span. */
  readonly text: string;
}

type Swap = readonly [kind: Change["kind"], pattern: RegExp, text: string];

/** Without spaces or a number beside it, `<` is more likely a bracket of a generic type. */
const SWAPS: readonly Swap[] = [
  ["comparison", /(?<![<>])<=/g, "<"],
  ["comparison", /(?<![<>=])>=/g, ">"],
  ["comparison", /(?<= )<(?= )|(?<=[\w)\]] ?)<(?= ?-?\d)/g, "<="],
  ["comparison", /(?<= )>(?= )|(?<=[\w)\]] ?)>(?= ?-?\d)/g, ">="],
  ["order", /\.reversed\(\)|\.reverse\(\)/g, ""],
  ["order", /(?<=\b(?:Order|Then)By)Descending/g, ""],
  ["order", /(?<=\b(?:Order|Then)By)(?=\()/g, "Descending"],
  ["order", /(?=\b(?:Integer|Long|Double)\.compare\()/g, "-"],
  ["order", /(?<=(?:->|=>|return) )(?=[\w.()]+\.(?:compareTo|CompareTo|localeCompare)\()/g, "-"],
  ["order", /\bmax(?=\()/g, "min"],
  ["order", /\bmin(?=\()/g, "max"],
  ["order", /\bMax(?=\()/g, "Min"],
  ["order", /\bMin(?=\()/g, "Max"],
  // A plus beside a string joins text.
  ["operator", /(?<=[\w)\]] ?)\+(?= ?[\w(])(?! ?\w?")/g, "-"],
  ["operator", /(?<=[\w)\]] ?)-(?= ?[\w(])/g, "+"],
  ["operator", /(?<=[\w)\]] ?)\*(?= ?[\w(])/g, "/"],
  ["operator", /(?<=[\w)\]] ?)\/\/?(?= ?[\w(])/g, "*"],
  ["operator", /(?<=[\w)\]] ?)\^(?= ?[\w(])/g, "|"],
  ["operator", /\b(?:Math\.|std::)?[aA]bs(?=\()/g, ""],
  ["operator", /(?<=\.|std::)ceil(?=\()/g, "floor"],
  ["operator", /(?<=\.|std::)floor(?=\()/g, "ceil"],
  ["operator", /\+=/g, "-="],
  ["operator", /-=/g, "+="],
  ["operator", /&&/g, "||"],
  ["operator", /\|\|/g, "&&"],
  ["constant", /(?<!while ?\()\btrue\b/g, "false"],
  ["constant", /\bfalse\b/g, "true"],
];

const PYTHON_SWAPS: readonly Swap[] = [
  ["comparison", /(?<=[\w)\]])<(?=[a-zA-Z_(])/g, "<="],
  ["comparison", /(?<=[\w)\]])>(?=[a-zA-Z_(])/g, ">="],
  ["order", /(?<=lambda \w+: ?\(?)-/g, ""],
  ["order", /\bsorted(?=\()/g, "(lambda *given, **how: sorted(*given, **how)[::-1])"],
  ["operator", /\band\b/g, "or"],
  ["operator", /\bor\b/g, "and"],
  ["constant", /(?<!while )\bTrue\b/g, "False"],
  ["constant", /\bFalse\b/g, "True"],
];

/** A call, an assignment or a jump, at the start of a statement. */
const STATEMENT =
  /(?<=(?:^|[;{:]|\belse|\))[ \t]*)(?<![\w.])(?!(?:if|for|while|switch|catch|return|throw|super|this|print|else|elif|assert|raise)\s*\()(?:[A-Za-z_][\w.]*(?:\[[^\]\n]*\])*(?:\.\w+)*\s*(?:\(|[-+*/]?=(?![=>])|\+\+|--)|break\b|continue\b|del )/gm;
const IMPORTS = /^\s*(#\s*include|import|using|package|from)\b/;
const READS = /\b(input|split|Split|readLine|ReadLine|nextLine|readFileSync)\s*\(/;
const LINE_SHOWN = 100;

function lineAround(text: string, offset: number): string {
  const end = text.indexOf("\n", offset);
  return text.slice(text.lastIndexOf("\n", offset - 1) + 1, end === -1 ? undefined : end);
}

function truthIn(file: CodeFile, holds: boolean): string {
  if (isPython(file)) return holds ? "True" : "False";
  return holds ? "true" : "false";
}

function* swapsIn(file: CodeFile): Generator<Change> {
  for (const [kind, pattern, text] of [...SWAPS, ...(isPython(file) ? PYTHON_SWAPS : [])]) {
    for (const { index: from, 0: found } of file.bare.matchAll(pattern)) {
      yield { file, kind, from, to: from + found.length, text };
    }
  }
}

function* constantChanges(file: CodeFile): Generator<Change> {
  for (const { index: from, 0: found } of file.bare.matchAll(NUMBER_IN_CODE)) {
    const value = Number(found);
    const decimals = found.split(".")[1]?.length ?? 0;
    for (const other of value > 1 ? [value + 1, value - 1] : [value + 1]) {
      yield {
        file,
        kind: "constant",
        from,
        to: from + found.length,
        text: other.toFixed(decimals),
      };
    }
  }
}

function* droppedStatements(file: CodeFile): Generator<Change> {
  const { bare } = file;
  let reached = 0;
  for (const { index: from } of bare.matchAll(STATEMENT)) {
    if (from < reached) continue;
    const to = endOfExpression(bare, from, /^[;\n]/);
    const statement = bare.slice(from, to);
    reached = to;
    // These are declarations, or the start of a block.
    const isDeclaration = isPython(file) ? /^\w+\s*=/.test(statement) : /\{/.test(statement);
    const isWhole = isPython(file) || bare[to] === ";" || /\.(m?js|go)$/i.test(file.name);
    if (isDeclaration || !isWhole) continue;
    yield { file, kind: "statement", from, to, text: isPython(file) ? "pass" : "{}" };
  }
}

/**
 * Changes that switch off one side of an `and` or an `or`. Conditions about null are skipped,
 * because no input can make a value null.
 */
function* halfGuards(file: CodeFile): Generator<Change> {
  const joins = isPython(file) ? /^\s(and|or)\s/ : /^(&&|\|\|)/;
  for (const condition of conditionsIn(file)) {
    const bare = file.bare.slice(0, condition.to);
    const parts: Span[] = [];
    const signs = new Set<string>();
    for (let from = condition.from; from < bare.length;) {
      const to = endOfExpression(bare, from, joins);
      const [join = " ", sign] = joins.exec(bare.slice(to)) ?? [];
      parts.push({ from, to });
      if (sign !== undefined) signs.add(sign);
      from = to + join.length;
    }
    if (signs.size !== 1 || /\bnull\b/.test(bare.slice(condition.from))) continue;
    const text = truthIn(file, signs.has("and") || signs.has("&&"));
    for (const part of parts) yield { ...part, file, kind: "guard", text };
  }
}

/** Each `if` with a condition that never holds, or one that always does. */
export function guardChanges(code: readonly CodeFile[], holds = false): Change[] {
  return code.flatMap((file) => {
    const text = truthIn(file, holds);
    return conditionsIn(file).map((span): Change => ({ ...span, file, kind: "guard", text }));
  });
}

/**
 * Whether a change is to the check for the script's last line, such as `Exit`. No test can catch
 * that, because no test has input after that line.
 */
function isAboutEnding({ file, from, to }: Change, lastLine: string): boolean {
  const isJump = file.bare.slice(from, to).trim() === "break";
  const start = isJump ? file.bare.slice(0, from).lastIndexOf("if") : from;
  return file.literals.some(
    ({ text, offset }) => offset >= start && offset < to && text.slice(1, -1) === lastLine,
  );
}

/**
 * Whether a change is to an import or to the reading of input. Any test would catch it, so counting
 * it would make the tests look stronger than they are.
 */
function isPlumbing({ file, from, kind }: Change): boolean {
  const line = lineAround(file.bare, from);
  return IMPORTS.test(line) || (READS.test(line) && (kind === "statement" || kind === "constant"));
}

export function changesTo(code: readonly CodeFile[], lastLine?: string): Change[] {
  const others = code.flatMap((file) => [
    ...halfGuards(file),
    ...swapsIn(file),
    ...constantChanges(file),
    ...droppedStatements(file),
  ]);
  const all = [...guardChanges(code), ...others];
  return all
    .filter((change) => !isPlumbing(change) && !isHarmless(change))
    .filter((change) => lastLine === undefined || !isAboutEnding(change, lastLine));
}

export function changedText({ file, from, to, text }: Change): string {
  // A dropped statement becomes `{}`. Its semicolon must go too, or a following `else` would no
  // longer belong to its `if`.
  const end = text === "{}" && file.text[to] === ";" ? to + 1 : to;
  return file.text.slice(0, from) + text + file.text.slice(end);
}

export function describeChange(change: Change): string {
  const { file, kind, from, to, text } = change;
  const short = (code: string): string => code.replace(/\s+/g, " ").trim().slice(0, LINE_SHOWN);
  const old = short(file.text.slice(from, to));
  if (kind === "guard") return `without the check ${old}`;
  if (kind === "statement") return `without ${old}`;
  const line = short(lineAround(file.text, from));
  if (kind === "operator" && text === "") return `without ${old} in ${line}`;
  return kind === "order" ? `the other order in ${line}` : `${text} for ${old} in ${line}`;
}
