import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { games, scratch } from "../games.test-support.js";
import { CTRL_C, ENTER, LEFT, openTerminal, RIGHT, UP } from "../terminal.test-support.js";

test("a whole game by mouse, with undo, redo and a proven hint", async () => {
  const terminal = openTerminal("play connect-four --p2 human");
  await terminal.sees("red to move");
  const [, row] = terminal.find(" 7");
  const labels = terminal.screen().split("\n")[row];
  const drop = (column) => terminal.click(labels.indexOf(column), row + 3);
  [..."121212"].forEach(drop);
  terminal.type("<");
  await terminal.sees(/Taken back[^]*yellow to move/);
  terminal.type(">!");
  await terminal.sees("Hint: 1 wins in 1 (proven)");
  drop("1");
  await terminal.sees("Player 1 wins!");
  terminal.click(...terminal.find("Rematch"));
  await terminal.sees(/Games 0 - 1[^]*red to move/);
});

test("Black plays from the bottom of a chequered board, and drags a piece", async () => {
  const terminal = openTerminal("play chess --p1 easy --p2 human", {
    env: { TERM: "xterm-256color" },
  });
  await terminal.sees(/h +g +f +e[^]*\n +1 [^]*\n +8 [^]*Your turn/);
  const lines = terminal.screen().split("\n");
  const squareAt = (name) => [
    lines.find((line) => /h +g +f/.test(line)).indexOf(name[0]),
    lines.findIndex((line) => line.trim().split(" ")[0] === name[1]),
  ];
  const [light, dark] = ["a6", "b6"].map((name) => terminal.backgroundAt(...squareAt(name)));
  expect([light, dark]).toEqual([144, 65]);
  terminal.drag(squareAt("g8"), squareAt("g6"));
  await terminal.sees('Cannot play "g8g6"');
  terminal.drag(squareAt("g8"), squareAt("f6"));
  await terminal.sees("You played Nf6.");
});

test("a jump is picked square by square, and only then are its squares marked", async () => {
  const terminal = openTerminal("play checkers --position W:W22:B11,18");
  await terminal.sees("white must capture");
  expect(terminal.screen()).not.toContain("*");
  terminal.type(ENTER);
  await terminal.sees("15*");
  terminal.type(UP, UP, RIGHT, RIGHT, ENTER, UP, UP, RIGHT, RIGHT, ENTER);
  await terminal.sees(/22x15x8[^]*You win! Black cannot move/);
});

test("the board follows a resize", async () => {
  const terminal = openTerminal("play othello");
  await terminal.sees("┌");
  terminal.resize(50, 15);
  await terminal.sees(/^[^┌]*\n +8 +·[^]*Esc back/);
  terminal.resize(20, 5);
  await terminal.sees("Enlarge");
  terminal.resize(100, 30);
  await terminal.sees("└");
});

test("a paste is painted once, and a key repaints only what it changed", async () => {
  const terminal = openTerminal("play chess --p2 human", { env: { TERM: "xterm-256color" } });
  await terminal.sees("Esc back");
  const firstFrame = terminal.output().length;
  terminal.type("z".repeat(2000));
  await terminal.sees("zzz_");
  expect(terminal.output().length - firstFrame).toBeLessThan(300);
});

test("a ship that cannot lie there gets its reason, and a key places the fleet", async () => {
  const terminal = openTerminal("play battleship --names Ark");
  await terminal.sees("* random fleet");
  terminal.type(ENTER, ENTER);
  await terminal.sees(/!.!.*\n[^]*it would overlap Ark/);
  terminal.type("*");
  await terminal.sees("Your turn, fire a shot");
});

test("the duel has named cards, totals and a forecast, and tells its fight", async () => {
  const terminal = openTerminal("play monsters --p2 human --p1-name Ann --seed 4");
  await terminal.sees(/Berserker.*Armoured[^]*4 Dragon/);
  terminal.type("berserker\ra\r3\r5\r");
  await terminal.sees(
    /cards: 30, blow: 60.*\n.*145 hp[^]*Ann would strike first now: less damage on the cards, 30 against 60/,
  );
  terminal.type("1\r2\r7\r8\r9\r4\r");
  await terminal.sees(/Ann struck for 290.*\n.*55 hp.* 0 hp[^]*Ann wins!/);
});

test.each([
  ["Ctrl-C", (terminal) => terminal.type(CTRL_C), 0],
  ["SIGTERM", (terminal) => terminal.kill("SIGTERM"), 143],
])(
  "while the computer thinks for ever, keys answer and %s restores the terminal",
  async (_name, end, status) => {
    const home = scratch();
    const grid = new URL("../../../../packages/grid/dist/index.js", import.meta.url);
    const level = '{ chooseMove() { writeFileSync("thinking", ""); for (;;); } }';
    writeFileSync(
      path.join(home, "slow.mjs"),
      `import { writeFileSync } from "node:fs"; import { nim } from "${grid}"; export default { ...nim, id: "slow", levels: { easy: ${level} } };`,
    );
    const terminal = openTerminal("play ./slow.mjs --p1 easy --p2 human", { home });
    await vi.waitUntil(() => existsSync(path.join(home, "thinking")), 60_000);
    terminal.type("?");
    await terminal.sees("Take turns to take");
    end(terminal);
    expect(await terminal.exit()).toEqual(status);
    expect(terminal.isRestored()).toBe(true);
  },
);

