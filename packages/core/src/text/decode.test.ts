import { expect, test } from "vitest";
import { decodeText, encodingName, whyNotText } from "./decode.js";

const bytes = (text) => Buffer.from(text, "latin1");

test.each([
  ["UTF-8 with a mark", Buffer.from("\ufeffRéti"), undefined, "Réti"],
  ["UTF-16 with a mark", Buffer.from("\ufeffТаль", "utf16le"), "windows-1251", "Таль"],
  ["UTF-16 without one", Buffer.from("Réti", "utf16le").swap16(), undefined, "Réti"],
  ["UTF-8, though a code page is named", Buffer.from("Таль €"), "windows-1252", "Таль €"],
  ["Windows-1252", bytes("Gr\xfc\xdfe \x96 5 \x80"), "windows-1252", "Grüße – 5 €"],
  ["Windows-1251", bytes("\xd2\xe0\xeb\xfc"), "cp1251", "Таль"],
  ["Shift JIS", bytes("\x93\xfa\x96\x7b"), "shift_jis", "日本"],
])("%s is read", (_, content, codePage, text) => {
  expect(decodeText(content, codePage)).toBe(text);
});

test.each([
  ["\xd2\xe0\xeb\xfc", /^it is not UTF-8 text; save it as UTF-8, or name it$/],
  ["PK\x03\x04", /a zip/],
  ["\x7fELF\x02\0", /NUL byte/],
  ["\xff\xfea\0b", /UTF-16LE text, but is cut short/],
])("%j is not read, and no code page is guessed", (content, reason) => {
  expect(decodeText(bytes(content))).toBeUndefined();
  expect(whyNotText(bytes(content), "name it")).toMatch(reason);
});

test("an unknown encoding is refused by name", () => {
  expect(() => encodingName("ansi")).toThrow(/unknown encoding "ansi"/);
});
