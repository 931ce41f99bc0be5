import { createRule, type Rule } from "@games/grader/authoring";

const rule = (command: string, points: number, ...messages: string[]): Rule =>
  createRule({ command, points, messages });

/**
 * The exam's rules. Fight has the most points because it has most of the logic. Report is next,
 * because it shows what all the other commands did.
 */
export const RULES: readonly Rule[] = [
  rule("AddPlayer", 1, "Successfully added player of type <type> with username: <player>"),
  rule("AddPlayer", 1, "Player <player> already exists!"),
  rule("AddCard", 1, "Successfully added card of type <type> with name: <card>"),
  rule("AddCard", 1, "Card <card> already exists!"),
  rule("AddPlayerCard", 1, "Successfully added card: <card> to user: <player>"),
  rule("AddPlayerCard", 1, "Card <card> already exists!"),
  rule("AddPlayerCard", 1, "Card cannot be null!"),
  rule("Fight", 6, "Attack user health <number> - Enemy user health <number 2>"),
  rule("Fight", 1, "Player is dead!"),
  rule(
    "Report",
    3,
    "Username: <player> - Health: <number> - Cards <number 2>",
    "Username: <player> - Health: <number> - Cards <number 2>",
    "Card: <card> - Damage: <number>",
    "###",
  ),
];
