import { expect } from "vitest";
import { withContext, workingReferences } from "../../authoring/work.js";
import { folderOf, testWith } from "../../grader.test-support.js";
import { openProblem } from "../../problem-files/load.js";

const PROGRAM = `import sys
seen = []
if __name__ == "__main__":
    word = input()
    seen.append(word)
    while word == "hang": pass
    if word == "leave": sys.exit(3)
    print(seen, sys.stdin.read().split(), 1 // len(word))
`;

testWith("python3", "--version")(
  "a warm Python reference does what a fresh one does, and goes on after a hang",
  async () => {
    const problem = await openProblem(
      folderOf({
        "data/sample/1.in": "a\n",
        "data/sample/1.ans": "['a'] [] 1\n",
        "submissions/accepted/main.py": PROGRAM,
      }),
    );
    await withContext({ problem }, async (context) => {
      const references = await workingReferences(context);
      const program = await references.program();
      for (const input of ["a\nb c\n", "hang\n", "ёж\n", "leave\n", "\n", "", "a\n"]) {
        expect(await references.attempt(program, input), input).toEqual(
          await references.attemptFresh(program, input),
        );
      }
      if (process.platform === "win32") return;
      expect(await program.runWarm("a\n")).toMatchObject({ stdout: "['a'] [] 1\n", status: 0 });
    });
  },
);
