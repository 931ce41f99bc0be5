import { createRandom, drawView } from "@games/core";
import { expect, test } from "vitest";
import { AI, battleship, Board } from "./index.js";

function advisorAfter(lines, choices = {}) {
  const options = battleship.setUp(choices, createRandom(1));
  const advisor = battleship.createAdvisor(options);
  return { advisor, rules: options.rules, refusals: lines.map((line) => advisor.report(line)) };
}

test.each([
  [["A2 miss", "B1 miss", "A1 hit"], {}, /no fleet/],
  [["A1 hit", "A2 sunk carrier"], {}, /no fleet/],
  [["A1 hit", "B2 hit"], { rules: "russian" }, /no fleet/],
  [["A1 miss", "B2 miss"], { width: "3", height: "3", fleet: "3,3" }, /no fleet/],
  [["A1 miss", "a 1 hit"], {}, /already shot/],
  [["A1 hit", "A2 hit", "A3 sunk"], {}, /which ship\?.*3 or 2/],
  [["A1 hit", "A2 sunk yacht"], {}, /no ship afloat is called "yacht"/],
  [["A1"], {}, /say miss, hit or sunk/],
])("only the last of %j is refused", (lines, choices, reason) => {
  const { refusals } = advisorAfter(lines, choices);
  expect(refusals).toEqual([...lines.slice(1).map(() => undefined), expect.stringMatching(reason)]);
});

test("an answer can be taken back", () => {
  const { advisor } = advisorAfter(["E5 hit"]);
  expect(advisor.view().status).toMatch(/Best next shot: (D5|F5|E4|E6) \(\d+%\)/);
  expect(advisor.undo()).toBe(true);
  expect(advisor.undo()).toBe(false);
  expect(drawView(advisor.view())).toBe(drawView(advisorAfter([]).advisor.view()));
});

test.each([{}, { rules: "russian" }, { "named-hits": true }, { width: "5", height: "5" }])(
  "true answers are never refused with %j",
  (choices) => {
    for (let seed = 0; seed < 4; seed++) {
      const { advisor, rules } = advisorAfter([], choices);
      const board = new Board(rules);
      for (const ship of new AI({ rules, seed }).placeFleet()) board.place(ship);
      while (!advisor.isDone()) {
        const [, letter, row] = /([A-Z])(\d+) \(/.exec(advisor.view().status);
        const { outcome, ship } = board.shoot(letter.charCodeAt(0) - 65, row - 1);
        const named = outcome === "sunk" || (outcome === "hit" && rules.namedHits);
        expect(advisor.report(`${outcome} ${named ? rules.fleet[ship].name : ""}`)).toBeUndefined();
      }
      expect(board.ships.allShipsSunk()).toBe(true);
    }
  },
);
