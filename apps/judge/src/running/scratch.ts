import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const open = new Set<string>();

function remove(folder: string): void {
  // Windows holds a killed process's files for a moment.
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  open.delete(folder);
}

process.on("exit", () => {
  open.forEach(remove);
});

/** Lends a new folder, which is removed however the work or the program ends. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "games-judge-")));
  open.add(folder);
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}
