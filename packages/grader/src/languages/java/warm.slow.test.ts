import { expect } from "vitest";
import { echoTests, folderOf, gradeAll, mapFiles, testWith } from "../../grader.test-support.js";

const withJava = testWith("javac", "-version");

/** Each has the word that it read, and must print it. Each comes with what a fresh process makes of it. */
const SOLUTIONS = {
  "static-state": ["seen += word; System.out.println(seen);", "100 accepted"],
  "leans-on-a-property": [
    'System.out.println(word.equals("a") ? word : System.getProperty("next")); System.setProperty("next", "b");',
    "50 wrong-answer",
  ],
  "leans-on-a-file": [
    'if (word.equals("a")) { java.io.PrintWriter file = new java.io.PrintWriter("next"); file.print("b"); file.close(); System.out.println(word); } else System.out.println(new java.util.Scanner(Main.class.getResourceAsStream("/next")).next());',
    "50 runtime-error",
  ],
  "answers-in-a-thread": ["new Thread(() -> System.out.println(word)).start();", "100 accepted"],
  "spoils-it-in-a-thread": [
    'System.out.println(word); new Thread(() -> { try { Thread.sleep(200); } catch (Exception e) {} System.out.println("late"); }).start();',
    "0 wrong-answer",
  ],
  "spoils-it-at-exit": [
    'System.out.println(word); Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("late")));',
    "0 wrong-answer",
  ],
  exits: ["System.out.println(word); System.exit(0);", "100 accepted"],
  "closes-its-streams": [
    'System.out.println(word); System.out.close(); System.in.close(); System.out.println("lost");',
    "100 accepted",
  ],
  "reads-a-closed-stream": [
    "System.out.println(word); System.in.close(); System.in.read();",
    "0 runtime-error",
  ],
  "never-flushes": ["new java.io.PrintWriter(System.out).println(word);", "0 wrong-answer"],
  "writes-single-bytes": ["System.out.write(word.charAt(0));", "0 wrong-answer"],
  "needs-most-of-its-memory": [
    "byte[] room = new byte[120 << 20]; System.out.println(word.substring(room[0]));",
    "100 accepted",
  ],
  "runs-away": [
    'java.util.List<int[]> all = new java.util.ArrayList<>(); while (word.equals("a")) all.add(new int[1 << 20]); System.out.println(word);',
    "50 memory-limit",
  ],
};

function verdicts(options) {
  const sources = mapFiles(SOLUTIONS, (name, [body]) => [
    `${name}/Main.java`,
    `public class Main { static String seen = ""; public static void main(String[] args) throws Exception {
      String word = new java.util.Scanner(System.in).next(); ${body} } }`,
  ]);
  return gradeAll(folderOf(sources), { tests: echoTests("a", "b"), ...options });
}

const FRESH = mapFiles(SOLUTIONS, (name, [, verdict]) => [name, verdict]);

withJava("a warm JVM gives the verdicts of a fresh one", async () => {
  // Under a limit of less than a second, no JVM is kept warm.
  expect(await verdicts({ timeLimit: 0.99 })).toEqual(FRESH);
  expect(await verdicts({ timeLimit: 3 })).toEqual(FRESH);
});
