import { readFileSync, statSync } from "node:fs";
import { parseRecord, type GameRecord } from "@games/core";
import { decodeGameFile } from "@games/table";
import { checkFileSize } from "@games/table/internal";
import { listSaves, type SaveStatus } from "./folders.js";

export function readBytes(file: string): Uint8Array {
  const stats = statSync(file);
  if (stats.isDirectory()) throw new Error("this is a folder, not a file");
  if (!stats.isFile()) throw new Error("this is not a plain file");
  checkFileSize(stats.size, file);
  return readFileSync(file);
}

/** A saved game, and no other kind of file. */
export function readRecord(file: string): GameRecord {
  return parseRecord(decodeGameFile(readBytes(file)).text);
}

/** Undefined for a file that cannot be read. Opening it by name tells why. */
export function tryReadRecord(file: string): GameRecord | undefined {
  try {
    return readRecord(file);
  } catch {
    return undefined;
  }
}

/** The games in these folders that can be read, the last played first. */
export function readSaves(...statuses: SaveStatus[]): GameRecord[] {
  return listSaves(...statuses).flatMap((file) => tryReadRecord(file) ?? []);
}
