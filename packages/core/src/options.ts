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
  /** The default value of this option. It may depend on what was chosen for the others. */
  usual?(chosen: ChosenOptions): string | boolean;
  /** The value that a form on a screen uses for an empty answer, if that is not the default. */
  suggested?(chosen: ChosenOptions): string | undefined;
  /**
   * True for a less important option. A form shows it, but the line-by-line menu does not ask it.
   */
  readonly minor?: boolean;
}

/** What was chosen for each option, by name: its text, or true for a switch that is on. */
export type ChosenOptions = Readonly<Partial<Record<string, string | true>>>;

/**
 * Drops the options that are switched off. It throws for a name that looks like a misspelling of a
 * listed option. Other unknown names are kept, because a definition's `setUp` may read options that
 * it does not list.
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
