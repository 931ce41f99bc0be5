import { Match, type Choices } from "@games/core";
import { loadGame } from "../catalog.js";
import { withPrompter } from "../io/prompter.js";
import { checkPlayer, HUMAN, usualOpponent } from "@games/table";
import { sitDown } from "../play/sit-down.js";
import { freshSeed, Table } from "../play/table.js";
import { SaveFile } from "../saves/save-file.js";
import type { DisplayFlags } from "../screen/terminal.js";

export interface PlayFlags extends DisplayFlags {
  readonly p1?: string;
  readonly p2?: string;
  readonly seed?: number;
  readonly save?: string;
  readonly force?: true;
}

async function claimFile(file: string, force: boolean): Promise<SaveFile> {
  const agrees = async (): Promise<boolean> =>
    process.stdin.isTTY &&
    /^y(es)?$/i.test(
      (await withPrompter((prompter) => prompter.ask(`${file} exists. Replace it? [y/N] `))) ?? "",
    );
  const save =
    SaveFile.claim(file, force) ?? ((await agrees()) ? SaveFile.claim(file, true) : undefined);
  if (!save)
    throw new Error(
      `${file} exists already; go on with it with games resume, or replace it with --force`,
    );
  return save;
}

export async function play(source: string, flags: PlayFlags, choices: Choices): Promise<void> {
  const definition = await loadGame(source);
  const { p1 = HUMAN, p2 = usualOpponent(definition), seed = freshSeed() } = flags;
  const match = Match.start(definition, {
    seed,
    players: [checkPlayer(definition, p1), checkPlayer(definition, p2)],
    choices,
  });
  const save =
    flags.save === undefined ? new SaveFile() : await claimFile(flags.save, flags.force ?? false);
  const table = new Table(source, match, save, choices);
  if (flags.save !== undefined) table.save();
  await sitDown(table, flags);
}
