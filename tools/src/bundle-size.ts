import path from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "./paths.js";

/** A minified browser bundle of some code, and the files that went into it. */
export function bundle(contents: string): { code: string; files: string[] } {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, loader: "ts", resolveDir: path.join(ROOT, "tools") },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return {
    code: outputFiles[0]?.text ?? "",
    files: inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([file]) => file),
  };
}
