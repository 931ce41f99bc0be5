import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { games } from "../games.test-support.js";

const FOLDER = fileURLToPath(new URL("transcripts", import.meta.url));

// Programs read piped play, so its bytes stay as they were released. Each file has the arguments,
// the input and the output, with a line of dashes between them. Never write one anew.
test.each(readdirSync(FOLDER))("piped play prints %s", (name) => {
  const [args, input, output] = readFileSync(path.join(FOLDER, name), "utf8").split("-----\n");
  expect(games(args.trim(), input).stdout).toBe(output);
});
