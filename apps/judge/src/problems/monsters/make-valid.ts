import { CommandInterpreter } from "@games/monsters";

/**
 * Keeps the lines that the statement and its examples settle, and ends them with Exit. Correct
 * solutions differ on the rest: unknown players, fights with oneself or without damage, and a
 * report of nobody.
 */
export function makeValid(lines: readonly string[]): string[] {
  const interpreter = new CommandInterpreter();
  const players = new Map<string, "unarmed" | "armed" | "dead">();
  const kept: string[] = [];
  for (const line of lines) {
    const [command, first = "", second = ""] = line.split(" ");
    if (command === "Exit") break;
    if (!/^(Report|(AddPlayer|AddCard|AddPlayerCard|Fight) \S+ \S+)$/.test(line)) continue;
    if (command === "Report" && players.size === 0) continue;
    if (command === "Fight") {
      const states = [players.get(first), players.get(second)];
      const hasUnknownPlayer = states.includes(undefined);
      const isHarmless = states.every((state) => state === "unarmed");
      if (first === second || hasUnknownPlayer || isHarmless) continue;
    }
    const { output = "", notes, fight } = interpreter.execute(line);
    if (notes.length > 0) continue;
    kept.push(line);
    const succeeded = output.startsWith("Successfully");
    if (succeeded && command === "AddPlayer") players.set(second, "unarmed");
    if (succeeded && command === "AddPlayerCard" && players.get(first) === "unarmed") {
      players.set(first, "armed");
    }
    if (!fight) continue;
    for (const side of [fight.attacker, fight.enemy]) {
      if (side.healthAfter === 0) players.set(side.username, "dead");
    }
  }
  return [...kept, "Exit"];
}
