import { describe, expect, test } from "vitest";
import { BaseCard, BasePlayer, CommandInterpreter, describeFight } from "./index.js";

const CAST = ["AddPlayer Beginner ann", "AddPlayer Advanced bob", "AddCard Trap pit"];

function last(lines, custom = undefined) {
  const interpreter = new CommandInterpreter(custom);
  return lines.map((line) => interpreter.execute(line)).at(-1);
}

test.each([
  [["AddPlayer Advanced cy"], "Successfully added player of type Advanced with username: cy"],
  [["AddCard Magic ann"], "Successfully added card of type MagicCard with name: ann"],
  [["AddPlayerCard ann pit"], "Successfully added card: pit to user: ann"],
  [["AddPlayerCard ann pit", "Fight ann bob"], "Attack user health 95 - Enemy user health 0"],
  [["AddPlayerCard ann pit", "Fight ann ann"], "Attack user health 0 - Enemy user health 0"],
  [["AddPlayerCard ann pit", "Fight ann bob", "Fight ann bob"], "Player is dead!"],
  [["AddPlayerCard ann nothing"], "Card cannot be null!"],
  [["AddPlayerCard ann pit", "AddPlayerCard ann pit"], "Card pit already exists!"],
  [
    ["\t addcard\u00a0 TRAP  __proto__\u200b "],
    "Successfully added card of type TrapCard with name: __proto__",
  ],
  [
    ["AddPlayerCard bob pit", "Report"],
    "Username: ann - Health: 50 - Cards 0\n###\nUsername: bob - Health: 250 - Cards 1\nCard: pit - Damage: 120\n###",
  ],
  [["  "], undefined],
])("%j prints its line and no remark", (lines, output) => {
  expect(last([...CAST, ...lines])).toMatchObject({ output, notes: [], error: undefined });
});

test("a report without players is one empty line", () => {
  expect(last(["Report"]).output).toBe("");
});

test("Exit prints nothing and ends the script", () => {
  expect(last(["exit"])).toMatchObject({ output: undefined, exit: true });
});

describe("where the exam is silent", () => {
  test.each([
    ["AddPlayer Expert cy", "Player cannot be null", /the player types are Beginner, Advanced/],
    ["AddCard TrapCard x", "Card cannot be null!", /did you mean Trap\?/],
    ["AddPlayerCard Ann pit", "Player cannot be null", /unknown player "Ann"; did you mean ann\?/],
    ["Fight ann nobody", "Player cannot be null", /^unknown player "nobody"$/],
    ["AddPlayerCard ann рit", "Card cannot be null!", /the р in рit is Cyrillic/],
    ["Fight ann bob", "Attack user health 90 - Enemy user health 250", /neither deck/],
    ["AddPlayerCard ann pit a b", "Successfully added card: pit to user: ann", /ignored: "a b"/],
  ])("%s gets a note", (line, output, note) => {
    expect(last([...CAST, line])).toMatchObject({
      output,
      notes: [expect.stringMatching(note)],
      error: undefined,
    });
  });

  test.each([
    ["Rеport", 'unknown command "Rеport"; the е in Rеport is Cyrillic'],
    ["toString", /unknown command "toString"; the commands are AddPlayer, /],
    ["Fight ann", "missing enemy; the form is Fight {attacker} {enemy}"],
  ])("%s is an error", (line, message) => {
    const { output, error } = last([...CAST, line]);
    expect(output).toBeUndefined();
    expect(error).toMatch(message);
  });
});

test("a user's own types join the exam's", () => {
  class Giant extends BasePlayer {
    constructor(deck, name) {
      super(deck, name, 2 ** 31);
    }
    getFightBonus() {
      return { health: 1, cardDamage: 2 };
    }
  }
  class Fire extends BaseCard {
    constructor(name) {
      super(name, 300, 0);
    }
  }
  const lines = [
    ...CAST,
    "AddPlayer giant g",
    "AddCard Fire f",
    "AddPlayerCard g f",
    "Fight g bob",
  ];
  const { output, fight } = last(lines, { playerTypes: { Giant }, cardTypes: { Fire } });
  expect(output).toBe("Attack user health 2147483649 - Enemy user health 0");
  expect(fight.attacker.damage).toBe(302);
});

test("a fight's account works out the damage of a card that both players hold", () => {
  const interpreter = new CommandInterpreter({ listsCards: true });
  const script = [
    ...[
      "AddPlayer Beginner ann",
      "AddPlayer Advanced bob",
      "AddCard Trap pit",
      "AddCard Magic orb",
    ],
    ...["AddPlayerCard ann pit", "AddPlayerCard bob pit", "AddPlayerCard bob orb"],
  ];
  for (const line of script) interpreter.execute(line);
  expect(describeFight(interpreter.execute("Fight bob ann").fight)).toEqual([
    "bob: health 250 + 5 from pit + 80 from orb = 335",
    "ann: health 50 + 40 bonus + 5 from pit = 95; each card gains 30 damage",
    "bob: damage 120 from pit + 5 from orb + 30 from ann's bonus on 1 shared card = 155",
    "ann: damage 120 from pit + 30 bonus (30 a card) = 150",
    "bob strikes once for 155: ann falls from 95 to 0",
    "ann dies before striking a blow of 150",
  ]);
});
