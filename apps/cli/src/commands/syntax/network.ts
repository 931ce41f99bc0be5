/** The command line of `host`, `join` and `web`. */
import type { OptionSpec } from "@games/core";
import { reasonOf } from "@games/core/text";
import { InvalidArgumentError, Option, type Command } from "commander";
import { parsePublicUrl } from "../../net/addresses.js";
import type { HostFlags } from "../host.js";
import type { JoinFlags } from "../join.js";
import type { WebFlags } from "../web.js";
import { clockOption, displayFlags, seedOption, wholeNumber } from "./flags.js";
import { addGameFlags, GAME_HELP } from "./game-flags.js";

const nameOption = (): Option => new Option("--name <name>", "what your friend sees you called");

function addNetworkFlags(command: Command, usualPort: string): Command {
  return command
    .option("--port <n>", `where to listen (default: ${usualPort})`, wholeNumber(0, 65_535))
    .option("--lan", "let other machines of your network connect")
    .option("--public-url <url>", "admit this address of a tunnel, and print it", (text) => {
      try {
        return parsePublicUrl(text);
      } catch (error) {
        throw new InvalidArgumentError(`As an address, ${reasonOf(error)}.`);
      }
    });
}

export function addNetworkCommands(program: Command, gameOptions: readonly OptionSpec[]): void {
  const hostCommand = program
    .command("host")
    .description("play a friend on another machine, who needs only the link")
    .argument("[game]", GAME_HELP)
    .option("--resume", "go on with the game that was hosted last, on the same link")
    .addOption(seedOption());
  const choices = addGameFlags(addNetworkFlags(hostCommand, "any that is free"), gameOptions, [
    new Option("--seat <1|2>", "which player you are (default: 1)").argParser(wholeNumber(1, 2)),
    nameOption(),
    clockOption(),
  ]);
  hostCommand.action(async (game: string | undefined, flags: HostFlags) => {
    const { host } = await import("../host.js");
    await host(game, { ...flags, ...displayFlags(program) }, choices);
  });

  program
    .command("join")
    .description("join a friend's game")
    .argument("<link>", "the one that games host printed")
    .addOption(nameOption())
    .action(async (link: string, flags: JoinFlags) => {
      const { join } = await import("../join.js");
      await join(link, { ...flags, ...displayFlags(program) });
    });

  addNetworkFlags(program.command("web"), "8420")
    .description("serve the games, and the judge's replay, to a browser")
    .argument("[game]", "the path of a game of your own, to add to the site")
    .addOption(
      new Option("--out <dir>", "write the site as static files, and do not serve it").conflicts([
        "port",
        "lan",
        "publicUrl",
      ]),
    )
    .action(async (game: string | undefined, flags: WebFlags) => {
      const { web } = await import("../web.js");
      await web(game, flags);
    });
}
