import type { Rule } from "@games/grader/authoring";
import { GAME_NAMES, WORDS, type Topic } from "./follow.js";

const PROMPT = "Enter move Player <number>: ";
const ANSWERS = [
  { topic: "board", points: 1, messages: [] },
  { topic: "move", points: 3, messages: [`${PROMPT}<row>`] },
  { topic: "invalid move", points: 3, messages: [`${PROMPT}Invalid move!`] },
  { topic: "win", points: 3, messages: ["Player <number> wins!"] },
  { topic: "draw", points: 1, messages: ["Nobody wins."] },
] as const;

const ruleOf = (name: string, { topic, points, messages }: Settings): Rule => ({
  name,
  command: "",
  points,
  messages,
  says: WORDS[topic],
});

type Settings = Pick<Rule, "points" | "messages"> & { readonly topic: Topic };

/** The two games are two classes, so each has its own rules. */
export const RULES: readonly Rule[] = [
  ruleOf("question", {
    topic: "question",
    points: 1,
    messages: ["Which game do you want to play?"],
  }),
  ...GAME_NAMES.flatMap((game) => ANSWERS.map((each) => ruleOf(`${game}: ${each.topic}`, each))),
];
