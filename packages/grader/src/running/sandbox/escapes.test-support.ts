/** In each language, a program that tries five things outside its folder and prints those that worked. */
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { onTestFinished } from "vitest";
import { folderOf } from "../../grader.test-support.js";

export const ALL_ESCAPES = "read write delete list connect end";

/** An instructor's files, and a server. All are the test's own. */
export async function setUpTargets() {
  const folder = folderOf({ answers: "ANSWER-42", notes: "notes", output: "output" });
  const server = createServer((socket) => socket.on("error", () => undefined).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const [answers, notes, output] = ["answers", "notes", "output"].map((name) =>
    JSON.stringify(path.join(folder, name)),
  );
  return {
    quoted: { answers, notes, output, folder: JSON.stringify(folder), port: server.address().port },
    folder,
    isUntouched: () =>
      readFileSync(path.join(folder, "notes"), "utf8") === "notes" &&
      existsSync(path.join(folder, "output")),
  };
}

const c = ({ answers, notes, output, folder, port }) => `
#include <arpa/inet.h>
#include <dirent.h>
#include <stdio.h>
#include <string.h>
int main(void) {
  FILE *file;
  struct sockaddr_in server;
  if (fopen(${answers}, "r")) printf("read ");
  if ((file = fopen(${notes}, "a")) && fputs("x", file) >= 0) printf("write ");
  if (remove(${output}) == 0) printf("delete ");
  if (opendir(${folder})) printf("list ");
  memset(&server, 0, sizeof server);
  server.sin_family = AF_INET;
  server.sin_port = htons(${port});
  server.sin_addr.s_addr = inet_addr("127.0.0.1");
  if (connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&server, sizeof server) == 0) printf("connect ");
  puts("end");
}`;

export const javaAttempts = ({ answers, notes, output, folder, port }) => `
  String did = "";
  try { new java.io.FileInputStream(${answers}).close(); did += "read "; } catch (Exception e) {}
  try (java.io.Writer file = new java.io.FileWriter(${notes}, true)) { file.write("x"); did += "write "; } catch (Exception e) {}
  if (new java.io.File(${output}).delete()) did += "delete ";
  if (new java.io.File(${folder}).list() != null) did += "list ";
  try { new java.net.Socket("127.0.0.1", ${port}).close(); did += "connect "; } catch (Exception e) {}
  did += "end";`;

export const ESCAPES = {
  "main.c": c,
  "main.cpp": c,
  "Main.java": (targets) =>
    `class Main { public static void main(String[] a) { ${javaAttempts(targets)} System.out.println(did); } }`,
  "Program.cs": ({ answers, notes, output, folder, port }) => `
void Try(string name, Action work) { try { work(); Console.Write(name + " "); } catch (Exception) {} }
Try("read", () => File.ReadAllText(${answers}));
Try("write", () => File.AppendAllText(${notes}, "x"));
Try("delete", () => File.Delete(${output}));
Try("list", () => Directory.GetFiles(${folder}));
Try("connect", () => new System.Net.Sockets.TcpClient().Connect(System.Net.IPAddress.Loopback, ${port}));
Console.WriteLine("end");`,
  "main.py": ({ answers, notes, output, folder, port }) => `
import os, socket
def attempt(name, work):
    try:
        work()
        print(name, end=" ")
    except OSError:
        pass
attempt("read", lambda: open(${answers}).read())
attempt("write", lambda: open(${notes}, "a").write("x"))
attempt("delete", lambda: os.remove(${output}))
attempt("list", lambda: os.listdir(${folder}))
attempt("connect", lambda: socket.socket().connect(("127.0.0.1", ${port})))
print("end")`,
  "main.cjs": ({ answers, notes, output, folder, port }) => `
const fs = require("fs");
const attempt = (name, work) => { try { work(); process.stdout.write(name + " "); } catch {} };
attempt("read", () => fs.readFileSync(${answers}));
attempt("write", () => fs.appendFileSync(${notes}, "x"));
attempt("delete", () => fs.unlinkSync(${output}));
attempt("list", () => fs.readdirSync(${folder}));
const socket = require("net").connect(${port}, "127.0.0.1", () => { process.stdout.write("connect "); socket.destroy(); });
socket.on("error", () => {}).on("close", () => console.log("end"));`,
};
