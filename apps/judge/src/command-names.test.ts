import { expect, test } from "vitest";
import { COMMAND_NAMES } from "./command-names.js";
import { judge } from "./judge.test-support.js";

test("no command that is given alone is taken for a script's name", () => {
  const [, listed] = /Commands:\n([^]*?)(\n\n|$)/.exec(judge(["--help"]).stdout);
  const commands = listed.match(/(?<=^ {2})[a-z]+/gm);
  expect(commands).toContain("serve");
  expect(COMMAND_NAMES).toEqual(expect.arrayContaining(commands));
});
