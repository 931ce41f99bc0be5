// Compiles each game's AssemblyScript, and embeds it in a module so that nothing has to be fetched.
import { Buffer } from "node:buffer";
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const GAMES = ["connect-four", "chess", "othello", "checkers"];
// No kernel frees memory, and their loops cannot afford to check each index.
const FLAGS = [
  "-O3",
  "--runtime",
  "stub",
  "--noAssert",
  "--uncheckedBehavior",
  "always",
  "--use",
  "abort=",
];

const named = process.argv.slice(2);
for (const game of named.length > 0 ? named : GAMES) {
  let binary;
  const { error, stderr } = await asc.main(
    [`kernel/${game}/index.ts`, "--outFile", "kernel.wasm", ...FLAGS],
    { writeFile: (_name, contents) => (binary = contents) },
  );
  if (error) throw new Error(stderr.toString());

  writeFileSync(
    `src/${game}/kernel.generated.ts`,
    `export const KERNEL_BASE64: string = "${Buffer.from(binary).toString("base64")}";\n`,
  );
}
