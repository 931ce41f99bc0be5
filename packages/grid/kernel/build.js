// Compiles the solver's AssemblyScript, and embeds it in a module so that nothing has to be fetched.
import { Buffer } from "node:buffer";
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

let binary;
const { error, stderr } = await asc.main(
  [
    "kernel/connect-four/search.ts",
    "--outFile",
    "kernel.wasm",
    "-O3",
    "--runtime",
    "stub",
    "--noAssert",
  ],
  { writeFile: (_name, contents) => (binary = contents) },
);
if (error) throw new Error(stderr.toString());

writeFileSync(
  "src/connect-four/kernel.generated.ts",
  `export const KERNEL_BASE64: string = "${Buffer.from(binary).toString("base64")}";\n`,
);
