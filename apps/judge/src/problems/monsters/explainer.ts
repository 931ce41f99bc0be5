import { splitWords } from "@games/core/text";
import type { Reasoning } from "@games/grader/authoring";
import { CommandInterpreter, describeFight } from "@games/monsters";

const RULES = {
  "new player": "AddPlayer confirms a new username, and names are case-sensitive",
  "new card": "AddCard confirms a new card, with its type as MagicCard or TrapCard",
  "card for player":
    "AddPlayerCard puts a known card in the player's own deck, even one that others hold",
  "repeated name":
    'A name that its repository already holds gets "already exists!", and the script goes on',
  "unknown name": 'An unknown card gets "Card cannot be null!", and the script goes on',
  "dead fighter": 'A fight with a dead player gets "Player is dead!" and changes nothing',
  fight:
    "A fight gives bonuses and card health, then both strike in turn with the deck's summed damage",
  report:
    "Report lists each player and their cards in the order added, with today's health and damage",
  end: "Nothing is printed but the answers to commands, and Exit ends the program",
} as const;

export type Topic = keyof typeof RULES;

const BY_COMMAND = new Map<string, Topic>([
  ["addplayer", "new player"],
  ["addcard", "new card"],
  ["addplayercard", "card for player"],
  ["fight", "fight"],
  ["report", "report"],
]);

function topicOf(line: string, output: string): Topic {
  const topic = BY_COMMAND.get(splitWords(line)[0]?.toLowerCase() ?? "") ?? "end";
  if (topic === "report") return topic;
  if (output.endsWith(" already exists!")) return "repeated name";
  if (output.includes(" cannot be null")) return "unknown name";
  return output === "Player is dead!" ? "dead fighter" : topic;
}

export function explainer(): (line: string | undefined) => Reasoning {
  const interpreter = new CommandInterpreter({ listsCards: true });
  return (line = "") => {
    const { output = "", fight } = interpreter.execute(line);
    const topic = topicOf(line, output);
    return { topic, rule: RULES[topic], details: fight ? describeFight(fight) : [] };
  };
}
