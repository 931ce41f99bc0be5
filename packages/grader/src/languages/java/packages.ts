/** In Java a file belongs where its package and its public class say. */
import type { Packages } from "../language.js";
import { build } from "./build.js";
import { isGiven } from "./given.js";
import { makePlan } from "./plan.js";
import { properPath, scanSource } from "./scan.js";
import { selectSources } from "./select.js";

export const packages: Packages = {
  placeOf: (file, text) => properPath(scanSource(file, text)),

  ownSources(files, context) {
    const { sources } = selectSources(files, context);
    return new Map(
      sources.map((source) => [properPath(source), files.get(source.file) ?? new Uint8Array()]),
    );
  },

  async toUpload(files, context) {
    const plan = makePlan(files, { ...context, through: undefined });
    if (plan.selection.sources.length === 0) return [];
    // A machine without a JDK can still pack them.
    const built = await build(plan, files, context.runner).catch(() => undefined);
    const own = (built?.compiled ?? plan.sources).filter((source) => !isGiven(source));
    return own.map((source) => ({
      file: source.file,
      place: properPath(source),
      text: source.text,
    }));
  },

  importedFolders(text) {
    const folders = [...text.matchAll(/\bimport +(\w+)\./g)].map(([, first]) => `${first}/`);
    return folders.filter((folder) => folder !== "java/");
  },
};
