/** Something that a player can choose before a game; on a command line, a flag. */
export interface OptionSpec {
  /** In kebab case: `no-touch`. */
  readonly name: string;
  readonly description: string;
  /** What its value is called. Without this, the option is a switch. */
  readonly value?: string;
  /** The only values allowed, the default first. */
  readonly choices?: readonly string[];
  /** What each of the choices means, in a few words. */
  readonly meanings?: Readonly<Record<string, string>>;
  /** The value that holds when this option is left out, where the other choices decide that. */
  usual?(choices: ChosenOptions): string | boolean;
  /** True to leave it out of menus. */
  readonly flagOnly?: boolean;
}

/** What was chosen for each option, by name: its text, or true for a switch. */
export type ChosenOptions = Readonly<Partial<Record<string, string | true>>>;
