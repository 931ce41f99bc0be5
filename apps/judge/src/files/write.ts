import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

export function writeFiles(
  folder: string,
  files: Iterable<readonly [string, Uint8Array | string]>,
  mode?: number,
): void {
  for (const [name, content] of files) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content, { mode });
  }
}
