/**
 * Safe writes. Once a write has finished, it survives a kill or a power cut. If it fails, it leaves
 * no half-written file.
 */
import { randomUUID } from "node:crypto";
import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { UNFINISHED } from "../files/files.js";

/** File modes that let only the owner in, because the folder holds secret links and marks. */
export const PRIVATE = { file: 0o600, folder: 0o700 };

type Content = Uint8Array | string;

/**
 * Flushes a folder to the disk. A new file's name is safe only after that. Windows cannot open a
 * folder in this way, and does not need it.
 */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

async function writeThenRename(
  target: string,
  write: (draft: string) => Promise<void>,
): Promise<void> {
  const draft = path.join(path.dirname(target), `${UNFINISHED}-${randomUUID()}`);
  try {
    await write(draft);
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    throw error;
  }
}

const writeFlushed = (file: string, content: Content): Promise<void> =>
  writeFile(file, content, { flush: true, mode: PRIVATE.file });

export async function writeDurably(file: string, content: Content): Promise<void> {
  await writeThenRename(file, (draft) => writeFlushed(draft, content));
  await syncFolder(path.dirname(file));
}

/** The folder appears whole or not at all. The caller syncs the folders above it. */
export function createFolder(
  folder: string,
  files: Readonly<Record<string, Content>>,
): Promise<void> {
  return writeThenRename(folder, async (draft) => {
    for (const [name, content] of Object.entries(files)) {
      const file = path.join(draft, name);
      await mkdir(path.dirname(file), { recursive: true, mode: PRIVATE.folder });
      await writeFlushed(file, content);
      await syncFolder(path.dirname(file));
    }
  });
}
