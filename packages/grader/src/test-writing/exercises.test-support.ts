/** Exercises on which the generator is measured, each with the faults that its tests must catch. */
import { example } from "../grader.test-support.js";
import { MONSTERS_FAULTS } from "./monsters-faults.test-support.js";

const scores = example("scores");

const LIBRARY = `
import { readFileSync } from "node:fs";
const books = new Map();
const loans = [];
const holds = (member, title) => loans.findIndex((loan) => loan.member === member && loan.title === title);
function answer(command, first, second) {
  if (command === "Stock") {
    const book = books.get(first) ?? { copies: 0, queue: [] };
    book.copies += Number(second);
    books.set(first, book);
    return first + ": " + book.copies + " on the shelf";
  }
  if (command === "Shelf")
    return ["Shelf:", ...[...books].map(([title, book]) => title + " x" + book.copies + ", " + book.queue.length + " waiting")].join("\\n");
  const book = books.get(second);
  if (!book) return "Not in stock: " + second;
  const loan = holds(first, second);
  if (command === "Borrow") {
    if (loan !== -1 || book.queue.includes(first)) return first + " has asked already";
    if (loans.filter(({ member }) => member === first).length >= 3) return first + " has too many";
    if (book.copies === 0) return first + " waits at place " + book.queue.push(first);
    book.copies--;
    loans.push({ member: first, title: second });
    return first + " takes " + second;
  }
  if (loan === -1) return first + " does not have it";
  loans.splice(loan, 1);
  const next = book.queue.shift();
  if (next === undefined) book.copies++;
  else loans.push({ member: next, title: second });
  return next === undefined ? "Returned" : "Passed to " + next;
}
const [count, ...lines] = readFileSync(0, "utf8").split("\\n");
for (const line of lines.slice(0, Number(count))) console.log(answer(...line.split(";")));
`;

export const EXERCISES = {
  monsters: {
    reference: example("monsters-javascript")["main.mjs"],
    examples: [
      example("scripts")["duel.in.txt"],
      "AddPlayer Advanced cat\nAddPlayer Beginner cat\nAddPlayer Beginner dan\nAddCard Magic orb\nAddCard Trap net\nAddPlayerCard cat net\nAddPlayerCard dan orb\nAddPlayerCard dan fog\nFight dan cat\nReport\nExit\n",
    ],
    // No example has two names that differ only in their case.
    faults: MONSTERS_FAULTS.filter(([name]) => name !== "ignores letter case"),
  },
  scores: {
    reference: scores["submissions/accepted/scores.mjs"],
    examples: [scores["data/sample/1.in"], scores["data/sample/2.in"]],
    faults: [
      ["refuses 100", "score > 100", "score >= 100"],
      ["refuses 0", "score < 0", "score <= 0"],
      ["takes any large score", " || score > 100", ""],
      ["names the last invalid score", "numbers.find(", "numbers.findLast("],
      [
        "keeps the valid scores of a bad line",
        "const invalid =",
        "if (numbers.some((n) => n > 100)) scores.push(...numbers.filter((n) => n <= 100)); const invalid =",
      ],
      ["sorts as text", ".sort((a, b) => a - b)", ".sort()"],
      ["takes the upper median", "(order.length - 1) / 2", "order.length / 2"],
      [
        "drops every lowest score",
        "scores.splice(scores.indexOf(order[0]), 1);",
        "students.set(name, scores.filter((n) => n !== order[0]));",
      ],
      ["wants more than the total", ">= Number(name)", "> Number(name)"],
      ["breaks ties by name", "passing.sort(", "passing.sort().sort("],
      ["reads ten scores at most", "...numbers);", "...numbers.slice(0, 10));"],
      [
        "forgets scores on a second Enroll",
        "if (students.has(name)) return",
        "if (students.has(name) && students.set(name, [])) return",
      ],
      ["keeps one of equal scores", "push(...numbers)", "push(...new Set(numbers))"],
      ["drops from nothing", "scores.length === 0", 'scores.length === 0 && command !== "Drop"'],
    ],
  },
  library: {
    reference: LIBRARY,
    examples: [
      "7\nStock;Dune;1\nStock;Moby Dick;2\nBorrow;Ann;Dune\nBorrow;Bob;Dune\nBorrow;Ann;Moby Dick\nReturn;Ann;Dune\nShelf\n",
      "7\nStock;Emma;3\nStock;Emma;1\nBorrow;Cleo;Ulysses\nBorrow;Dan;Emma\nReturn;Cleo;Emma\nReturn;Dan;Emma\nShelf\n",
    ],
    faults: [
      ["serves the last who waits", "queue.shift()", "queue.pop()"],
      ["lends four", ">= 3", "> 3"],
      ["lends two", ">= 3", ">= 2"],
      ["lets a member wait twice", " || book.queue.includes(first)", ""],
      ["lends one title twice", "loan !== -1 || ", ""],
      [
        "shelves a book that is passed on",
        "if (next === undefined) book.copies++;\n  else",
        "book.copies++; if (next !== undefined)",
      ],
      ["forgets whom it passed a book to", "loans.push({ member: next, title: second })", ""],
      [
        "forgets the queue on new stock",
        "books.set(first, book)",
        "books.set(first, { ...book, queue: [] })",
      ],
      ["keeps a returned loan", "loans.splice(loan, 1);", ""],
      ["sorts the shelf", "[...books].map", "[...books].sort().map"],
      [
        "takes any return of a title",
        "const loan = holds(first, second);",
        'const loan = command === "Return"  ? loans.findIndex(({ title }) => title === second) : holds(first, second);',
      ],
    ],
  },
};
