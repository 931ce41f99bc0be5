import { createRandom } from "@games/core";
import path from "node:path";
import { expect, test } from "vitest";
import { initProblem } from "../authoring/init.js";
import { describeStrength } from "../authoring/verify.js";
import { check, fileOf, folderOf, scratch, snapshotOf, testWith } from "../grader.test-support.js";
import { BANK, BANK_EXAMPLES, bankWith } from "../marking/by-rule/bank.test-support.js";
import { openProblem } from "../problem-files/load.js";
import { initFrom } from "./catching.test-support.js";
import { changedText, changesTo, describeChange } from "./source/changes.js";
import { readCode } from "./source/code.js";

const lostIn = ({ rules }) => rules.filter(({ earned }) => earned === 0).map(({ name }) => name);

test("the rules and tests that init writes keep a grade's promises", async () => {
  const made = await initFrom(BANK, BANK_EXAMPLES);
  const mark = (source) =>
    check(fileOf("main.mjs", source), { problem: made.folder, shrinkTime: 0 });

  // No example has the least sum, or a line that breaks both checks.
  const [exists, least] = BANK.match(/ +if \(accounts.has.*\n| +if \(Number.*\n/g);
  const right = await mark(bankWith([exists + least, least + exists]));
  expect(right.verdict).toBe("accepted");
  expect(right.rules.map(({ name, possible }) => `${possible} ${name}`).sort()).toEqual([
    "1 Open: <name> exists already.",
    "1 Open: Opened <name>.",
    "1 Open: Too little to open.",
    "1 Pay: Nobody is called <name>.",
    "3 List: Accounts:",
    "3 Pay: Balance: <number>",
  ]);

  for (const word of ["exists", "little", "Opened", "Nobody", "Balance", "Accounts"]) {
    const slipped = await mark(bankWith([word, `${word}x`]));
    expect(lostIn(slipped)).toEqual([expect.stringContaining(word)]);
  }

  const changes = changesTo(readCode(new Map([["main.mjs", Buffer.from(BANK)]]), undefined), "End");
  const caught = changes.filter((change) => !made.summary.includes(describeChange(change)));
  expect(caught.length).toBeGreaterThanOrEqual(0.9 * changes.length);
  for (const change of createRandom(1).shuffle(caught).slice(0, 8)) {
    expect((await mark(changedText(change))).score, describeChange(change)).toBeLessThan(100);
  }

  const commonest =
    '({ Open: `Opened ${name}.`, Pay: `Balance: ${amount}`, List: "Accounts:" })[command]';
  const stateless = bankWith(['if (command === "Open")', () => `return ${commonest}; if (false)`]);
  expect((await mark(stateless)).score).toBeLessThan(35);

  const strength = (await describeStrength(await openProblem(made.folder))).join("\n");
  expect(strength).toContain(made.summary.match(/The tests catch \d+ of \d+/)[0]);
});

test("one seed writes the same files under any number of jobs, and names what no test reaches", async () => {
  const unreachable = bankWith([
    "accounts.set(name, N",
    'if (name === "") return "A name is needed."; $&',
  ]);
  const one = await initFrom(unreachable, BANK_EXAMPLES, { jobs: 1, count: 8 });
  const other = await initFrom(unreachable, BANK_EXAMPLES, { jobs: 4, count: 8 });
  expect(snapshotOf(other.folder)).toEqual(snapshotOf(one.folder));
  expect(one.summary).toContain('main.mjs:8: "A name is needed.": no script made name === "" true');
  expect(one.summary).toContain('main.mjs:8: without the check name === ""');
});

test("no test rests on the order of equal items, unless an example shows it", async () => {
  const sortedBy = (order) => bankWith(["[...accounts].map", `[...accounts].sort(${order}).map`]);
  const made = await initFrom(sortedBy("(a, b) => b[1] - a[1]"), BANK_EXAMPLES, { count: 15 });
  const byName = fileOf("main.mjs", sortedBy("(a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)"));
  expect(made.summary).toContain("the order of equal items");
  expect((await check(byName, { problem: made.folder })).verdict).toBe("accepted");
});

test("an exercise whose commands print nothing is marked by test, with a short test for each", async () => {
  const silent = bankWith([
    'console.log(answer(...line.split(" ")));\n}',
    'answer(...line.split(" "));\n} console.log(answer("List"));',
  ]);
  const made = await initFrom(
    silent,
    BANK_EXAMPLES.map((input) => input.replace("List\n", "")),
    { count: 20 },
  );
  expect(made.read("grading.yaml")).not.toContain("rules:");
  const scripts = made.tests().map(({ input }) => input.match(/^\w+/gm).join(" "));
  expect(scripts).toEqual(expect.arrayContaining(["Open End", "Open Pay End"]));
});

const SHOP = {
  "Shelf.java": "public interface Shelf<T> { java.util.List<T> all(); }",
  "Names.java":
    "public class Names implements Shelf<String> { private final java.util.List<String> all = new java.util.ArrayList<>(); public java.util.List<String> all() { return all; } }",
  "Prices.java":
    "public class Prices implements Shelf<Double> { private final java.util.List<Double> all = new java.util.ArrayList<>(); public java.util.List<Double> all() { return all; } private Prices() { all.add(0.5); } }",
  "ShopImpl.java": `public class ShopImpl {
    private final Shelf<Double> prices;
    public ShopImpl(Shelf<Double> prices) { this.prices = prices; }
    public String addItem(String name, double price) {
      if (price <= 0) throw new IllegalStateException("Bad price.");
      prices.all().add(price);
      return "Added " + name;
    }
    public String getSum(String... words) { double sum = 0; for (double each : prices.all()) sum += each; return "Sum: " + Math.round(2 * sum); }
  }`,
};

testWith("javac", "-version")(
  "a controller is found and called, in a reference without a main program",
  async () => {
    const problem = path.join(scratch(), "shop");
    const examples = folderOf({
      "1.in": "AddItem Tea 2.50\nAddItem Jam 1.00\nSum\nEnd\n",
      "1.out": "Added Tea\nAdded Jam\nSum: 8\n",
    });
    await initProblem(problem, { reference: [folderOf(SHOP)], examples });
    expect(snapshotOf(problem)["grading.yaml"]).toMatch(
      /class: ShopImpl\n +methods:\n +Sum: getSum/,
    );
    const lax = { ...SHOP, "ShopImpl.java": SHOP["ShopImpl.java"].replace("<= 0", "< 0") };
    expect(lostIn(await check(folderOf(lax), { problem }))).toEqual(["AddItem: Bad price."]);
  },
);

testWith("dotnet", "--version")(
  "the controller of a C# reference serves a Java solution too",
  async () => {
    const problem = path.join(scratch(), "shop");
    const reference = folderOf({
      "Program.cs": "class Program { static void Main() {} }",
      "Shop.cs": `public class Shop {
      double sum = 0.5;
      public string AddItem(string name, double price) { sum += price; return "Added " + name; }
      public string GetSum() { return "Sum: " + System.Math.Floor(2 * sum + 0.5); }
    }`,
    });
    const examples = folderOf({
      "1.in": "AddItem Tea 2\nAddItem Jam 1\nSum\nEnd\n",
      "1.out": "Added Tea\nAdded Jam\nSum: 7\n",
    });
    await initProblem(problem, { reference: [reference], examples, count: 4 });
    expect(await check(folderOf(SHOP), { problem })).toMatchObject({
      score: 100,
      ran: { through: "classes" },
    });
  },
);

test("names differ only in their case where an example shows that, and nowhere else", async () => {
  const hasTwins = async (examples) =>
    (await initFrom(BANK, examples, { count: 15 })).tests().some(({ input }) => {
      const names = new Set(input.match(/(?<=^\w+ )[a-z]{3,}/gim));
      return new Set([...names].map((name) => name.toLowerCase())).size < names.size;
    });
  expect(await hasTwins(BANK_EXAMPLES)).toBe(false);
  expect(await hasTwins([...BANK_EXAMPLES, "Open Eve 20\nOpen EVE 30\nList\nEnd\n"])).toBe(true);
});
