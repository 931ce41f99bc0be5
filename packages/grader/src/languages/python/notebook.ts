/** A Jupyter notebook is run as the Python program that its code cells make. */
import * as v from "valibot";
import type { Files } from "../../files/files.js";
import { roughText } from "../../files/source-text.js";
import { readsInput } from "../../intake/fit.js";
import { isOwnFile } from "../../intake/kinds.js";
import { orUndefined, SubmissionError } from "../../support/errors.js";
import { scriptOf } from "../../support/lines.js";

const NOTEBOOK = v.object({
  cells: v.array(
    v.object({ cell_type: v.string(), source: v.union([v.string(), v.array(v.string())]) }),
  ),
});
/**
 * Matches a Jupyter command, such as `%time`, `!ls` or `pip install`. It also matches triple-quoted
 * strings, so that lines inside them are not taken for commands.
 */
const COMMAND =
  /("""[^]*?"""|'''[^]*?''')|^([ \t]*)(?:%time[ \t]+(?=(\S))|(?:[%!]{1,2}[a-z]|! +\w|(?:pip3?|conda) +install ).*)/gm;
const PRINTS = /\bp?print\s*\(|\bstdout\b/;

/**
 * Removes Jupyter's commands from a cell. The code after `%time` is kept. Any other command becomes
 * `pass`, because it does not affect the answers.
 */
function withoutCommands(code: string): string {
  return code.replace(COMMAND, (_, string?: string, indent?: string, timed?: string) => {
    return string ?? `${indent ?? ""}${timed === undefined ? "pass" : ""}`;
  });
}

export const isNotebook = (file: string): boolean => /\.ipynb$/i.test(file);

function codeOf(file: string, bytes: Uint8Array): string {
  const notebook = orUndefined(() => v.parse(NOTEBOOK, JSON.parse(roughText(bytes))));
  if (!notebook) {
    throw new SubmissionError(
      `${file}: this is not a whole notebook; save it again, or export it as a .py file`,
    );
  }
  const cells = notebook.cells.filter((cell) => cell.cell_type === "code");
  return scriptOf(cells.map(({ source }) => withoutCommands([source].flat().join(""))));
}

/**
 * Adds a .py file for each notebook. Nothing is added if the submission already has a .py file that
 * reads input.
 */
export function withNotebooksAsPrograms(files: Files): Files {
  const own = [...files].filter(([file]) => isOwnFile(file));
  if (own.some(([file, bytes]) => /\.py$/i.test(file) && readsInput(roughText(bytes)))) {
    return files;
  }
  const programs = own
    .filter(([file]) => isNotebook(file))
    .map(
      ([file, bytes]) => [file.replace(/\.\w+$/, ".py"), Buffer.from(codeOf(file, bytes))] as const,
    );
  const hasOtherCode = own.some(([file]) => /\.py$/i.test(file));
  if (
    programs.length > 0 &&
    !hasOtherCode &&
    !programs.some(([, code]) => PRINTS.test(roughText(code)))
  ) {
    throw new SubmissionError(
      "the notebook prints nothing; the value that Jupyter shows under a cell is not output, so use print() for each answer",
    );
  }
  return new Map([...programs, ...files]);
}
