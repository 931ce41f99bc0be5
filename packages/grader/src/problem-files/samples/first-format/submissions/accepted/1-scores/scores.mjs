import { readFileSync } from "node:fs";

const students = new Map();
const total = (scores) => scores.reduce((sum, score) => sum + score, 0);
const sorted = (scores) => [...scores].sort((a, b) => a - b);

function answer(command, name, numbers) {
  if (command === "Enroll") {
    if (students.has(name)) return `${name} is enrolled already`;
    students.set(name, []);
    return `Enrolled ${name}`;
  }
  if (command === "Passing") {
    const passing = [...students].filter(([, scores]) => total(scores) >= Number(name));
    passing.sort(([, a], [, b]) => total(b) - total(a));
    return `Passing: ${passing.map(([each]) => each).join(", ") || "nobody"}`;
  }
  const scores = students.get(name);
  if (!scores) return `No such student: ${name}`;
  if (command === "Score") {
    const invalid = numbers.find((score) => score < 0 || score > 100);
    if (invalid !== undefined) return `Invalid score: ${invalid}`;
    scores.push(...numbers);
    return `${name} has ${scores.length} scores`;
  }
  if (scores.length === 0) return `${name} has no scores`;
  const order = sorted(scores);
  if (command === "Drop") {
    scores.splice(scores.indexOf(order[0]), 1);
    return `Dropped ${order[0]}`;
  }
  const median = order[Math.floor((order.length - 1) / 2)];
  return `${name}: ${order[0]} to ${order.at(-1)}, median ${median}, total ${total(scores)}`;
}

for (const line of readFileSync(0, "utf8").split("\n")) {
  const [command, name, ...numbers] = line.trim().split(" ");
  if (command === "End") break;
  console.log(answer(command, name, numbers.map(Number)));
}
