/** Finds the file and the line of a fault in a user's module. Node's own errors leave them out. */
import type { BuildFailure } from "esbuild";

/** esbuild's first error, with its place: "hex.js:2: ...". Undefined for any other error. */
export function describeBuildFailure(failure: unknown): string | undefined {
  const [first] = (failure as Partial<BuildFailure>).errors ?? [];
  if (!first?.location) return undefined;
  const { location, text, notes } = first;
  // esbuild's own advice there is about its flags, which a player cannot give.
  const isNodes = notes.some((note) => note.text.includes("built into node"));
  const advice = isNodes ? ", which Node has and a browser does not" : "";
  return `${location.file}:${location.line}: ${text}${advice}`;
}

/** The first syntax error in the module, or in a file of its own that it imports. */
export async function findSyntaxError(file: string): Promise<string | undefined> {
  const { build } = await import("esbuild");
  try {
    await build({
      entryPoints: [file],
      bundle: true,
      packages: "external",
      platform: "node",
      format: "esm",
      write: false,
      logLevel: "silent",
    });
    return undefined;
  } catch (failure) {
    return describeBuildFailure(failure);
  }
}
