import path from "node:path";
import { foldersAbove, type Files } from "../../files/files.js";
import { writeFiles } from "../../files/folder.js";
import { isInBuildFolder } from "../../intake/kinds.js";
import type { Launch } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";
import { dataFiles } from "../compiled.js";
import { workingFolder } from "../working-folder.js";
import { isGiven } from "./given.js";
import { CLASSES_JAR, HELPERS_JAR, jarOf, javaLaunch } from "./jdk.js";
import type { Plan } from "./plan.js";
import { rootOf } from "./scan.js";

export const librariesIn = (files: Files): Files =>
  new Map([...files].filter(([name]) => /\.jar$/i.test(name) && !isInBuildFolder(name)));

export interface Compiled {
  readonly classes: Files;
  readonly helpers: Uint8Array;
  /** The unit tests' jars, by their paths in the working folder. */
  readonly unitJars: Files;
}

/** Writes the folder that each test gets a copy of, and gives a way to start `java` in it. */
export function install(
  files: Files,
  plan: Plan,
  compiled: Compiled,
  runner: Runner,
  scratch: string,
): (...args: string[]) => Launch {
  const data = dataFiles(files);
  // The working folder is found from one of the student's own files, if possible the one with
  // `main`.
  const anchor = plan.main && !isGiven(plan.main) ? plan.main : plan.selection.sources[0];
  const subfolder = workingFolder(files, anchor?.file ?? "");
  const cwd = path.join(scratch, subfolder);
  writeFiles(scratch, data);
  writeFiles(cwd, [[HELPERS_JAR, compiled.helpers], ...compiled.unitJars]);
  // One file is far quicker to copy for each test than a tree of them.
  writeFiles(cwd, [[CLASSES_JAR, jarOf(compiled.classes)]]);
  // Data files must be on the class path. An IDE puts the source folder there, and Maven puts
  // `resources/` there, so add both.
  const folders = new Set([...data.keys()].flatMap(foldersAbove));
  const resources = [...folders].filter(
    (folder) => /(^|\/)resources\/$/.test(folder) || (anchor && folder === rootOf(anchor)),
  );
  const own = [...librariesIn(files).keys(), ...resources].map(
    (name) => path.relative(cwd, path.join(scratch, name)) || ".",
  );
  // The tests come first, so that no class of the student's can stand in for one.
  const classPath = [...compiled.unitJars.keys(), CLASSES_JAR, ...own];
  return (...args) => ({ ...javaLaunch(runner, classPath, args), folder: scratch, subfolder });
}
