/** What can be told about a Java source without compiling it, in one pass over its text. */
import path from "node:path";
import { folderOf } from "../../files/files.js";

export interface JavaSource {
  /** As it was handed in. */
  readonly file: string;
  readonly text: string;
  readonly package: string;
  /** The classes and interfaces declared at its top level. */
  readonly types: readonly string[];
  /** The name that the compiler wants the file to have. */
  readonly properName: string;
  /** The one of its types that has a `main` method. */
  readonly mainClass: string | undefined;
  /** Its `main` stands outside any class, as Java allows since version 25. */
  readonly isCompact: boolean;
  /** Every name in its code. */
  readonly words: ReadonlySet<string>;
}

// An unclosed comment or string still matches, so that the search never backs up and stays linear.
const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const LITERAL = /"""[^]*?(?:"""|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?/;
const TOKEN = new RegExp(
  `${COMMENT.source}|${LITERAL.source}|([\\p{L}\\p{N}\\p{M}_$]+|[{}();.@])`,
  "gu",
);
const TYPE_KEYWORDS = new Set(["class", "interface", "enum", "record"]);

/** Names, brackets, dots, semicolons and the signs that start annotations. */
export function tokensOf(text: string): string[] {
  const tokens: string[] = [];
  for (const [, token] of text.matchAll(TOKEN)) {
    if (token !== undefined) tokens.push(token);
  }
  return tokens;
}

/** Enough for `main(final java.lang.String... args)`. */
const MAIN_TOKENS = 14;

function isMainMethod(tokens: readonly string[], at: number): boolean {
  if (tokens[at] !== "void" || tokens[at + 1] !== "main") return false;
  const header = tokens.slice(at + 2, at + 2 + MAIN_TOKENS).join(" ");
  // Since Java 25, main may have no parameter.
  return /^\( (\)|(final )?(java \. lang \. )?String )/.test(header);
}

export function scanSource(file: string, text: string): JavaSource {
  const tokens = tokensOf(text);
  const stem = path.posix.parse(file).name;
  const types: string[] = [];
  let publicType: string | undefined;
  let mainClass: string | undefined;
  let depth = 0;
  let isPublic = false;
  let isMainOutside = false;
  for (const [at, token] of tokens.entries()) {
    if (token === "{" || token === "(") depth++;
    if (token === "}" || token === ")") depth--;
    if (depth <= 1 && isMainMethod(tokens, at)) {
      if (depth === 0) isMainOutside = true;
      else mainClass ??= types.at(-1);
    }
    if (depth !== 0) continue;
    if (token === "public") isPublic = true;
    const name = tokens[at + 1];
    if (!TYPE_KEYWORDS.has(token) || name === undefined || !/^[^{}();.]/.test(name)) continue;
    types.push(name);
    if (isPublic) publicType ??= name;
    isPublic = false;
  }
  const start = tokens.indexOf("package");
  const declared = start === -1 ? [] : tokens.slice(start + 1, tokens.indexOf(";", start));
  // A brace in the wrong place also leaves main outside its class.
  const isCompact = isMainOutside && depth === 0 && !types.includes(stem);
  // In a compact source, Java makes a class named after the file, which holds all of its code.
  const compactName = /^[\p{L}_$][\p{L}\d_$]*$/u.test(stem) ? stem : "Main";
  return {
    file,
    text,
    package: declared.join(""),
    types: isCompact ? [compactName] : types,
    properName: `${isCompact ? compactName : (publicType ?? stem)}.java`,
    mainClass: isCompact ? compactName : mainClass,
    isCompact,
    words: new Set(tokens),
  };
}

export const isJava = (file: string): boolean => /\.java$/i.test(file);

export const qualify = (packageName: string, name: string): string =>
  packageName === "" ? name : `${packageName}.${name}`;

/** Where the compiler and the online judge expect the file. */
export const properPath = (source: JavaSource): string =>
  path.posix.join(...source.package.split("."), source.properName);

/** The source root: "src/" for src/core/Engine.java in the package core. */
export function rootOf(source: JavaSource): string {
  const folders = folderOf(source.file).split("/").slice(0, -1);
  const parts = source.package.split(".");
  for (const part of parts.reverse()) {
    if (folders.at(-1)?.toLowerCase() !== part.toLowerCase()) break;
    folders.pop();
  }
  return folders.map((folder) => `${folder}/`).join("");
}
