import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { fileOf, folderOf, messages, zipBytes } from "../grader.test-support.js";
import { loadSubmission } from "./submission.js";

const RIGHT = { "main.py": "AddPlayer Fight" };
const OTHER = { "main.py": "AddGun Fight" };
const LINK = [Buffer.from("elsewhere"), { os: 3, attrs: 0o120777 * 65536 }];

async function load(source, encoding) {
  const found = await loadSubmission(source, {
    keywords: new Set(["AddPlayer", "Fight"]),
    encoding,
  });
  const texts = [...found.files].map(([name, bytes]) => [name, Buffer.from(bytes).toString()]);
  return { files: Object.fromEntries(texts), said: messages(found) };
}
const loadZip = (bytes, encoding) => load(fileOf("work.zip", bytes), encoding);

/** Replaces bytes wherever they stand, to make what no well-behaved archiver would. */
const rewritten = (zip, from, to) =>
  Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");

test("data files and dependencies are kept, and clutter is not", async () => {
  const needed = { ...RIGHT, ".env": "", "data/a.json": "{}", "node_modules/x/index.js": "" };
  const sent = { ...needed, ".git/HEAD": "", "._main.py": "", "__MACOSX/main.py": "" };
  expect(await loadZip(zipBytes(sent))).toEqual({ files: needed, said: [] });
});

const many = (folder) =>
  Object.fromEntries(Array.from({ length: 10_001 }, (_, n) => [`${folder}/${n}.js`, ""]));

test.each([
  [
    "a link",
    () => ({ "node_modules/.bin/x": LINK }),
    /links are not followed: node_modules\/.bin\/x/,
  ],
  ["10,000 files", () => many("node_modules"), /10,000 entries: node_modules\/$/],
  [
    "a film",
    () => ({ "demo.mp4": [Buffer.alloc(65 * 2 ** 20), { level: 0 }] }),
    /64 MiB: demo.mp4$/,
  ],
  ["an overlong name", () => ({ ["n".repeat(256)]: "" }), /cannot have this name/],
])("%s is left out by name, and the rest is kept", async (_, extra, said) => {
  expect(await loadZip(zipBytes({ ...RIGHT, "a.txt": "", ...extra() }))).toEqual({
    files: { ...RIGHT, "a.txt": "" },
    said: [expect.stringMatching(said)],
  });
});

test("a virtual environment is left out, whatever its name", async () => {
  const { files, said } = await loadZip(
    zipBytes({ ...RIGHT, "e/pyvenv.cfg": "", "e/lib/main.py": "" }),
  );
  expect([Object.keys(files), said]).toEqual([
    ["e/pyvenv.cfg", "main.py"],
    [expect.stringMatching(/virtual environment.*: e\/$/)],
  ]);
});

test.each([
  ["alone", {}, /inside exam.zip, where an online judge will not look/],
  ["beside a note", { "note.txt": "" }, /inside exam.zip/],
  ["beside another zip", { "a.zip": zipBytes(OTHER) }, /exam.zip fits .* left out: a.zip/],
  ["beside a loose program", OTHER, /exam.zip fits .* left out: the loose files/],
])("a zip in a zip is found, %s", async (_, others, said) => {
  expect(await loadZip(zipBytes({ ...others, "exam.zip": zipBytes(RIGHT) }))).toEqual({
    files: RIGHT,
    said: [expect.stringMatching(said)],
  });
});

test("a folder that holds just the upload needs no warning, and a data zip stays data", async () => {
  expect(await load(folderOf({ "exam.zip": zipBytes(RIGHT) }))).toEqual({ files: RIGHT, said: [] });
  const { files, said } = await load(folderOf({ ...RIGHT, "data.zip": zipBytes({ "a.txt": "" }) }));
  expect([Object.keys(files), said]).toEqual([["data.zip", "main.py"], []]);
});

test("an archive that cannot be opened is named, or is the reason when it is all there is", async () => {
  const { said } = await load(folderOf({ "a.rar": "Rar!", "b.zip": zipBytes(RIGHT) }));
  expect(said.at(-1)).toMatch(/left out: a.rar: this is a RAR archive/);
  await expect(load(folderOf({ "a.rar": "Rar!" }))).rejects.toThrow(/a.rar: this is a RAR archive/);
});

test.each([
  ["CP866", "\x88\xa7\xaf\xa8\xe2", "ibm866", "Изпит"],
  ["Windows-1251", "\xc8\xe7\xef\xe8\xf2", "windows-1251", "Изпит"],
  ["UTF-8 without its flag", "\xd0\x98\xd0\xb71", undefined, "Из1"],
  ["CP437", "Pr\x81fe", undefined, "Prüfe"],
  ["a named code page", "\xc1\xe8\xf9\xf7\xe8", "windows-1253", "Αθωχθ"],
])("a name in %s is read", async (_, bytes, encoding, name) => {
  const zip = rewritten(zipBytes({ "NAMED.py": "" }), "NAMED", bytes);
  expect((await loadZip(zip, encoding)).files).toEqual({ [`${name}.py`]: "" });
});

test.runIf(process.platform === "linux")(
  "a folder's code-page names are read, and its links are not",
  async () => {
    const folder = folderOf({});
    const inner = Buffer.concat([
      Buffer.from(`${folder}/`),
      Buffer.from("\x88\xa7\xaf\xa8\xe2", "latin1"),
    ]);
    mkdirSync(inner);
    writeFileSync(Buffer.concat([inner, Buffer.from("/main.py")]), "pass");
    symlinkSync(fileOf("secret.txt", "secret"), path.join(folder, "link.txt"));
    expect(await load(folder)).toMatchObject({
      files: { "%88%A7%AF%A8%E2/main.py": "pass" },
      said: [expect.anything(), expect.stringMatching(/names are not UTF-8.*--encoding$/)],
    });
    expect(await load(folder, "ibm866")).toEqual({
      files: { "Изпит/main.py": "pass" },
      said: [expect.stringMatching(/links are not followed: link.txt/)],
    });
  },
);

test("two entries of one name are refused, unless they are the same file", async () => {
  const twice = (second) =>
    rewritten(zipBytes({ "one.py": "1", "two.py": second }), "two.py", "one.py");
  await expect(loadZip(twice("2"))).rejects.toThrow(/two different files named "one.py"/);
  expect((await loadZip(twice("1"))).files).toEqual({ "one.py": "1" });
});

test("an entry named / is the zip's own top", async () => {
  expect((await loadZip(zipBytes({ "/": "", "/main.py": RIGHT["main.py"] }))).files).toEqual(RIGHT);
});
