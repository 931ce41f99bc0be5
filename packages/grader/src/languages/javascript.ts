import { decodeText } from "@games/core/text";
import path from "node:path";
import { baseName, folderOf, type Files } from "../files/files.js";
import { readsInput } from "../intake/fit.js";
import { dependencyFolderOf } from "../intake/kinds.js";
import { warning, type Finding } from "../model/result.js";
import { oncePerGrader, runKnownGood } from "../running/tools.js";
import { FIRST_STACK_MEGABYTES } from "./language.js";
import { nodeTests } from "./node-test.js";
import { scriptLanguage } from "./script.js";

const interpreter = oncePerGrader((runner) =>
  runner.workspace.lend(async (folder) => {
    const node = [process.execPath, `--max-old-space-size=${runner.limits.memoryMegabytes}`];
    const command = [...node, "-p", "'ready'"];
    await runKnownGood(runner, "node", { command, folder, purpose: "test" }, /^ready/);
    return { command: node, toolchain: [] };
  }),
);

interface Manifest {
  readonly main?: unknown;
  readonly bin?: unknown;
  readonly scripts?: { readonly start?: unknown } | null;
}

function parseManifest(bytes: Uint8Array): Manifest {
  try {
    return (JSON.parse(decodeText(bytes) ?? "") as Manifest | null) ?? {};
  } catch {
    // Node will say what is wrong with it.
    return {};
  }
}

/**
 * The program files that the package.json files name. For each, it is the first of these that
 * exists: the file that `npm start` runs, a `bin` file, or `main`.
 */
function declaredEntries(files: Files): string[] {
  const manifests = [...files].filter(
    ([name]) => baseName(name) === "package.json" && dependencyFolderOf(name) === undefined,
  );
  return manifests.flatMap(([name, bytes]) => {
    const { main, bin, scripts } = parseManifest(bytes);
    const started = typeof scripts?.start === "string" ? scripts.start.split(/\s+/) : [];
    const commands: unknown[] = bin instanceof Object ? Object.values(bin) : [bin];
    const named = [...started, ...commands, main].filter((file) => typeof file === "string");
    const paths = named.map((file) => path.posix.join(folderOf(name), file));
    return paths.flatMap((file) => [file, `${file}.js`]).find((file) => files.has(file)) ?? [];
  });
}

/** SoftUni's JavaScript tasks are handed in as a function, which the online judge calls. */
function advise(file: string, text: string): Finding[] {
  if (readsInput(text) || !/\bfunction solve\b/.test(text)) return [];
  return [
    warning(
      `${file} reads nothing, and nobody calls solve for it; end it with ` +
        'solve(require("fs").readFileSync(0, "utf8").trim().split("\\n"));',
    ),
  ];
}

export const javascript = scriptLanguage({
  name: "JavaScript",
  extension: /\.[cm]?js$/i,
  versions: [[process.execPath, "--version"]],
  usualEntry: "main.js",
  supportFiles:
    /(^|\/)(tests?|__tests__|spec|coverage)\/|(^|[/.])(tests?|spec|config|conf|gulpfile)\.[cm]?js$/i,
  imports: /\b(?:from|import|require)[ (]*["'](\.[^"'\n]{0,200})["']/g,
  overheadMegabytes: 96,
  interpreter,
  syntaxCheck: ["--check"],
  firstStackMegabytes: FIRST_STACK_MEGABYTES,
  // On Windows the stack's size is fixed in node.exe, and Node would crash past it.
  stackOf: (megabytes) =>
    process.platform === "win32" ? {} : { flags: [`--stack-size=${megabytes * 1024}`] },
  declaredEntries,
  advise,
  unitTests: nodeTests,
});
