import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";

const SAVED = fileURLToPath(new URL("../saves/samples/format-1/chess.json", import.meta.url));

test.each([
  [["play", "chess", "--save", "new.json"], "--p1 or --p2"],
  [["play", "chess", "--p2", "bot:absent"], "--p1 or --p2"],
  [["resume", SAVED], "--p1 or --p2"],
  [["review", SAVED], "--engine"],
  [["arena", "nim", "--p1", "easy", "--p2", "easy"], "--p1 or --p2"],
  [["tournament", "nim", "--player", "easy", "--player", "medium"], "--player"],
])("--uci-option is refused without an engine: %j", (args, flag) => {
  const home = scratch();
  expect(games([...args, "--uci-option", "UCI_Elo=1500"], "", home)).toEqual({
    status: 2,
    stdout: "",
    stderr: `games: --uci-option needs a UCI engine; name one as uci:<command> with ${flag}\n`,
  });
  expect(existsSync(path.join(home, "new.json"))).toBe(false);
});
