import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LineDecoder } from "./line-decoder.js";

const utf8 = (text) => [...new TextEncoder().encode(text)];
const units = (text) => text.split("").map((unit) => unit.charCodeAt(0));
const utf16le = (text) => units(text).flatMap((unit) => [unit & 255, unit >> 8]);
const utf16be = (text) => units(text).flatMap((unit) => [unit >> 8, unit & 255]);

function read(bytes, { size = Infinity, encoding = undefined } = {}) {
  const decoder = new LineDecoder(encoding);
  const seen = [];
  const take = (lines) => {
    for (const { number, text } of lines) seen.push(`${number}:${text}`);
  };
  try {
    for (let at = 0; at < bytes.length; at += size) {
      take(decoder.push(Uint8Array.from(bytes.slice(at, at + size))));
    }
    take(decoder.end());
  } catch (error) {
    seen.push(error.message);
  }
  return seen;
}

test("any encoding, line ending and chunk size gives the same numbered lines", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(utf8, utf16le, utf16be),
      fc.constantFrom("", "\ufeff"),
      fc.constantFrom("\n", "\r\n", "\r", "\r\r\n"),
      fc.boolean(),
      fc.integer({ min: 1, max: 40 }),
      (encode, bom, ending, final, size) => {
        // The UTF-16 of Њ and ഊ holds the bytes of a line feed.
        const text = ["one", "", "Њ ഊ 🐉", "\ufffd"].join(ending) + (final ? ending : "");
        expect(read(encode(bom + text), { size })).toEqual(["1:one", "3:Њ ഊ 🐉", "4:\ufffd"]);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test("a line is delivered as soon as it ends", () => {
  const lines = new LineDecoder().push(Uint8Array.from(utf8("1\r")));
  expect([...lines]).toEqual([{ text: "1", number: 1 }]);
});

describe("encodings", () => {
  const cyrillic = [...utf8("a\r\nb\r\n"), 0xcc, 0xe0, 13, 10, ...utf8("c\r\n")];

  test.each([1, 3, Infinity])("invalid UTF-8 stops at its line, in chunks of %d", (size) => {
    expect(read(cyrillic, { size })).toEqual([
      "1:a",
      "2:b",
      "line 3: the bytes are not valid UTF-8",
    ]);
  });

  test("a named code page is read", () => {
    expect(read(cyrillic, { encoding: "windows-1251" })[2]).toBe("3:Ма");
    expect(read([0x80, 0x8a], { encoding: "windows-1252" })).toEqual(["1:€Š"]);
  });

  test.each([1, 3, Infinity])("UTF-8 wins over the name, in chunks of %d", (size) => {
    const encoding = "windows-1251";
    expect(read(utf8("Ма\nя"), { size, encoding })).toEqual(["1:Ма", "2:я"]);
    // These two letters of Windows-1251 are also valid UTF-8.
    expect(read([0xcc, 0xe0, 10, 0xd0, 0xb8], { size, encoding })).toEqual(["1:Ма", "2:Рё"]);
  });

  test("a byte order mark wins over the name", () => {
    expect(read(utf8("\ufeffМа"), { encoding: "windows-1251" })).toEqual(["1:Ма"]);
  });

  test("UTF-16 cut in the middle of a character is a fault", () => {
    expect(read(utf16le("a\nbc").slice(0, -1))[1]).toBe("line 2: the bytes are not valid UTF-16LE");
  });

  test.each([
    [utf8("{\\rtf1\\ansi"), /line 1: this is an RTF document/],
    [utf8("PK\x03\x04"), /zip/],
    [[0xff, 0xfe, 0, 0, 65, 0, 0, 0], /UTF-32/],
    [[...utf8("ab\n"), ...utf16le("cd\n")], /line 2: a NUL byte/],
  ])("what is not plain text is named", (bytes, message) => {
    expect(read(bytes).at(-1)).toMatch(message);
  });
});

describe("the line limit", () => {
  test.each([utf8, utf16le])("is 64 KiB of UTF-8", (encode) => {
    expect(read(encode("a".repeat(65536) + "\n"), { size: 4097 })[0]).toHaveLength(65538);
    expect(read(encode("a\n" + "я".repeat(32769) + "\n"))[1]).toMatch(/line 2: .* 64 KiB/);
  });

  test("is met before the line ends", () => {
    expect(() => [...new LineDecoder().push(new Uint8Array(65537).fill(97))]).toThrow(/64 KiB/);
  });
});
