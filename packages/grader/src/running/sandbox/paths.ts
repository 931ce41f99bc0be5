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
 * Lists paths that cover all of `folder` except the `hidden` paths inside it. This is needed
 * because a problem may be inside a folder that is otherwise readable, such as /usr/share/course.
 * All the paths given must have their links resolved.
 */
export function without(folder: string, hidden: readonly string[]): string[] {
  if (!hidden.some((each) => isInside(each, folder))) return [folder];
  // Links are left out, because one could lead to something hidden.
  const children = childrenOf(folder, /./).filter((child) => realPathOf(child) === child);
  return children
    .filter((child) => !hidden.includes(child))
    .flatMap((child) => without(child, hidden));
}

/** Removes duplicates, and every path that is inside another path of the list. */
export function outermost(paths: readonly string[]): string[] {
  const all = [...new Set(paths)];
  return all.filter((each) => !all.some((other) => isInside(each, other)));
}
