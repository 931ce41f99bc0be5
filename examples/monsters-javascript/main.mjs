// A complete solution to the exam's command task, in one file.
import { readFileSync } from "node:fs";

const PLAYER_HEALTH = { Beginner: 50, Advanced: 250 };
const CARD_POINTS = { Magic: { damage: 5, health: 80 }, Trap: { damage: 120, health: 5 } };

const players = new Map();
const cards = new Map();

function prepare(player) {
  if (player.type === "Beginner") {
    player.health += 40;
    for (const card of player.deck) card.damage += 30;
  }
  for (const card of player.deck) player.health += card.health;
}

function strike(striker, target) {
  const damage = striker.deck.reduce((sum, card) => sum + card.damage, 0);
  target.health = Math.max(0, target.health - damage);
}

const COMMANDS = {
  AddPlayer(type, name) {
    if (players.has(name)) return `Player ${name} already exists!`;
    players.set(name, { name, type, health: PLAYER_HEALTH[type], deck: [] });
    return `Successfully added player of type ${type} with username: ${name}`;
  },
  AddCard(type, name) {
    if (cards.has(name)) return `Card ${name} already exists!`;
    cards.set(name, { name, ...CARD_POINTS[type] });
    return `Successfully added card of type ${type}Card with name: ${name}`;
  },
  AddPlayerCard(username, name) {
    const { deck } = players.get(username);
    if (!cards.has(name)) return "Card cannot be null!";
    if (deck.some((card) => card.name === name)) return `Card ${name} already exists!`;
    deck.push(cards.get(name));
    return `Successfully added card: ${name} to user: ${username}`;
  },
  Fight(...names) {
    const [attacker, enemy] = names.map((name) => players.get(name));
    if (attacker.health === 0 || enemy.health === 0) return "Player is dead!";
    prepare(attacker);
    prepare(enemy);
    const armed = attacker.deck.length + enemy.deck.length > 0;
    while (armed && attacker.health > 0 && enemy.health > 0) {
      strike(attacker, enemy);
      if (enemy.health > 0) strike(enemy, attacker);
    }
    return `Attack user health ${attacker.health} - Enemy user health ${enemy.health}`;
  },
  Report() {
    const lines = [...players.values()].flatMap(({ name, health, deck }) => [
      `Username: ${name} - Health: ${health} - Cards ${deck.length}`,
      ...deck.map((card) => `Card: ${card.name} - Damage: ${card.damage}`),
      "###",
    ]);
    return lines.join("\n");
  },
};

for (const line of readFileSync(0, "utf8").trim().split(/\r?\n/)) {
  const [command, ...words] = line.split(" ");
  if (command === "Exit") break;
  console.log(COMMANDS[command](...words));
}
