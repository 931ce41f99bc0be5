/** What can be chosen before a game. */
import { SetUpError } from "./set-up-error.js";
import { quote } from "./text/characters.js";
import { suggest } from "./text/suggest.js";

/** Something that a player can choose before a game; on a command line, a flag. */
export interface OptionSpec {
  /** In kebab case: `no-touch`. */
  readonly name: string;
  /** A few words for the help, and for a form. */
  readonly description: string;
  /** What its value is called. Without this, the option is a switch. */
  readonly value?: string;
  /** The only values allowed, the default first. */
  readonly choices?: readonly string[];
  /** What each of the choices means, in a few words. */
  readonly meanings?: Readonly<Record<string, string>>;
  /** The value that holds when this option is left out, given the others. */
  usual?(chosen: ChosenOptions): string | boolean;
  /** What a form on a screen fills in where the answer is left empty, if not the usual value. */
  suggested?(chosen: ChosenOptions): string | undefined;
  /** True for one that a form shows, but that a menu of typed answers does not stop to ask. */
  readonly minor?: boolean;
}

/** What was chosen for each option, by name: its text, or true for a switch that is on. */
export type ChosenOptions = Readonly<Partial<Record<string, string | true>>>;

/**
 * Drops the options that are off, and refuses a name that is nearly one of the listed ones. Any
 * other name passes, since a definition need not list all that its `setUp` reads.
 */
export function tidyOptions(
  given: Readonly<Record<string, string | boolean | undefined>>,
  listed: readonly OptionSpec[] = [],
): ChosenOptions {
  const names = listed.map(({ name }) => name);
  const chosen: [string, string | true][] = [];
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined || value === false) continue;
    const hint = names.includes(name) ? undefined : suggest(name, names);
    if (hint !== undefined) {
      throw new SetUpError("unknown-option", `there is no option ${quote(name)}; ${hint}`);
    }
    chosen.push([name, value]);
  }
  return Object.fromEntries(chosen);
}
