import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { echoTests, fileOf, graderOf, scratch, zipBytes } from "../grader.test-support.js";

/** Rewrites a field of the first entry in the zip's directory. */
function patched(offset, value) {
  const zip = zipBytes({ "Main.java": "class Main {}" });
  zip.writeUInt16LE(value, zip.indexOf("PK\x01\x02") + offset);
  return zip;
}

test.each([
  ["a.rar", () => "Rar!\x1a\x07", /a RAR archive/],
  ["renamed.zip", () => Buffer.from("7z\xbc\xaf\x27\x1c", "latin1"), /a 7z archive/],
  ["cut.zip", () => zipBytes({ "Main.java": "x" }).subarray(0, 50), /the zip is broken/],
  ["corrupt.zip", () => patched(16, 7), /checksum/],
  ["bzip2.zip", () => patched(10, 12), /compressed with bzip2.*Deflate/],
  ["locked.zip", () => patched(8, 1), /encrypted/],
  ["escape.zip", () => zipBytes({ "../Main.java": "x" }), /"\.\.\/Main.java" points outside/],
  [
    "link.zip",
    () => zipBytes({ "Main.java": [Buffer.from("notes.txt"), { os: 3, attrs: 0o120777 * 65536 }] }),
    /is a link/,
  ],
  ["huge.zip", () => patched(26, 0x0500), /more than 64 MiB/],
  [
    "many.zip",
    () => zipBytes(Object.fromEntries(Array.from({ length: 10_001 }, (_, n) => [`${n}.txt`, ""]))),
    /10,000 entries/,
  ],
])("%s is refused, and nothing is written", async (name, content, message) => {
  const [source, tests, temporary] = [fileOf(name, content()), echoTests("a"), scratch()];
  vi.stubEnv("TMPDIR", temporary);
  const result = await (await graderOf({ tests })).mark(source);
  expect(result).toMatchObject({
    unopened: true,
    score: 0,
    findings: [{ message: expect.stringMatching(message) }],
  });
  expect(readdirSync(temporary)).toEqual([]);
});
