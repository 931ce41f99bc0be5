/** Working out which folders a sandbox may read. */
import { readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { isInside } from "../../files/paths.js";
import { orUndefined } from "../../support/errors.js";

/** Undefined if there is no such file. */
export const realPathOf = (file: string): string | undefined =>
  orUndefined(() => realpathSync.native(file));

export const realPathsOf = (files: readonly string[]): string[] => [
  ...new Set(files.flatMap((file) => realPathOf(file) ?? [])),
];

/** The paths of what a folder holds under these names. None if it cannot be listed. */
export function childrenOf(folder: string, names: RegExp): string[] {
  const all = orUndefined(() => readdirSync(folder)) ?? [];
  return all.filter((name) => names.test(name)).map((name) => path.join(folder, name));
}

/**
 * A folder without the hidden paths inside it, as a list of its other parts. A problem may well lie
 * in a folder that is readable otherwise, such as /usr/share/course. All paths are real ones.
 */
export function without(folder: string, hidden: readonly string[]): string[] {
  if (!hidden.some((each) => isInside(each, folder))) return [folder];
  // A link would be followed, perhaps to what is hidden.
  const children = childrenOf(folder, /./).filter((child) => realPathOf(child) === child);
  return children
    .filter((child) => !hidden.includes(child))
    .flatMap((child) => without(child, hidden));
}

/** Each path once, and none that another one holds. */
export function outermost(paths: readonly string[]): string[] {
  const all = [...new Set(paths)];
  return all.filter((each) => !all.some((other) => isInside(each, other)));
}
