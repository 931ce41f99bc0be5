/** Which sources need which, as far as the names in them tell. */
import { commonFolder } from "../../files/files.js";
import { bestBy, groupBy } from "../../support/collections.js";
import type { JavaSource } from "./scan.js";

/** Higher for two files that share a deeper folder. */
export const nearness = (one: JavaSource, other: JavaSource): number =>
  commonFolder([one.file, other.file]).length;

/**
 * Whether `user` could refer to a class in `declaring`. It must be in the same package, or mention
 * the package's name, in an import or in a full class name.
 */
function canSee(user: JavaSource, declaring: JavaSource): boolean {
  if (user.package === declaring.package) return true;
  return declaring.package.split(".").every((part) => user.words.has(part));
}

export class Dependencies {
  readonly #declarations: ReadonlyMap<string, readonly { source: JavaSource }[]>;

  constructor(sources: readonly JavaSource[]) {
    const declarations = sources.flatMap((source) =>
      source.types.map((name) => ({ name, source })),
    );
    this.#declarations = groupBy(declarations, ({ name }) => name);
  }

  /** The sources that declare a class of this simple name. */
  sourcesOf(name: string): JavaSource[] {
    return (this.#declarations.get(name) ?? []).map(({ source }) => source);
  }

  #dependenciesOf(user: JavaSource): JavaSource[] {
    return [...user.words].flatMap((word) => {
      if (!this.#declarations.has(word) || user.types.includes(word)) return [];
      const visible = this.sourcesOf(word).filter((declaring) => canSee(user, declaring));
      return bestBy(visible, (declaring) => nearness(user, declaring)).slice(0, 1);
    });
  }

  /** These sources, and all that they need to compile. */
  closure(seeds: readonly JavaSource[]): Set<JavaSource> {
    const reached = new Set(seeds);
    // A loop over a Set also visits what is added on the way.
    for (const source of reached) {
      for (const used of this.#dependenciesOf(source)) reached.add(used);
    }
    return reached;
  }

  /**
   * Removes the `broken` sources, and every source that needs one of them, directly or indirectly.
   */
  without(sources: readonly JavaSource[], broken: readonly JavaSource[]): JavaSource[] {
    const uses = sources.flatMap((user) =>
      this.#dependenciesOf(user).map((used) => ({ user, used })),
    );
    const usersOf = groupBy(uses, ({ used }) => used.file);
    const dropped = new Set(broken);
    for (const { file } of dropped) {
      for (const { user } of usersOf.get(file) ?? []) dropped.add(user);
    }
    return sources.filter((source) => !dropped.has(source));
  }
}
