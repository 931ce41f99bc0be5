import { statSync } from "node:fs";
import path from "node:path";
import type { AnyDefinition } from "@games/core";
import { reasonOf } from "@games/core/text";
import { tellResult, type Snapshot } from "@games/table";
import { labelOf, onlyHuman, previewOf } from "@games/table/internal";
import { localTimeOf } from "../io/time.js";
import { isInDataFolder, listSaves, deleteSave } from "../saves/folders.js";
import { forgetHosted } from "../saves/hosted.js";
import { openSave } from "../saves/open.js";
import { tryReadRecord } from "../saves/read.js";
import type { KeyHelp } from "../terminal/bars.js";
import { keyOf, type Input } from "../terminal/input.js";
import type { App } from "./app.js";
import { ChoiceScreen, type Choice } from "./choice-screen.js";
import { prepareToContinue, stateOf } from "./entries.js";

const LIST_WIDTH = 42;
const TITLE_WIDTH = 14;

const lastPlayed = (file: string): Date =>
  statSync(file, { throwIfNoEntry: false })?.mtime ?? new Date();

/** One saved game as an entry. It is replayed only when its board is asked for. */
export function savedChoice(
  { screens, launcher }: App,
  file: string,
  definitions: readonly AnyDefinition[],
): Choice {
  const record = tryReadRecord(file);
  const definition = definitions.find(({ id }) => id === record?.game);
  const title = definition?.title ?? record?.game;
  const { day, minute } = localTimeOf(lastPlayed(file));
  const name = title ?? path.basename(file);
  const state = record ? stateOf(file, record, definition) : "damaged";
  const named = record && { ...record, you: onlyHuman(record) };
  const players = named ? `${name}: ${labelOf(named, 1)} against ${labelOf(named, 2)}. ` : "";
  const isHosted = state === "hosted";
  let verdict = isHosted ? "It is hosted again, on the same link." : "";
  let scene: Snapshot | undefined;
  let loading: Promise<void> | undefined;
  const load = async (): Promise<void> => {
    try {
      scene = previewOf((await openSave(file)).match);
      verdict = tellResult(scene) ?? "";
    } catch (error) {
      verdict = `It cannot be opened: ${reasonOf((error as Error).cause ?? error)}.`;
    }
    screens.redraw();
  };
  return {
    label: `${day}  ${name.padEnd(TITLE_WIDTH)} ${state}`,
    get help() {
      return `${players}Last played ${day} ${minute}. ${verdict}`;
    },
    preview() {
      if (!isHosted) loading ??= load();
      return scene;
    },
    async open() {
      const opened = isHosted ? undefined : await openSave(file);
      if (opened?.match.outcome) {
        launcher.openReview(opened.source, opened.match);
        return;
      }
      const next = await prepareToContinue(file);
      if ("seating" in next) {
        const { startHosting } = await import("../play/hosting.js");
        launcher.openHosted(await startHosting(next));
      } else {
        launcher.openGame(next);
      }
    },
  };
}

/**
 * Every saved game, the last played first. An unfinished one goes on, and a finished one is
 * reviewed.
 */
export class SavedGames extends ChoiceScreen {
  #files: string[] = [];
  /** Files are read only as their rows come into sight. */
  readonly #choices = new Map<string, Choice>();
  #toDelete: string | undefined;

  constructor(
    private readonly app: App,
    private readonly definitions: readonly AnyDefinition[],
  ) {
    super(app.screens, "Saved games", LIST_WIDTH);
    this.uncover();
  }

  uncover(): void {
    this.#files = listSaves("unfinished", "finished");
    this.#choices.clear();
  }

  override handle(input: Input): void {
    const key = keyOf(input);
    if (key === undefined) return;
    const toDelete = this.#toDelete;
    this.#toDelete = undefined;
    this.warning = undefined;
    if (toDelete !== undefined) {
      if (key === "y") this.#delete(toDelete);
    } else if (key === "d" || key === "delete") {
      this.#askToDelete();
    } else {
      super.handle(input);
    }
  }

  protected get count(): number {
    return Math.max(1, this.#files.length);
  }

  protected choiceAt(index: number): Choice | undefined {
    const file = this.#files[index];
    if (file === undefined) {
      return { label: "No saved games", help: "Every game is saved as you play." };
    }
    const choice = this.#choices.get(file) ?? savedChoice(this.app, file, this.definitions);
    this.#choices.set(file, choice);
    return choice;
  }

  protected override moreKeys(): KeyHelp[] {
    return [{ key: "d", does: "delete" }, ...super.moreKeys()];
  }

  #askToDelete(): void {
    const { selected } = this.list;
    const file = this.#files[selected];
    if (file === undefined) return;
    this.#toDelete = file;
    // The question names the game, since the mouse may move the selection before the answer.
    const game = this.choiceAt(selected)?.label.replace(/ +/g, " ") ?? "";
    const question = isInDataFolder(file)
      ? `Delete ${game} for good?`
      : `Take ${file} off this list? The file stays.`;
    this.warning = `${question} Press y, or any other key to keep it.`;
  }

  #delete(file: string): void {
    try {
      forgetHosted(file);
      deleteSave(file);
    } catch (error) {
      this.warning = `It could not be deleted: ${reasonOf(error)}.`;
    }
    this.uncover();
  }
}
