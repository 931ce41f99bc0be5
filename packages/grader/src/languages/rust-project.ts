/**
 * Cargo's usual layout: a program in `main.rs` that uses the library in `lib.rs` by the package's
 * name.
 */
import { foldersAbove } from "../files/files.js";
import { roughText } from "../files/source-text.js";
import type { PlainLanguage, Project, SourceList } from "./plain.js";

const PACKAGE_NAME = /^name\s*=\s*"([\w-]+)"/m;
const LIBRARY_NAME = /^\[lib\][^[]*?^name\s*=\s*"([\w-]+)"/m;

function sourceLists({ entry, files }: Project): SourceList[] {
  const sources = [...files.keys()].filter((file) => file.endsWith(".rs"));
  const alone = { files: sources, words: [`./${entry}`] };
  const root = foldersAbove(entry).findLast((folder) => files.has(`${folder}src/lib.rs`));
  const manifest = roughText(files.get(`${root}Cargo.toml`) ?? new Uint8Array());
  const name = (LIBRARY_NAME.exec(manifest) ?? PACKAGE_NAME.exec(manifest))?.[1];
  if (root === undefined || name === undefined) return [alone];
  const crate = name.replaceAll("-", "_");
  const library = `./lib${crate}.rlib`;
  const withLibrary: SourceList = {
    files: sources,
    words: [...alone.words, "--extern", `${crate}=${library}`],
    before: {
      words: [`./${root}src/lib.rs`],
      commandFor: (command) =>
        command.replace("solution -o {binary}", `${crate} --crate-type lib -o ${library}`),
    },
  };
  return [withLibrary, alone];
}

export const RUST_PROJECTS = { sourceLists } satisfies Partial<PlainLanguage>;
