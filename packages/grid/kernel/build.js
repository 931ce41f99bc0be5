// Compiles each game's AssemblyScript, and embeds it in a module so that nothing has to be fetched.
// With `--fitting GAME`, it prints the kernel that learns that game's weights instead.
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

async function compileToBase64(entry, isFitting) {
  let binary;
  const { error, stderr } = await asc.main(
    [entry, "--outFile", "kernel.wasm", ...FLAGS, "--use", `FITTING=${Number(isFitting)}`],
    { writeFile: (_name, contents) => (binary = contents) },
  );
  if (error) throw new Error(stderr.toString());
  return Buffer.from(binary).toString("base64");
}

const named = process.argv.slice(2);
if (named[0] === "--fitting") {
  process.stdout.write(await compileToBase64(`kernel/${named[1]}/fitting.ts`, true));
} else {
  for (const game of named.length > 0 ? named : GAMES) {
    const base64 = await compileToBase64(`kernel/${game}/index.ts`, false);
    writeFileSync(
      `src/${game}/kernel.generated.ts`,
      `export const KERNEL_BASE64: string = "${base64}";\n`,
    );
  }
}
