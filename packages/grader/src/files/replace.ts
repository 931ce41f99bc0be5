/** Replacing files so that a kill or a full disk leaves all the old ones or all the new ones. */
import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { UNFINISHED } from "./files.js";
import { canonical } from "./paths.js";

type Content = Uint8Array | string;

/**
 * The name of the hidden folder that holds a finished set of new files. The files are first written
 * into a draft folder inside the target, and the draft is then renamed to this name. Before that
 * rename, nothing has changed. After it, any run that finds this folder finishes moving the files
 * into place (see `finishSwap`).
 */
export const DECIDED = ".games-judge-swap";

const remove = (file: string): void => {
  rmSync(file, { recursive: true, force: true });
};

/**
 * Writes under a hidden draft name, and then renames the draft to `target`. A target always has the
 * same draft name, so a later run removes a draft that a killed run left behind.
 */
function writeThenRename(target: string, write: (draft: string) => void): void {
  const tag = createHash("sha256").update(path.basename(target)).digest("hex").slice(0, 8);
  const draft = path.join(path.dirname(target), `${UNFINISHED}-${tag}`);
  mkdirSync(path.dirname(target), { recursive: true });
  remove(draft);
  try {
    write(draft);
    renameSync(draft, target);
  } catch (error) {
    remove(draft);
    throw error;
  }
}

function writeAll(folder: string, files: Iterable<readonly [string, Content]>): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content, { flush: true });
  }
}

export function replaceFile(file: string, content: Content): void {
  const old = statSync(file, { throwIfNoEntry: false });
  writeThenRename(canonical(file), (draft) => {
    writeFileSync(draft, content, { flush: true });
    if (old) chmodSync(draft, old.mode);
  });
}

const isFolder = (file: string): boolean =>
  lstatSync(file, { throwIfNoEntry: false })?.isDirectory() ?? false;

/**
 * Moves the new files from the `DECIDED` folder into place, if there is such a folder. If this is
 * interrupted, it is safe to run it again.
 */
export function finishSwap(folder: string): void {
  const swap = path.join(folder, DECIDED);
  if (!isFolder(swap)) return;
  const namesIn = (part: string): string[] =>
    isFolder(path.join(swap, part)) ? readdirSync(path.join(swap, part)) : [];
  for (const name of namesIn("new")) {
    const from = path.join(swap, "new", name);
    const to = path.join(folder, name);
    // A rename can replace a file with a file. If either one is a folder, remove the old one first.
    if (isFolder(from) || isFolder(to)) remove(to);
    renameSync(from, to);
  }
  for (const name of namesIn("gone")) remove(path.join(folder, name));
  remove(swap);
}

/**
 * The names in a folder, without the drafts that a killed run left there. An interrupted swap is
 * finished first. Empty if the folder does not exist.
 */
export function namesInFolder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  finishSwap(folder);
  return readdirSync(folder).filter((name) => !name.startsWith(UNFINISHED));
}

/**
 * Puts files into a folder, all or none. Each file or subfolder at its top replaces the one of that
 * name, those in `removed` go, and everything else stays.
 */
export function replaceInFolder(
  folder: string,
  files: Iterable<readonly [string, Content]>,
  removed: readonly string[] = [],
): void {
  if (!existsSync(folder)) {
    writeThenRename(canonical(folder), (draft) => {
      writeAll(draft, files);
    });
    return;
  }
  finishSwap(folder);
  writeThenRename(path.join(folder, DECIDED), (draft) => {
    writeAll(path.join(draft, "new"), files);
    const written = new Set(readdirSync(path.join(draft, "new")));
    const gone = removed.filter((name) => !written.has(name));
    writeAll(
      path.join(draft, "gone"),
      gone.map((name) => [name, ""]),
    );
  });
  finishSwap(folder);
}
