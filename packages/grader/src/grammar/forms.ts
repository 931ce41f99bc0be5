/** A form as the instructor reads and writes it: `AddPlanet <new planet> <item>...`. */
import {
  addFrame,
  commandOf,
  creates,
  refers,
  removeFrame,
  usedKey,
  USES,
  type Form,
  type Grammar,
  type Slot,
} from "./grammar.js";

const SLOT = /<(?:([a-z|]+) )?([\p{L}\d_-]+)(?: after ([\p{L}\d_]+))?>(\.\.\.)?/gu;

export function printForm({ command, slots, ending }: Form): string {
  const printed = slots.map(({ separator, use, kind, after, isList }) => {
    const words = [use, kind, after && `after ${after}`].filter((word) => word !== undefined);
    return `${separator}<${words.join(" ")}>${isList ? "..." : ""}`;
  });
  return command + printed.join("") + ending;
}

/** Throws for a form that is miswritten. */
export function parseForm(text: string): Form {
  const command = commandOf(text);
  if (command === "" || !text.startsWith(command)) {
    throw new Error("a form starts with its command's name");
  }
  const slots: Slot[] = [];
  let from = command.length;
  for (const match of text.matchAll(SLOT)) {
    const [whole, written, kind = "", after, dots] = match;
    const use = USES.find((each) => each === written);
    if (written !== undefined && !use) {
      throw new Error(`${whole} must start with one of ${USES.join(", ")}`);
    }
    const separator = text.slice(from, match.index);
    if (separator === "") throw new Error(`${whole} needs a space or a sign before it`);
    slots.push({ separator, kind, use, after, isList: dots !== undefined });
    from = match.index + whole.length;
  }
  const ending = text.slice(from);
  if (/<\w/.test([ending, ...slots.map(({ separator }) => separator)].join(" "))) {
    throw new Error("a place is written as <kind>, <new kind> or <old kind after Command>");
  }
  return { command, slots, ending };
}

export interface Argument {
  readonly slot: Slot;
  readonly word: string;
}

/** Undefined if the line does not have this form. */
function argumentsOf({ command, slots, ending }: Form, line: string): Argument[] | undefined {
  if (!line.startsWith(command) || !line.endsWith(ending)) return undefined;
  let rest = line.slice(command.length, line.length - ending.length);
  const separators = slots.map(({ separator }) => separator);
  const found: Argument[] = [];
  const take = (slot: Slot): boolean => {
    if (!rest.startsWith(slot.separator)) return false;
    rest = rest.slice(slot.separator.length);
    // From the second character on, so that a number keeps its minus sign.
    const ends = separators
      .map((separator) => rest.indexOf(separator, 1))
      .filter((at) => at !== -1);
    const end = Math.min(rest.length, ...ends);
    found.push({ slot, word: rest.slice(0, end) });
    rest = rest.slice(end);
    return true;
  };
  for (const slot of slots) {
    let wasTaken = take(slot);
    if (!wasTaken && !slot.isList) return undefined;
    while (wasTaken && slot.isList) wasTaken = take(slot);
  }
  return rest === "" ? found : undefined;
}

export interface Reading {
  readonly form: Form;
  readonly args: readonly Argument[];
}

/** Undefined if the line has none of the grammar's forms. */
export function readLine({ forms }: Grammar, line: string): Reading | undefined {
  for (const form of forms) {
    const args = argumentsOf(form, line);
    if (args) return { form, args };
  }
  return undefined;
}

export const writeLine = ({ form, args }: Reading): string =>
  form.command + args.map(({ slot, word }) => slot.separator + word).join("") + form.ending;

/**
 * Removes each "orphan" command: one that needs a name which no earlier command has created, or
 * which has not been used by the command that must come before (see `Slot.after`).
 */
export function withoutOrphans({ forms, kinds }: Grammar, commands: readonly string[]): string[] {
  const created = new Set<string>();
  const used = new Set<string>();
  const keyOf = ({ slot, word }: Argument): string => `${slot.kind} ${word}`;
  const isUnknown = (each: Argument): boolean =>
    refers(each.slot) &&
    !created.has(keyOf(each)) &&
    !kinds.get(each.slot.kind)?.words.includes(each.word);
  const isOrphan = (each: Argument): boolean => {
    const { slot, word } = each;
    if (isUnknown(each)) return slot.use === "old";
    return slot.after !== undefined && !used.has(usedKey(slot.after, slot.kind, word));
  };
  return commands.filter((line) => {
    const readings = forms
      .map((form) => argumentsOf(form, line))
      .filter((each) => each !== undefined);
    const reading = readings.find((each) => !each.some(isOrphan));
    // A line that fits no form was written by the instructor on purpose, so it stays.
    if (!reading) return readings.length === 0;
    for (const each of reading) {
      if (creates(each.slot)) created.add(keyOf(each));
    }
    // A program refuses a command with an unknown name, so that command does not count for `after`.
    if (!reading.some(isUnknown)) {
      for (const { slot, word } of reading) used.add(usedKey(commandOf(line), slot.kind, word));
    }
    return true;
  });
}

/**
 * Repairs a script after lines were cut from it: removes the commands that lost their names, and
 * writes the count line and the last line again.
 */
export function makeValid(grammar: Grammar, lines: readonly string[]): string[] {
  return addFrame(grammar.frame, withoutOrphans(grammar, removeFrame(grammar.frame, lines)));
}
