import { expect, test } from "vitest";
import { guessText } from "./guess.js";

const latin1 = (text) => Buffer.from(text, "latin1");

test.each([
  ["UTF-8 with a mark", Buffer.from("\ufeffRéti"), "Réti"],
  ["UTF-16 with a mark", Buffer.from("\ufeffТаль", "utf16le"), "Таль"],
  ["UTF-16 without one", Buffer.from("Réti", "utf16le").swap16(), "Réti"],
  ["Windows-1252", latin1("Gr\xfc\xdfe \x96 Mar\xf3czy"), "Grüße – Maróczy"],
  ["Windows-1251", latin1('[White "\xd2\xe0\xeb\xfc"]'), '[White "Таль"]'],
])("%s is read", (_, bytes, text) => {
  expect(guessText(bytes)).toBe(text);
});

test.each([
  ["PK\x03\x04", /a zip/],
  ["\x7fELF\x02\0", /binary/],
])("%j is not text", (bytes, reason) => {
  expect(() => guessText(latin1(bytes))).toThrow(reason);
});
