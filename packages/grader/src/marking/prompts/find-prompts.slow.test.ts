import { expect, test } from "vitest";
import { messages, testWith } from "../../grader.test-support.js";
import { checkDoubling } from "./prompts.test-support.js";

const withPython = testWith("python3", "--version");

const doubling = (read, more = "") => `
for _ in range(int(input("How many? "))):
    ${more}
    print("Twice:", 2 * int(${read}))
print("Done")`;

withPython.each([
  ["without a line end", doubling('input("Number: ")')],
  ["with one", doubling("input()", 'print("Enter a number")')],
  ["with a number in them", doubling('input(f"Number {_ + 1}: ")')],
  ["that start as an answer does", doubling('input("Twice: ")')],
  ["that wait for Enter at the end", `${doubling("input()")}\ninput("Press Enter to exit")`],
  [
    "whose line is ended afterwards",
    'xs = [int(input("x: ")) for _ in range(int(input("n: ")))]\nprint()\nfor x in xs: print("Twice:", 2 * x)\nprint("Done")',
  ],
  ["after a pause", doubling('input("Number: ")', "import time; time.sleep(0.05)")],
  ["that are not ASCII", doubling('input("Число → ")')],
])("prompts %s cost nothing", async (_, source) => {
  expect((await checkDoubling("main.py", source)).score).toBe(100);
});

withPython("a fault is shown without the prompts around it", async () => {
  const result = await checkDoubling(
    "main.py",
    doubling('input("Number: ")').replace("2 *", "3 *"),
  );
  expect(result.counterexample.difference).toMatchObject({
    expected: "Twice: 8",
    actual: "Twice: 12",
  });
});

withPython.each([
  ["an answer too many before a read", doubling("input()", 'print("Twice:", 0)')],
  ["text after the last read", `${doubling("input()")}\nprint("Goodbye")`],
])("%s is no prompt", async (_, source) => {
  expect((await checkDoubling("main.py", source)).score).toBe(0);
});

withPython("where prompts are compared, they fail, and are named as the cause", async () => {
  const result = await checkDoubling("main.py", doubling('input("Number: ")'), "");
  expect(result.score).toBe(0);
  expect(messages(result)).toEqual([
    expect.stringContaining('prints a prompt, such as "How many? "'),
  ]);
});

test("prompts cost nothing in JavaScript", async () => {
  const source = `
    import readline from "node:readline";
    const lines = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();
    const ask = async (text) => (process.stdout.write(text), Number((await lines.next()).value));
    for (let n = await ask("How many? "); n > 0; n--) console.log("Twice:", 2 * (await ask("Number: ")));
    console.log("Done");`;
  expect((await checkDoubling("main.mjs", source)).score).toBe(100);
});
