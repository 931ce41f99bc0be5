import { parse as parseToml } from "smol-toml";
import * as v from "valibot";
import { baseName, folderOf, foldersAbove, type Files } from "../../files/files.js";
import { roughText } from "../../files/source-text.js";
import { dependencyFolderOf } from "../../intake/kinds.js";
import { JUDGE_FOLDER } from "../../running/launch.js";
import { JudgeError, orUndefined } from "../../support/errors.js";
import type { Language } from "../language.js";
import { scriptLanguage } from "../script.js";
import { pythonFunctions } from "./functions.js";
import WARM from "./helpers/warm.py";
import { interpreter, PYTHON } from "./interpreter.js";
import { isNotebook, withNotebooksAsPrograms } from "./notebook.js";
import { pythonUnitTests } from "./unit.js";

const COMPILE_ONLY =
  "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
/** Imports a module and calls a function of it, as an installed project's command does. */
const CALL_FUNCTION =
  "import importlib, sys; folder, module, name = sys.argv[1:]; del sys.argv[1:]; sys.path.insert(0, folder); sys.exit(getattr(importlib.import_module(module), name)())";
const RUN_MODULE =
  "import runpy, sys; folder, module = sys.argv[1:]; del sys.argv[1:]; sys.path.insert(0, folder); runpy.run_module(module, run_name='__main__')";

/**
 * The recursion limit for each MiB of stack. Even the smallest call takes about 100 bytes, so a
 * program reaches the memory limit before this depth.
 */
const CALLS_IN_A_MEGABYTE = 12_000;
const WARM_FILE = `${JUDGE_FOLDER}/warm.py`;
const DEPTH_VARIABLE = "GAMES_JUDGE_DEPTH";
/**
 * The source of a `sitecustomize.py`, which Python imports before the program. It raises Python's
 * limit of 1,000 nested calls, and then runs the system's own `sitecustomize`, if there is one.
 */
const START_UP = `
import os, sys
sys.setrecursionlimit(int(os.environ["${DEPTH_VARIABLE}"]))
sys.path.remove(os.path.dirname(__file__))
own = sys.modules.pop(__name__)
try:
    import sitecustomize
except ImportError:
    sys.modules[__name__] = own
`;

/** A line such as `play = "game.cli:main"` among a pyproject.toml's scripts. */
interface Script {
  readonly file: string;
  readonly root: string;
  readonly module: string;
  readonly function: string;
}

const SCRIPTS = v.optional(v.object({ scripts: v.optional(v.record(v.string(), v.unknown())) }));
const PYPROJECT = v.object({ project: SCRIPTS, tool: v.optional(v.object({ poetry: SCRIPTS })) });

/** None if the file is not valid TOML, since the solution may run without it. */
function scriptTargetsIn(bytes: Uint8Array): string[] {
  const manifest = orUndefined(() => v.parse(PYPROJECT, parseToml(roughText(bytes))));
  const scripts = { ...manifest?.project?.scripts, ...manifest?.tool?.poetry?.scripts };
  return Object.values(scripts).filter((target) => typeof target === "string");
}

function declaredScripts(files: Files): Script[] {
  const scripts: Script[] = [];
  for (const [name, bytes] of files) {
    if (baseName(name) !== "pyproject.toml" || dependencyFolderOf(name) !== undefined) continue;
    for (const target of scriptTargetsIn(bytes)) {
      const [, module, called] = /^([\w.]+):(\w+)/.exec(target) ?? [];
      if (module === undefined || called === undefined) continue;
      for (const root of [folderOf(name), `${folderOf(name)}src/`]) {
        scripts.push({
          file: `${root}${module.replaceAll(".", "/")}.py`,
          root,
          module,
          function: called,
        });
      }
    }
  }
  return scripts;
}

/** The way from one folder to another, when either holds the other. */
function pathBetween(from: string, to: string): string {
  if (to.startsWith(from)) return `./${to.slice(from.length)}`;
  return "../".repeat(foldersAbove(from).length - foldersAbove(to).length);
}

/**
 * The interpreter's arguments for a file that cannot be run by its path: a script that
 * pyproject.toml declares, or a module that imports other modules through its package. Undefined
 * for other files.
 */
function argumentsFor(file: string, files: Files, cwd: string): string[] | undefined {
  const script = declaredScripts(files).find((each) => each.file === file);
  if (script) {
    return ["-c", CALL_FUNCTION, pathBetween(cwd, script.root), script.module, script.function];
  }
  const text = roughText(files.get(file) ?? new Uint8Array());
  const imported = new Set(
    [...text.matchAll(/^(?:from|import) +(\.|\w+(?=\.| +import))/gm)].map(([, name]) => name),
  );
  const folders = foldersAbove(file);
  const root = folders.find((folder, depth) => {
    const [inner = ""] = file.slice(folder.length).split("/");
    // A module or a package beside the file is what Python finds first.
    const neighbour = folderOf(file) + inner;
    const isShadowed = [...files.keys()].some(
      (name) => name === `${neighbour}.py` || name.startsWith(`${neighbour}/`),
    );
    const isOwnPackage = imported.has(inner) && !isShadowed;
    const levelsAbove = folders.length - 1 - depth;
    const isRootOfRelativeImport = imported.has(".") && levelsAbove === 1;
    return levelsAbove > 0 && (isOwnPackage || isRootOfRelativeImport);
  });
  if (root === undefined) return undefined;
  const module = file.slice(root.length, -".py".length).replaceAll("/", ".");
  return ["-c", RUN_MODULE, pathBetween(cwd, root), module];
}

const pythonScripts = scriptLanguage({
  name: "Python",
  extension: /\.py$/i,
  versions: [[PYTHON, "-VV"]],
  usualEntry: "main.py",
  supportFiles: /(^|\/)(tests?\/|(test_[^/]*|[^/]*_tests?|tests?|conftest|setup|noxfile)\.py$)/i,
  imports: /\b(?:from|import)[ \t]{1,9}(?=(\([\w\s,]{0,999}|[\w.]{1,200}(?:, ?\w{1,99}){0,20}))/g,
  overheadMegabytes: 16,
  interpreter,
  // -I keeps the submission's own modules from being imported, so none of its code runs.
  syntaxCheck: ["-I", "-c", COMPILE_ONLY],
  declaredEntries: (files) => declaredScripts(files).map(({ file }) => file),
  argumentsFor,
  // Raising a RecursionError takes several times the memory of the calls themselves, so start
  // small.
  firstStackMegabytes: 8,
  stackOf: (megabytes) => ({
    environment: {
      PYTHONPATH: JUDGE_FOLDER,
      [DEPTH_VARIABLE]: `${megabytes * CALLS_IN_A_MEGABYTE}`,
    },
  }),
  helpers: { [`${JUDGE_FOLDER}/sitecustomize.py`]: START_UP, [WARM_FILE]: WARM },
  warmRunner: WARM_FILE,
  functions: pythonFunctions,
  unitTests: pythonUnitTests,
});

export const python: Language = {
  ...pythonScripts,
  claims: (file) => pythonScripts.claims(file) || isNotebook(file),
  async prepare(files, context, scratch) {
    const prepared = await pythonScripts.prepare(withNotebooksAsPrograms(files), context, scratch);
    const [older] = [...files].find(([, bytes]) => /^#!.*python2/.test(roughText(bytes))) ?? [];
    if (prepared.verdict !== "compile-error" || older === undefined) return prepared;
    throw new JudgeError(`${older} is for Python 2, and the judge runs Python 3`);
  },
};
