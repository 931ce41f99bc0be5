/** Asks each game whether a file is its own. */
import type { FileFormat, FileSample } from "@games/core";
import type { Catalog } from "../catalog.js";

const CHARACTERS_READ = 65_536;
/** A file of moves may have this many long words, in a title or the like. */
const WORDS_OF_A_HEADING = 20;

/** The start of a tag of PGN or PDN: `[Event "`. */
const TAG = /\[\s?\w{1,99}\s?["“]/;
/** A tag, a comment in braces, or one from `;`, `%`, `#` or `//` to the end of its line. */
const TAGS_AND_COMMENTS = /\[[^\]\n\r]*\]?|\{[^}]*\}?|(?:[;%]|(?<!\S)#|\/\/)[^\n\r]*/g;

/**
 * Whether the text is ordinary sentences that only mention some moves. Every move has a digit, so a
 * list of moves has more digits than long words.
 */
function readsAsProse(text: string): boolean {
  const words = text.match(/\p{L}{4,}/gu)?.length ?? 0;
  const digits = text.match(/\d/g)?.length ?? 0;
  return words > Math.max(digits, WORDS_OF_A_HEADING);
}

function sampleOf(text: string, isNamedAsGame: boolean): Omit<FileSample, "hasExtension"> {
  const head = text.slice(0, CHARACTERS_READ);
  const hasTags = TAG.test(head);
  const moves = head.replace(TAGS_AND_COMMENTS, " ");
  return {
    moves,
    hasTags,
    isProse: !hasTags && !isNamedAsGame && readsAsProse(moves),
    tag: (name) => new RegExp(`\\[\\s?${name}\\s?["“]\\s?([^"”\\n]{0,200})`, "i").exec(head)?.[1],
  };
}

/** The formats that the text may be in, the likeliest first. */
export async function likelyFormats(
  text: string,
  fileName: string,
  catalog: Catalog,
): Promise<FileFormat[]> {
  const definitions = await Promise.all(catalog.ids.map(catalog.load));
  const formats = definitions.flatMap(({ fileFormat }) => fileFormat ?? []);
  const hasExtension = ({ extension }: FileFormat): boolean =>
    extension !== undefined && fileName.toLowerCase().endsWith(`.${extension}`);
  const sample = sampleOf(text, formats.some(hasExtension));
  const answers = formats.map((format) => ({
    format,
    sureness: format.recognise?.({ ...sample, hasExtension: hasExtension(format) }) ?? 0,
  }));
  answers.sort((a, b) => b.sureness - a.sureness);
  const least = Math.floor(answers[0]?.sureness ?? 0);
  return answers
    .filter(({ sureness }) => sureness > 0 && sureness >= least)
    .map(({ format }) => format);
}
