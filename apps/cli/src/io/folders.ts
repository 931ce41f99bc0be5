/**
 * Making and listing folders. Where a file is in the way, the system's own error does not say so.
 */
import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import path from "node:path";

/** Throws if the folder, or one that it lies in, is a file. */
export function checkFolder(folder: string): void {
  if (existsSync(folder)) {
    if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file, not a folder`);
    return;
  }
  const parent = path.dirname(folder);
  if (parent !== folder) checkFolder(parent);
}

export function makeFolder(folder: string): void {
  checkFolder(folder);
  mkdirSync(folder, { recursive: true });
}

/** The names in a folder. A missing folder has none. */
export function listFolder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  checkFolder(folder);
  return readdirSync(folder);
}
