import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { games, GAMES, scratch } from "../games.test-support.js";

test.runIf(process.platform === "linux")(
  "a disk that fills up in mid-save leaves the last save whole",
  () => {
    const home = scratch();
    games("play tic-tac-toe --p2 human --save game.json", "a1\nquit\n", home);
    const file = path.join(home, "game.json");
    const before = readFileSync(file, "utf8");
    // With this limit a write stops after 100 bytes, and reports no error for them.
    const command = ["--fsize=100", process.execPath, GAMES, "resume", "game.json"];
    const env = { ...process.env, GAMES_HOME: home };
    const { error } = spawnSync("prlimit", command, { cwd: home, env, input: "b2\nquit\n" });
    expect(error).toBeUndefined();
    expect(readFileSync(file, "utf8")).toBe(before);
  },
);
