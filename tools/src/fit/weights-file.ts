import { writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../paths.js";

/** Writes the `weights.ts` of a game. `layout` tells its reader what the bytes are. */
export function writeWeights(game: string, layout: string, bytes: ArrayBufferLike): void {
  const text = Buffer.from(bytes)
    .toString("base64")
    .replace(/.{1,100}/g, "$&\n");
  writeFileSync(
    path.join(ROOT, `packages/grid/src/${game}/weights.ts`),
    `// Written by \`pnpm fit:${game}\`: ${layout}.\n` +
      `export const WEIGHTS_BASE64 = \`\n${text}\` as string;\n`,
  );
}
