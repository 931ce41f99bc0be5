import { EXERCISES } from "./exercises.test-support.js";

export const { monsters, scores, library } = EXERCISES;

export const FEW = { count: 6 };

export const onDrop = (action) =>
  scores.reference.replace(
    "if (scores.length === 0)",
    `if (command === "Drop" && scores.length === 0) { ${action} }\n$&`,
  );
