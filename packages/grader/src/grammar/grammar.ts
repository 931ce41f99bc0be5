/**
 * What a problem's scripts look like: enough to write new ones, and to cut one without spoiling it.
 */

/** The lines around a script's commands: a count at the start, or a last line such as `End`. */
export interface Frame {
  /** The first line says how many commands follow. */
  readonly countsLines: boolean;
  readonly lastLine: string | undefined;
}

/**
 * Whether a slot creates a name (`new`) or refers to an existing one (`old`). `new|old` usually
 * creates a name but sometimes repeats one. `old|new` usually refers to a name but sometimes uses
 * an unknown one.
 */
export const USES = ["new", "old", "new|old", "old|new"] as const;
export type Use = (typeof USES)[number];

/** Where one argument stands in a command. */
export interface Slot {
  /** The text between it and whatever comes before. */
  readonly separator: string;
  readonly kind: string;
  /** Absent for a plain value. */
  readonly use: Use | undefined;
  /** A command that must have used the name before, such as the one that arms a player. */
  readonly after?: string | undefined;
  /** The argument may appear any number of times, each time after its separator. */
  readonly isList: boolean;
}

export interface Form {
  readonly command: string;
  readonly slots: readonly Slot[];
  /** The text after the last slot. */
  readonly ending: string;
}

export interface NumberRange {
  readonly from: number;
  readonly to: number;
  readonly decimals: number;
  /**
   * Values that are worth testing often, because the program's behaviour probably changes there.
   */
  readonly favourites: readonly number[];
}

export interface NameShape {
  /**
   * Example names. A new name has capitals, digits and punctuation in the same places as one of
   * these.
   */
  readonly like: readonly string[];
  readonly shortest: number;
  readonly longest: number;
}

/** What can stand in a slot. */
export interface Kind {
  /**
   * Fixed words that may stand in the slot. If the kind also has names, these words count as names
   * that exist without being created.
   */
  readonly words: readonly string[];
  readonly numbers?: NumberRange | undefined;
  readonly names?: NameShape | undefined;
}

export interface Grammar {
  readonly frame: Frame;
  /** In the order in which a script would first use them. */
  readonly forms: readonly Form[];
  readonly kinds: ReadonlyMap<string, Kind>;
}

export function removeFrame({ countsLines, lastLine }: Frame, lines: readonly string[]): string[] {
  const hasCount = countsLines && /^\d+$/.test(lines[0]?.trim() ?? "");
  const body = lines.slice(hasCount ? 1 : 0);
  const end = body.findIndex((line) => line.trim() === lastLine);
  return end === -1 ? body : body.slice(0, end);
}

export function addFrame({ countsLines, lastLine }: Frame, commands: readonly string[]): string[] {
  return [
    ...(countsLines ? [`${commands.length}`] : []),
    ...commands,
    ...(lastLine === undefined ? [] : [lastLine]),
  ];
}

export const commandOf = (line: string): string =>
  /^\s*([\p{L}_][\p{L}\d_]*)/u.exec(line)?.[1] ?? "";

/** A key that means "this command has used this name", for storing in a set. */
export const usedKey = (command: string, kind: string, name: string): string =>
  `${command} ${kind} ${name}`;

export const creates = ({ use }: Pick<Slot, "use">): boolean => use === "new" || use === "new|old";

export const refers = ({ use }: Pick<Slot, "use">): boolean => use === "old" || use === "old|new";

/** Whether the slot sometimes does the opposite: repeats a name, or uses an unknown one. */
export const allowsExceptions = ({ use }: Pick<Slot, "use">): boolean =>
  use === "new|old" || use === "old|new";
