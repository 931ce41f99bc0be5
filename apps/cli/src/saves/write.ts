import { writeFileSync } from "node:fs";
import path from "node:path";
import { writeFileSync as replaceFile } from "atomically";
import { makeFolder } from "../io/folders.js";

/**
 * On Windows a virus scanner may hold a file for a moment, so a refusal is tried again. Elsewhere
 * it would only be refused again, with the player waiting.
 */
const RETRY_MS = process.platform === "win32" ? 1000 : 0;

/** The file is either as it was or wholly new, whenever the program is killed. */
export function writeAtomically(file: string, text: string, mode?: number): void {
  // `atomically` would hide why the folder cannot be made, and report a missing file.
  makeFolder(path.dirname(file));
  const permissions = mode === undefined ? {} : { mode };
  // Given the text, `atomically` would take a part of it for the whole when the disk fills up.
  const fill = (draft: string): void => {
    writeFileSync(draft, text);
  };
  replaceFile(file, undefined, { tmpCreated: fill, timeout: RETRY_MS, ...permissions });
}
