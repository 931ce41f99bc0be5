import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import https from "node:https";
import path from "node:path";
import { expect, test } from "vitest";
import {
  scratch,
  testWith,
  zipBytes,
} from "../../../../packages/grader/src/grader.test-support.js";
import {
  post,
  rawStatus,
  REWORDED,
  RIGHT,
  scoresAt,
  SECRET_NAME,
  send,
  startClass,
  textAt,
} from "./server.test-support.js";

const MARKUP = '<img src=x onerror="alert(1)">';

test("nothing that a student is given has a secret test, another student, or markup of theirs", async () => {
  const { links, home, shared, folder } = await startClass(`${MARKUP}\nZenobia\n`);
  await send(links[1], `${RIGHT} // Zenobia's work`);
  const reading = (file) =>
    `console.log(require("fs").readFileSync(${JSON.stringify(path.join(folder, file))}, "utf8"))`;
  const sources = [
    REWORDED,
    `const text = require("fs").readFileSync(0, "utf8"); if (text.includes("Greet")) throw new Error(text); console.log("One")`,
    `console.log(${JSON.stringify(MARKUP)})`,
    reading("class.json"),
  ];
  const pages = [links[0], shared, `${links[0]}/greetings/files/solution.tex`];
  for (const source of sources) {
    const { address } = await send(links[0], source);
    pages.push(address, `${address}/state`);
  }
  const given = (await Promise.all(pages.map(textAt))).join("\n");
  for (const secret of [SECRET_NAME, "Zenobia", links[1].slice(-32), "instructorKey"]) {
    expect(given).not.toContain(secret);
  }
  const own = await textAt(`${home}/students/1-img-src-x-onerror-alert-1/1`);
  expect(own).toContain(SECRET_NAME);
  const html = [...pages.filter((page) => !page.endsWith("state")), home];
  expect((await Promise.all(html.map(textAt))).join(own)).not.toMatch(/<img|<script>alert/);
});

test("wrong links, other names, other origins and paths outside are refused", async () => {
  const { links, instructor, shared, home } = await startClass();
  const [ann, bo] = links;
  await send(ann, RIGHT);
  const { pathname, port } = new URL(ann);
  const statuses = {
    "a wrong key": rawStatus(ann.slice(0, -1)),
    "a key that is not ASCII": rawStatus(`${ann.slice(0, -2)}é`),
    "a student's key for the instructor's page": rawStatus(ann.replace("/s/", "/i/")),
    "the instructor's key for a student's page": rawStatus(instructor.replace("/i/", "/s/")),
    "another's attempt": rawStatus(`${bo}/greetings/1/sent`),
    "a path outside": rawStatus(ann, {
      path: `${pathname}/greetings/files/..%2Fdata%2Fsecret%2F1.in`,
    }),
    "another name": rawStatus(ann, { headers: { host: `other.example:${port}` } }),
    "another origin": rawStatus(`${home}/regrade`, {
      method: "POST",
      headers: { origin: "http://127.0.0.1:1" },
    }),
    "a proxy without TLS": rawStatus(instructor, { headers: { "x-forwarded-proto": "http" } }),
    "a proxy with TLS": rawStatus(instructor, { headers: { "x-forwarded-proto": "https" } }),
  };
  const found = await Promise.all(
    Object.entries(statuses).map(async ([name, status]) => [name, await status]),
  );
  expect(found.filter(([, status]) => status !== 404)).toEqual([
    ["another name", 403],
    ["another origin", 403],
    ["a proxy without TLS", 403],
    ["a proxy with TLS", 200],
  ]);
  expect((await post(shared, {}, { "main.js": RIGHT })).error).toContain("link of their own");

  await post(`${home}/students/1-ann-lee/link`);
  expect(await rawStatus(ann)).toBe(404);
  const [fresh] = (await textAt(`${home}/links.csv`)).match(/http\S+/);
  expect(await textAt(fresh)).toContain("Attempt 1");
});

test("bombs, and uploads that are too large or that stall, are refused while others are served", async () => {
  const { links, home } = await startClass();
  const [ann, bo] = links;
  const claiming = (bytes) => ({ method: "POST", headers: { "content-length": bytes }, body: "x" });
  const stalled = Array.from({ length: 20 }, () => rawStatus(ann, claiming(1000)));
  expect(await rawStatus(ann, claiming(10 ** 9))).toBe(413);
  expect(await rawStatus(ann, { method: "POST", body: Buffer.alloc(22 * 2 ** 20) })).toBe(413);
  const bomb = zipBytes({ "main.js": RIGHT });
  // The size that its directory declares.
  bomb.writeUInt32LE(2 ** 31, bomb.indexOf("PK\x01\x02") + 24);
  const refusals = [
    [{ "bomb.zip": bomb }, "unpacks to more than 256 MiB"],
    [{ "out.zip": zipBytes({ "../main.js": RIGHT }) }, "points outside"],
    [{ "../main.js": RIGHT, "a.js": "" }, "points outside"],
    [{ "work.rar": "Rar!\x1a" }, "send a zip"],
    [{ "main.js": "" }, "nothing here to mark"],
  ];
  for (const [files, words] of refusals) {
    expect((await post(ann, {}, files)).error).toContain(words);
  }
  expect((await send(bo, RIGHT)).score).toBe(100);
  expect(new Set(await Promise.all(stalled))).toEqual(new Set([408]));
  expect(await scoresAt(home)).toEqual({ "Bo Li": 100 });
});

test("one student cannot fill the queue", async () => {
  const { links } = await startClass(undefined, ["--time-limit", "3"]);
  const statuses = [];
  for (const at of [1, 2, 3, 4]) {
    statuses.push((await post(links[0], {}, { "main.js": `while (${at});` })).status);
  }
  expect(statuses).toEqual([201, 201, 201, 429]);
  expect((await send(links[1], RIGHT)).score).toBe(100);
  expect(await textAt(links[0])).toContain(">waiting<");
});

testWith("openssl", "version")("with a certificate, the pages are given over TLS", async () => {
  const [cert, key] = ["cert", "key"].map((name) => path.join(scratch(), name));
  const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
  spawnSync("openssl", [
    "req",
    "-x509",
    "-newkey",
    "rsa:2048",
    "-nodes",
    "-keyout",
    key,
    "-out",
    cert,
    ...subject,
  ]);
  const { instructor } = await startClass(undefined, ["--cert", cert, "--key", key]);
  const [response] = await once(
    https.get(instructor, { ca: readFileSync(cert), agent: false }),
    "response",
  );
  expect(response.resume().statusCode).toBe(200);
});
