/** What the languages that run straight from their source have in common. */
import path from "node:path";
import { baseName, type Files } from "../files/files.js";
import { decodeSource } from "../files/text.js";
import { writeFiles } from "../files/write.js";
import { fitOf, readsInput } from "../intake/fit.js";
import { isInBuildFolder, isSource } from "../intake/kinds.js";
import { narrow } from "../model/best.js";
import { listOf } from "../model/lines.js";
import { error, warning, type Finding } from "../model/result.js";
import type { Runner } from "../running/runner.js";
import { runTool } from "../running/tools.js";
import type { BuildContext, Language, Prepared } from "./language.js";
import { workingFolder } from "./working-folder.js";

export interface ScriptLanguage {
  readonly name: string;
  readonly extension: RegExp;
  readonly usualEntry: string;
  /** Tests and configuration, by their paths. */
  readonly accessories: RegExp;
  /** Finds the lines that import a module, with the module's path or name as the first group. */
  readonly imports: RegExp;
  readonly overheadMegabytes: number;
  /** The command that runs a file given after it. It is known to work. */
  interpreter(runner: Runner): Promise<readonly string[]>;
  /** The interpreter's arguments that parse a file given after them, and run none of it. */
  readonly syntaxCheck: readonly string[];
  /** What the project's own files name as the program. */
  declaredEntries(files: Files): string[];
  /** For a program that cannot simply be given to the interpreter by its path. */
  argumentsFor?(file: string, files: Files, cwd: string): readonly string[] | undefined;
  /** Whether the interpreter can read the file's bytes as they are. */
  isReadable(bytes: Uint8Array): boolean;
  advise?(file: string, text: string): Finding[];
}

const USUAL_NAMES = ["app", "solution", "index", "__main__", "main"];
/** Finding each one's imports takes time, and nobody sends more programs than this by mistake. */
const MOST_CANDIDATES = 200;

const stemOf = (file: string): string => path.posix.parse(file).name.toLowerCase();

function findEntries(
  texts: ReadonlyMap<string, string>,
  files: Files,
  language: ScriptLanguage,
  context: BuildContext,
): string[] {
  const importsOf = (text: string): string[] =>
    [...text.matchAll(language.imports)].flatMap(([, module = ""]) =>
      module.toLowerCase().split(/[\s,./]+/),
    );
  const imports = new Map([...texts].map(([file, text]) => [file, new Set(importsOf(text))]));
  const programs = [...texts.keys()].filter((file) => !language.accessories.test(file));
  const imported = new Set(programs.flatMap((file) => [...(imports.get(file) ?? [])]));
  const declared = language.declaredEntries(files);

  /** The file with the modules beside or below it that it imports, at any remove. */
  function programOf(entry: string): Files {
    const nearby = [...texts.keys()].filter((file) =>
      file.startsWith(entry.slice(0, -baseName(entry).length)),
    );
    const reached = new Set([entry]);
    for (const file of reached) {
      for (const other of nearby) if (imports.get(file)?.has(stemOf(other))) reached.add(other);
    }
    return new Map([...files].filter(([file]) => reached.has(file)));
  }

  const given = new Set([...(context.problem.given?.keys() ?? [])].map(baseName));
  const isGivenProgram = (file: string): boolean =>
    given.has(baseName(file)) && !imported.has(stemOf(file)) && readsInput(texts.get(file) ?? "");
  const usualness = (file: string): number => USUAL_NAMES.indexOf(stemOf(file));
  const candidates = narrow(
    [...texts.keys()],
    isGivenProgram,
    (file) => declared.includes(file),
    (file) => !language.accessories.test(file),
    (file) => usualness(file) >= 0 || !imported.has(stemOf(file)),
  );
  return narrow(
    candidates.slice(0, MOST_CANDIDATES),
    (file) => fitOf(programOf(file), context.keywords),
    usualness,
    (file) => !isInBuildFolder(file),
    (file) => usualness(file) >= 0 && -file.split("/").length,
    (file) => readsInput(texts.get(file) ?? ""),
  );
}

/** The interpreter's message, without the trace of its own workings. */
const syntaxMessage = (stderr: string): string => stderr.replace(/\n +at [^]*/, "").trim();

async function prepareScript(
  language: ScriptLanguage,
  files: Files,
  context: BuildContext,
  scratch: string,
): Promise<Prepared> {
  const { runner, encoding } = context;
  const interpreter = await language.interpreter(runner);
  const sources = [...files].filter(([file]) => isSource(file) && language.extension.test(file));
  const texts = new Map(sources.map(([file, bytes]) => [file, decodeSource(bytes, encoding)]));
  const entries = findEntries(texts, files, language, context);
  const [entry = ""] = entries;
  if (entries.length > 1) {
    const message = `it is unclear which file to run: ${listOf(entries)}; name one ${language.usualEntry}, and leave other programs out`;
    return { verdict: "structure-error", findings: [error(message)] };
  }

  const unreadable = sources
    .filter(([, bytes]) => !language.isReadable(bytes))
    .map(([file]) => file);
  writeFiles(scratch, files);
  writeFiles(
    scratch,
    [...texts].filter(([file]) => unreadable.includes(file)),
  );
  const findings = language.advise?.(entry, texts.get(entry) ?? "") ?? [];
  if (unreadable.length > 0)
    findings.push(warning(`an online judge will not read ${listOf(unreadable)}; save it as UTF-8`));
  const rivals = [...texts.keys()].filter(
    (file) => file !== entry && baseName(file) === baseName(entry),
  );
  if (rivals.length > 0)
    findings.push(warning(`${entry} fits this problem best; not run: ${listOf(rivals)}`));

  // Node refuses MAIN.JS.
  const runnable = entry.replace(/\.\w+$/, (extension) => extension.toLowerCase());
  if (runnable !== entry) writeFiles(scratch, [[runnable, texts.get(entry) ?? ""]]);
  // The ./ keeps a file's name from passing for a flag.
  const check = [...interpreter, ...language.syntaxCheck, `./${runnable}`];
  const syntax = await runTool(runner, { command: check, folder: scratch, purpose: "build" });
  if (syntax.status !== 0)
    return {
      verdict: "compile-error",
      findings: [error(syntaxMessage(syntax.stderr)), ...findings],
    };

  const cwd = workingFolder(files, entry);
  const args = language.argumentsFor?.(entry, files, cwd) ?? [`./${runnable.slice(cwd.length)}`];
  return {
    findings,
    program: {
      command: [...interpreter, ...args],
      folder: scratch,
      subfolder: cwd,
      purpose: "test",
      overheadMegabytes: language.overheadMegabytes,
      ran: { language: language.name, entry, through: "main" },
    },
  };
}

export function scriptLanguage(language: ScriptLanguage): Language {
  return {
    name: language.name,
    claims: (file) => language.extension.test(file),
    prepare: (files, context, scratch) => prepareScript(language, files, context, scratch),
  };
}
