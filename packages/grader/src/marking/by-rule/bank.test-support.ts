import { folderOf } from "../../grader.test-support.js";

export const BANK = `
import { readFileSync } from "node:fs";
const accounts = new Map();
function answer(command, name, amount) {
  if (command === "Open") {
    if (accounts.has(name)) return name + " exists already.";
    if (Number(amount) < 10) return "Too little to open.";
    accounts.set(name, Number(amount));
    return "Opened " + name + ".";
  }
  if (command === "List") return ["Accounts:", ...[...accounts].map(([who, sum]) => who + " has " + sum)].join("\\n");
  if (!accounts.has(name)) return "Nobody is called " + name + ".";
  accounts.set(name, accounts.get(name) + Number(amount));
  return "Balance: " + accounts.get(name);
}
for (const line of readFileSync(0, "utf8").split("\\n")) {
  if (line === "End") break;
  console.log(answer(...line.split(" ")));
}
`;

export const BANK_EXAMPLES = [
  "Open Anna 20\nOpen Boris 35\nOpen Anna 15\nPay Anna 5\nList\nEnd\n",
  "Open Cleo 50\nPay Dana 7\nPay Cleo 12\nList\nEnd\n",
];

export const BANK_GRADING = `
checker: trim-end
last_line: End
commands:
  Open: { form: "Open <new|old name> <sum>" }
  Pay: { form: "Pay <old|new name> <sum>" }
  List: { form: List }
kinds:
  name: { like: [Anna] }
  sum: { from: 1, to: 99 }
rules:
  - { command: Open, answer: Opened <name>. }
  - { command: Open, answer: <name> exists already. }
  - { command: Open, answer: Too little to open. }
  - { command: Pay, answer: "Balance: <number>", points: 3, says: Pay adds to the balance }
  - { command: Pay, answer: Nobody is called <name>. }
  - { command: List, answer: ["Accounts:", <name> has <number>], points: 3 }
`;

const TESTS = [
  ["Open Quill 20", "Opened Quill."],
  ["Open Quill 9", "Too little to open."],
  ["Pay Quill 9", "Nobody is called Quill."],
  ["Open Quill 20|List", "Opened Quill.|Accounts:|Quill has 20"],
  ["Open Quill 20|Pay Quill 3", "Opened Quill.|Balance: 23"],
  ["Open Quill 20|Open Quill 30", "Opened Quill.|Quill exists already."],
  [
    "Open Quill 20|Open Xeno 5|List|Open Quill 11|Pay Quill 3|List",
    "Opened Quill.|Too little to open.|Accounts:|Quill has 20|Quill exists already.|Balance: 23|Accounts:|Quill has 23",
  ],
];

export const bankProblem = (grading = BANK_GRADING) =>
  folderOf({
    "grading.yaml": grading,
    "submissions/accepted/bank.mjs": BANK,
    ...Object.fromEntries(
      TESTS.flatMap(([script, output], at) => [
        [`data/secret/${at + 1}.in`, `${script.replaceAll("|", "\n")}\nEnd\n`],
        [`data/secret/${at + 1}.ans`, `${output.replaceAll("|", "\n")}\n`],
      ]),
    ),
  });

/** The bank with each [from, to] replaced once. */
export function bankWith(...edits) {
  return edits.reduce((source, [from, to]) => {
    if (!source.includes(from)) throw new Error(`the bank has no ${from}`);
    return source.replace(from, to);
  }, BANK);
}
