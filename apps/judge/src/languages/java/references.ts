/** Which sources need which, as far as the names in them tell. */
import { commonFolder, groupBy } from "../../files/files.js";
import { bestBy } from "../../model/best-by.js";
import type { JavaSource } from "./scan.js";

/** Higher for two files that share a deeper folder. */
export const nearness = (one: JavaSource, other: JavaSource): number =>
  commonFolder([one.file, other.file]).length;

/** To import a class or to name it in full, a source must spell out its package. */
function canSee(user: JavaSource, home: JavaSource): boolean {
  if (user.package === home.package) return true;
  return home.package.split(".").every((part) => user.words.has(part));
}

export class References {
  readonly #homes: ReadonlyMap<string, readonly { source: JavaSource }[]>;

  constructor(sources: readonly JavaSource[]) {
    const declarations = sources.flatMap((source) =>
      source.types.map((name) => ({ name, source })),
    );
    this.#homes = groupBy(declarations, ({ name }) => name);
  }

  /** The sources that declare a class of this simple name. */
  homesOf(name: string): JavaSource[] {
    return (this.#homes.get(name) ?? []).map(({ source }) => source);
  }

  #usedBy(user: JavaSource): JavaSource[] {
    return [...user.words].flatMap((word) => {
      if (!this.#homes.has(word) || user.types.includes(word)) return [];
      const visible = this.homesOf(word).filter((home) => canSee(user, home));
      return bestBy(visible, (home) => nearness(user, home)).slice(0, 1);
    });
  }

  /** These sources, and all that they need to compile. */
  closure(seeds: readonly JavaSource[]): Set<JavaSource> {
    const reached = new Set(seeds);
    // A loop over a Set also visits what is added on the way.
    for (const source of reached) for (const used of this.#usedBy(source)) reached.add(used);
    return reached;
  }

  /** The sources that are left without the broken ones and all that need them. */
  without(sources: readonly JavaSource[], broken: readonly JavaSource[]): JavaSource[] {
    const uses = sources.flatMap((user) => this.#usedBy(user).map((used) => ({ user, used })));
    const usersOf = groupBy(uses, ({ used }) => used.file);
    const dropped = new Set(broken);
    for (const { file } of dropped)
      for (const { user } of usersOf.get(file) ?? []) dropped.add(user);
    return sources.filter((source) => !dropped.has(source));
  }
}
