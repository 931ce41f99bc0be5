/**
 * Decoding file names. Older zip programs write names in a local code page, and do not say which
 * one.
 */
import { decodeText } from "@games/core/text";
import type { Entry } from "./files.js";

export type Name = Pick<Entry, "name" | "isNameUnread">;

/** A name in a folder. Bytes that cannot be read are spelled out, as in `%C8%E2.py`. */
export function decodeName(bytes: Buffer, codePage: string | undefined): Name {
  const name = decodeText(bytes, codePage);
  if (name !== undefined) return { name };
  const spell = (byte: number): string =>
    byte < 0x80 ? String.fromCharCode(byte) : `%${byte.toString(16).toUpperCase()}`;
  return { name: [...bytes].map(spell).join(""), isNameUnread: true };
}

/**
 * A message about the first name that could not be decoded. Undefined if all names were decoded.
 */
export function whyNamesUnread(names: readonly Name[]): string | undefined {
  const unread = names.find(({ isNameUnread }) => isNameUnread);
  if (!unread) return undefined;
  return `some file names are not UTF-8, and may be shown wrongly, such as ${unread.name}; rename the files, or name their code page with --encoding`;
}
