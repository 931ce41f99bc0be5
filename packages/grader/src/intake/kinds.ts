/** What a file in a submission is, as far as its name tells. */
import { foldersAbove } from "../files/files.js";

const SOURCE =
  /\.(java|cs|py|ipynb|[cm]?[jt]s|c|cc|cpp|cxx|h|hpp|go|rs|kt|scala|rb|php|pl|hs|ml|swift|lua|sh)$/i;
const DEPENDENCY_FOLDER = /(^|\/)(node_modules|site-packages)\/$/;
const BUILD_FOLDER = /(^|\/)(out|target|build|bin|obj|dist)\//i;

/** The folder of other people's libraries that holds a file, if one does. */
export const dependencyFolderOf = (name: string): string | undefined =>
  foldersAbove(name).find((folder) => DEPENDENCY_FOLDER.test(folder));

export const isHidden = (name: string): boolean => /(^|\/)\./.test(name);

export const isInBuildFolder = (name: string): boolean => BUILD_FOLDER.test(name);

/** A file that the student may have written. */
export const isOwnFile = (name: string): boolean =>
  !isHidden(name) && dependencyFolderOf(name) === undefined;

/**
 * Whether it is the student's own source code. This includes languages that only `--cmd` can run.
 */
export const isSource = (name: string): boolean => SOURCE.test(name) && isOwnFile(name);
