import { writeFileSync } from "node:fs";
import path from "node:path";
import { writeFileSync as replaceFile } from "atomically";
import { makeFolder } from "../io/folders.js";

/**
 * On Windows a virus scanner may hold a file for a moment, so a refusal is tried again. Elsewhere
 * it would only be refused again, with the player waiting.
 */
const RETRY_MS = process.platform === "win32" ? 1000 : 0;

/**
 * Writes a file in one step. If the program is killed, the file has either its old or its new text.
 */
export function writeAtomically(file: string, text: string, mode?: number): void {
  // `atomically` would hide why the folder cannot be made, and report a missing file.
  makeFolder(path.dirname(file));
  const permissions = mode === undefined ? {} : { mode };
  // Write the text here. If the disk fills up, `atomically` would write only a part and report
  // success.
  const fill = (draft: string): void => {
    writeFileSync(draft, text);
  };
  replaceFile(file, undefined, { tmpCreated: fill, timeout: RETRY_MS, ...permissions });
}
