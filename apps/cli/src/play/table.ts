import { randomInt } from "node:crypto";
import {
  Match,
  type Assessment,
  type Choices,
  type Overlay,
  type Seat,
  type View,
} from "@games/core";
import { quote } from "@games/core/text";
import { SaveFile } from "../saves/save-file.js";
import { HUMAN, humanSeats, playerIn } from "@games/table";
import { Thinker } from "./thinker.js";

export const freshSeed = (): number => randomInt(2 ** 32);

export const REMATCH_NEWS = "A new game, with the seats swapped.";

export interface Hint {
  readonly move: string;
  readonly words: string;
  readonly overlay: Overlay | undefined;
}

export function withOverlay(view: View, overlay: Overlay | undefined): View {
  if (!overlay) return view;
  const grids = view.grids.map((grid, at) =>
    at === overlay.replaces ? { ...grid, ...overlay.grid } : grid,
  );
  return { ...view, grids, legend: overlay.legend };
}

/** A path as it would be typed in this platform's shell. */
function shellWord(word: string): string {
  if (process.platform === "win32") return `"${word}"`;
  return /^[\p{L}\d_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function describeProspects({ proven, chance }: Assessment): string {
  if (chance !== undefined) return `, with a ${Math.round(100 * chance)}% chance`;
  if (!proven) return " (not proven)";
  if (proven.outcome === "draw") return " holds the draw (proven)";
  if (proven.outcome === "win")
    return ` wins${proven.moves === undefined ? "" : ` in ${proven.moves}`} (proven)`;
  return ", but every move loses to perfect play (proven)";
}

/** A game at the table, with what both ways of showing it share: saving, undo, hints and rematch. */
export class Table {
  match: Match;
  /** About saving; the screen clears it once it has been shown. */
  warning: string | undefined;
  #save: SaveFile;
  #unsaved = false;
  /** The moves of each undo, the latest last. */
  #undone: string[][] = [];
  readonly #thinker: Thinker;

  /** With the choices that set the game up, a rematch draws afresh; without, it keeps the options. */
  constructor(
    private readonly source: string,
    match: Match,
    save: SaveFile,
    private readonly choices?: Choices,
  ) {
    this.match = match;
    this.#save = save;
    this.#thinker = new Thinker(source);
  }

  get waitsForComputer(): boolean {
    const { game } = this.match;
    return !game.gameOver() && playerIn(this.match, game.currentPlayer()) !== HUMAN;
  }

  /** Two people with secrets from each other share the screen. */
  get needsHandOvers(): boolean {
    return this.match.definition.secrets !== undefined && humanSeats(this.match).length === 2;
  }

  /** The one person at the table, if there is just one. */
  get soleViewer(): Seat | undefined {
    const humans = humanSeats(this.match);
    return humans.length === 1 ? humans[0] : undefined;
  }

  /** Where the game was saved and how to come back to it. */
  get farewell(): string | undefined {
    const { path, isOwn } = this.#save;
    if (this.#unsaved)
      return `The last moves could not be saved${path === undefined ? "" : `; ${path} has the game up to them`}.`;
    if (path === undefined) return undefined;
    const module =
      this.source === this.match.definition.id ? "" : ` --game ${shellWord(this.source)}`;
    const command = this.match.game.gameOver()
      ? "look back with: games review"
      : "go on with: games resume";
    return `Saved in ${path}; ${command}${isOwn ? ` ${shellWord(path)}` : ""}${module}`;
  }

  /** Plays a typed move, or returns the refusal in words. */
  submit(text: string): string | undefined {
    const parsed = this.match.parse(text);
    if ("reason" in parsed) return `Cannot play ${quote(text.trim())}: ${parsed.reason}.`;
    this.#undone = [];
    this.#play(parsed.moves);
    return undefined;
  }

  /** The move is not played before `pause` is over. */
  async playComputer(signal?: AbortSignal, pause?: Promise<void>): Promise<void> {
    const [move] = await Promise.all([this.#thinker.chooseMove(this.match, signal), pause]);
    signal?.throwIfAborted();
    this.#play([move]);
  }

  /** Goes back to just before the last move that a person made. Returns what happened, in words. */
  undo(): string {
    const humans = humanSeats(this.match);
    const log = this.match.log();
    const keep = log.findLastIndex(({ seat }) => humans.includes(seat));
    if (keep === -1) return "There is nothing to undo.";
    const { moves, assisted } = this.match.record;
    for (let count = moves.length; count > keep; count--) this.match.undo();
    this.#undone.push(moves.slice(keep));
    this.save();
    return this.match.record.assisted === assisted
      ? "Taken back."
      : "Taken back. This game now counts as assisted, outside the statistics.";
  }

  redo(): string {
    const moves = this.#undone.pop();
    if (!moves) return "There is nothing to redo.";
    this.#play(moves);
    return "Played again.";
  }

  /** A new game in the data folder, with the seats swapped. */
  rematch(): void {
    const { definition, record } = this.match;
    const start = { seed: freshSeed(), players: [record.players[1], record.players[0]] as const };
    this.match = this.choices
      ? Match.start(definition, { ...start, choices: this.choices })
      : Match.resume(definition, { ...record, ...start, assisted: false, moves: [] });
    this.#save = new SaveFile();
    this.#undone = [];
  }

  async hint(signal?: AbortSignal): Promise<Hint> {
    const assessment = await this.#thinker.assess(this.match, signal);
    signal?.throwIfAborted();
    const { move, text } = assessment;
    const overlay = this.match.definition.odds?.overlay(this.match.observe(), move);
    return { move, words: `Hint: ${text}${describeProspects(assessment)}.`, overlay };
  }

  save(): void {
    const trouble = this.#save.write(this.match);
    this.warning = trouble?.warning;
    this.#unsaved = trouble?.failed ?? false;
  }

  close(): Promise<void> {
    if (this.#unsaved) this.save();
    return this.#thinker.close();
  }

  #play(moves: readonly string[]): void {
    for (const move of moves) this.match.play(move);
    this.save();
  }
}
