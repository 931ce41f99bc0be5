import type { ChosenOptions, GameRecord } from "@games/core";
import type { TimeControl } from "@games/table";
import { checkName, checkPlayer, HUMAN, usualOpponent } from "@games/table/internal";
import { loadGame } from "../catalog.js";
import { withPrompter } from "../io/prompter.js";
import { playGame, type TableFlags } from "../menu/run.js";
import { prepareNew, type PlayerFlags } from "../play/prepare.js";
import { checkUciOptions } from "../programs/flags.js";
import { SaveFile } from "../saves/save-file.js";

export interface PlayFlags extends TableFlags, PlayerFlags {
  readonly clock?: TimeControl;
  readonly p1Name?: string;
  readonly p2Name?: string;
  readonly seed?: number;
  readonly save?: string;
  readonly force?: true;
}

/** Only a person at a terminal is asked. */
async function confirmReplacing(file: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const answer = await withPrompter((prompter) =>
    prompter.ask(`${file} exists. Replace it? [y/N] `),
  );
  return /^y(es)?$/i.test(answer ?? "");
}

async function claimFile(file: string, record: GameRecord, force: boolean): Promise<SaveFile> {
  let save = SaveFile.claim(file, record, force);
  if (!save && (await confirmReplacing(file))) save = SaveFile.claim(file, record, true);
  if (save) return save;
  throw new Error(
    `${file} exists already; go on with it with games resume, or replace it with --force`,
  );
}

export async function play(
  source: string,
  flags: PlayFlags,
  choices: ChosenOptions,
): Promise<void> {
  const definition = await loadGame(source);
  const { p1 = HUMAN, p2 = usualOpponent(definition), clock, seed, save } = flags;
  const players = [checkPlayer(definition, p1), checkPlayer(definition, p2)] as const;
  checkUciOptions(flags, players, "--p1 or --p2");
  const given = [checkName(flags.p1Name ?? ""), checkName(flags.p2Name ?? "")] as const;
  const names = given.some(Boolean) ? given : undefined;
  const game = prepareNew(source, definition, { players, names, choices, clock }, seed);
  if (save === undefined) return playGame(game, flags);
  const file = await claimFile(save, game.match.record, flags.force ?? false);
  return playGame({ ...game, file, savesAtOnce: true }, flags);
}
