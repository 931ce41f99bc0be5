/** File names as older archivers write them: in a code page that the zip does not name. */
import { isUtf8 } from "node:buffer";

/** Windows' own zip writes the console's code page, and some other programs the desktop's. */
const CYRILLIC_PAGES = ["ibm866", "windows-1251"];

/** Western names read as Cyrillic give lone letters among Latin ones, and no Cyrillic words. */
function lettersInWords(text: string): number {
  const words = text.match(/(?<![a-z])[а-яА-Я]{2,}(?![a-z])/g) ?? [];
  return words.join("").length;
}

/** The Cyrillic code page in which these names make the most sense, if either does. */
export function guessCodePage(names: readonly Uint8Array[]): string | undefined {
  const undecoded = names.filter((name) => !isUtf8(name));
  let best: string | undefined;
  let mostLetters = 0;
  for (const page of CYRILLIC_PAGES) {
    const decoder = new TextDecoder(page);
    const letters = lettersInWords(undecoded.map((name) => decoder.decode(name)).join("/"));
    if (letters <= mostLetters) continue;
    best = page;
    mostLetters = letters;
  }
  return best;
}

/** Undefined if the name is not UTF-8 and there is no code page to try. */
export function decodeName(name: Buffer, codePage: string | undefined): string | undefined {
  if (isUtf8(name)) return name.toString();
  return codePage === undefined ? undefined : new TextDecoder(codePage).decode(name);
}
