import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import path from "node:path";
import { expect, vi } from "vitest";
import { fileOf, folderOf, scratch } from "../../../../packages/grader/src/grader.test-support.js";
import { startJudge } from "../judge.test-support.js";

const until = (check) => vi.waitFor(check, { timeout: 120_000, interval: 30 });

const greeter = (word) =>
  `for (const line of require("fs").readFileSync(0, "utf8").trim().split("\\n")) console.log(line === "Count" ? "One" : \`${word} \${line.slice(6)}\`);`;
export const [RIGHT, REWORDED] = [greeter("Hello"), greeter("Hi")];
export const SECRET_NAME = "Quixote";

/** Two rules, of which `REWORDED` keeps one. */
export const greetings = (more = {}) =>
  path.join(
    folderOf(
      Object.fromEntries(
        Object.entries({
          "problem.yaml": "limits: { time_limit: 30 }",
          "grading.yaml": `checker: trim-end
commands: { Greet: { form: Greet <name> }, Count: { form: Count } }
kinds: { name: { like: [Ann] } }
rules:
  - { command: Greet, answer: Hello <name> }
  - { command: Count, answer: One }`,
          "statement/problem.en.md": "# Greet *everyone*\n\n<script>alert(1)</script>",
          "statement/solution.tex": SECRET_NAME,
          "data/sample/1.in": "Count\n",
          "data/sample/1.ans": "One\n",
          "data/secret/1.in": `Count\nGreet ${SECRET_NAME}\n`,
          "data/secret/1.ans": `One\nHello ${SECRET_NAME}\n`,
          "submissions/accepted/right.js": RIGHT,
          ...more,
        }).map(([name, text]) => [`greetings/${name}`, text]),
      ),
    ),
    "greetings",
  );

export async function startServer(args, options) {
  const child = startJudge(["serve", ...args], options);
  const closed = once(child, "close");
  let stderr = "";
  child.stderr.on("data", (data) => (stderr += data));
  await Promise.race([
    until(() => expect(stderr).toContain("Ctrl-C")),
    closed.then(() => Promise.reject(new Error(stderr))),
  ]);
  const [shared, instructor] = stderr.match(/http\S+/g);
  const stop = (signal) => (child.kill(signal), closed);
  return { shared, instructor, stop, pid: child.pid, stderr: () => stderr };
}

/** `links` has each student's, in the roster's order. */
export async function startClass(roster = "Ann Lee\nBo Li\n", args = [], problem = greetings()) {
  const folder = path.join(scratch(), "class");
  const flags = ["--problem", problem, "--roster", fileOf("roster.csv", roster), "--port", "0"];
  const server = await startServer([folder, ...flags, ...args]);
  const links = readFileSync(path.join(folder, "links.csv"), "utf8").match(/http\S+/g);
  return { ...server, folder, problem, links, home: `${server.instructor}/greetings` };
}

function formOf(fields = {}, files = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  for (const [name, content] of Object.entries(files)) {
    form.append("files", new Blob([content]), name);
  }
  return form;
}

export async function post(link, fields, files) {
  const request = { method: "POST", body: formOf(fields, files), redirect: "manual" };
  const response = await fetch(link, { ...request, headers: { accept: "application/json" } });
  const text = await response.text();
  return { status: response.status, text, ...(text.startsWith("{") && JSON.parse(text)) };
}

export const textAt = async (link) => (await fetch(link)).text();

/** Gives the result as the student is told it, with the address of its page. */
export async function send(link, source) {
  const { page, error } = await post(link, {}, { "main.js": source });
  if (error) throw new Error(error);
  const address = new URL(page, link).href;
  const { result } = await until(async () => {
    const state = JSON.parse(await textAt(`${address}/state`));
    expect(state.result).toBeDefined();
    return state;
  });
  return { ...result, address };
}

/** Each student's score in the instructor's download, once everything is marked. */
export const scoresAt = (home) =>
  until(async () => {
    const response = await fetch(`${home}/scores.csv`);
    expect(response.status).toBe(200);
    const rows = (await response.text()).trim().split("\n").slice(1);
    return Object.fromEntries(rows.map((row) => [row.split(",")[0], Number(row.split(",")[1])]));
  });

/** For what `fetch` will not send: another Host, a path with dots, or a body that stops. */
export async function rawStatus(link, { body, ...options } = {}) {
  const request = http.request(link, { agent: false, ...options });
  request.on("error", () => undefined);
  if (body === undefined) request.end();
  else request.write(body);
  const [response] = await once(request, "response");
  request.destroy();
  return response.statusCode;
}
