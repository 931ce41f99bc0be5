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
 * A folder's new files are first written into a hidden folder inside it. Renaming that to this name
 * is the one step that decides: from then on, whoever finds it finishes the swap.
 */
export const DECIDED = ".games-judge-swap";

const remove = (file: string): void => {
  rmSync(file, { recursive: true, force: true });
};

/** Writes under a hidden name, and then renames. The name is fixed, so a later run clears what a kill left. */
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

/** Finishes a swap that was cut short. It can be cut short itself, and be run again. */
export function finishSwap(folder: string): void {
  const swap = path.join(folder, DECIDED);
  if (!isFolder(swap)) return;
  const namesIn = (part: string): string[] =>
    isFolder(path.join(swap, part)) ? readdirSync(path.join(swap, part)) : [];
  for (const name of namesIn("new")) {
    const from = path.join(swap, "new", name);
    const to = path.join(folder, name);
    // A rename replaces only a file by a file.
    if (isFolder(from) || isFolder(to)) remove(to);
    renameSync(from, to);
  }
  for (const name of namesIn("gone")) remove(path.join(folder, name));
  remove(swap);
}

/** What a folder holds, less what a killed run left there. None if there is no such folder. */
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