test("a game that was killed goes on, from the menu or with resume", async () => {
  const first = openTerminal("play chess --p2 human");
  await first.sees("white to move");
  first.type("e4\rnf6\r");
  await first.sees(/1\. e4 +Nf6/);
  first.kill("SIGKILL");
  await first.exit();
  await openTerminal("", first).sees(/> Continue[^]*Chess: Player 1 against/);
  await openTerminal("resume", first).sees(/Nf6[^]*white to move/);
});

test.each(["", "--plain"])("two people never see each other's ships (%s)", async (flag) => {
  const terminal = openTerminal(`play battleship --p2 human --fleet 3 ${flag}`);
  await terminal.sees("Player 1, place");
  terminal.type(flag ? "e5v\r" : "\t");
  if (!flag) {
    await terminal.sees(/>\+<.*\n.* \+ .*\n.* \+ /);
    terminal.type(ENTER);
  }
  await terminal.sees(flag ? "hide your board" : /■.*\n.*■.*\n.*■[^]*Press Enter, and pass/);
  // A held Enter stops at the hand-over.
  terminal.type(ENTER.repeat(3));
  await terminal.sees("Pass the keyboard to Player 2");
  const reveal = async () => {
    await sleep(500);
    expect(terminal.screen()).not.toMatch(/, (place|fire)/);
    terminal.type(ENTER);
  };
  await reveal();
  await terminal.sees("Player 2, place");
  expect(terminal.screen()).not.toMatch(/e5v|[·.] {2}[0■] /i);
  await sleep(500);
  terminal.type("a1h\r", ENTER);
  await terminal.sees("Pass the keyboard to Player 1");
  await reveal();
  terminal.type("a1\r");
  await terminal.sees(flag ? /\(X\)[^]*hide your board/ : /\(X\)[^]*A1: hit[^]*Press Enter/);
});

test("NO_COLOR, --ascii and TERM=dumb are obeyed", async () => {
  const bare = openTerminal("play connect-four --ascii", { env: { NO_COLOR: "1" } });
  await bare.sees("red to move");
  expect(bare.output()).not.toMatch(/;3\d[;m]|\P{ASCII}/u);
  const dumb = openTerminal("play connect-four", { env: { TERM: "dumb" } });
  await dumb.sees("red to move");
  expect(dumb.output()).not.toContain("\x1b");
});

test("a replay steps both ways", async () => {
  const home = scratch();
  games("play nim --p2 human", "a3\nb4\nc5\n", home);
  const terminal = openTerminal("replay", { home });
  await terminal.sees("The start");
  terminal.type(RIGHT, RIGHT, RIGHT, LEFT);
  await terminal.sees("Move 2 of 3: Player 2 plays b4.");
});

test("the monsters prompt completes, recalls, tells a fight and saves a script", async () => {
  const terminal = openTerminal("monsters");
  await terminal.sees("monsters>");
  for (const [keys, answer] of [
    ["AddPlayer Beginner ann\r", "username: ann"],
    ["AddPlayer Advanced bob\r", "username: bob"],
    ["AddCard Trap pit\r", "name: pit"],
    ["AddPlayerCard ann p", "ann p"],
    ["\t", "ann pit"],
    ["\r", "to user: ann"],
    ["Fight ann bob\r", "[########------------] ann strikes for 150: bob has 100"],
    [UP + ENTER, "Player is dead!"],
    ["save out.txt\r", "Saved 6"],
  ]) {
    terminal.type(keys);
    await terminal.sees(answer);
  }
  expect(readFileSync(path.join(terminal.home, "out.txt"), "utf8")).toMatch(
    /^AddPlayer Beginner ann\n[^]*Fight ann bob\nExit\n$/,
  );
});

test("the news of one's own volley outlasts the reply, and a clipped board says so", async () => {
  const terminal = openTerminal("play battleship --salvo --width 26 --height 26 --fleet 2,2,2");
  await terminal.sees(/Not all of it fits[^]*Your turn, place/);
  terminal.type("random\r");
  await terminal.sees("shot 1 of 3");
  terminal.type("a1 a2, a3\r");
  await terminal.sees(/You: volley .*\n +Medium: volley/);
});

test("Ctrl-C in plain mode says where the game is saved", async () => {
  const terminal = openTerminal("play nim --plain --p2 human");
  await terminal.sees("Player 1, ");
  terminal.type("a1\r");
  await terminal.sees("Player 2, ");
  terminal.type(CTRL_C);
  await terminal.sees("Saved in");
});

test("a double click plays one move, a promotion asks, and Resign names its player", async () => {
  const terminal = openTerminal("play tic-tac-toe --p2 human");
  await terminal.sees("x to move");
  const [x, y] = terminal.find(" a ");
  terminal.click(x + 1, y + 2);
  terminal.click(x + 1, y + 2);
  terminal.type("resign\r");
  await terminal.sees("Who gives the game up?");
  terminal.type("1");
  await terminal.sees("Player 2 wins! Player 1 resigned.");
  expect(terminal.output()).not.toContain("is taken");

  const chess = openTerminal([
    "play",
    "chess",
    "--p2",
    "human",
    "--fen",
    "8/1P6/8/7p/8/8/2k5/K7 w - - 0 1",
  ]);
  await chess.sees("white to move");
  chess.type(ENTER, "\t", ENTER);
  await chess.sees("Which one?");
  chess.type("\t", ENTER);
  await chess.sees("played b8=N");
});
