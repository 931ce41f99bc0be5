import type { AnyDefinition } from "@games/core";
import { rate, type Snapshot } from "@games/table";
import { describeRating, sampleOf } from "@games/table/internal";
import { loadAllGames } from "../catalog.js";
import { readSaves } from "../saves/read.js";
import { describeStatistics } from "../saves/statistics.js";
import { openPage } from "../screen/page.js";
import type { KeyHelp } from "../terminal/bars.js";
import type { Canvas } from "../terminal/canvas.js";
import { keyOf, type Input } from "../terminal/input.js";
import type { App } from "./app.js";
import { ChoiceScreen, type Choice } from "./choice-screen.js";
import { lastUnfinished } from "./entries.js";
import { askForAdvisor, askForAnalysis, askForFile, askForGame, askForSettings } from "./forms.js";
import { savedChoice, SavedGames } from "./saved-games.js";

const LIST_WIDTH = 22;

function gameChoice(definition: AnyDefinition, help: string, open: () => void): Choice {
  let sample: Snapshot | undefined;
  const preview = (): Snapshot => {
    sample ??= sampleOf(definition);
    return sample;
  };
  return { label: definition.title, help, preview, open };
}

class AnalysisMenu extends ChoiceScreen {
  readonly #choices: readonly Choice[];

  constructor(app: App, definitions: readonly AnyDefinition[]) {
    super(app.screens, "Analysis", LIST_WIDTH);
    const help = "Make moves for either side, and see the score of every move.";
    this.#choices = [
      ...definitions
        .filter(({ secrets }) => !secrets)
        .map((definition) =>
          gameChoice(definition, help, () => {
            askForAnalysis(app, definition);
          }),
        ),
      {
        label: "A file",
        help: "Review a game from a PGN or PDN file, a transcript or a saved game.",
        open: () => {
          askForFile(app);
        },
      },
    ];
  }

  protected get count(): number {
    return this.#choices.length;
  }

  protected choiceAt(index: number): Choice | undefined {
    return this.#choices[index];
  }
}

/** The first screen, under all the others. Its entries are always in the same order. */
export class MainMenu extends ChoiceScreen {
  #choices: readonly Choice[] = [];
  #isStale = true;
  /** Keys that were typed while the games were loading. */
  #typedAhead: Input[] | undefined = [];

  constructor(private readonly app: App) {
    super(app.screens, "Games", LIST_WIDTH);
  }

  /** The games are loaded only when the menu is seen, which after `games play` it may never be. */
  override draw(canvas: Canvas): void {
    if (this.#isStale) {
      this.#load().catch((error: unknown) => {
        this.screens.fail(error);
      });
    }
    super.draw(canvas);
  }

  override handle(input: Input): void {
    const key = keyOf(input);
    if (key === "q") this.screens.quit();
    else if (this.#typedAhead) this.#typedAhead.push(input);
    // Esc only selects "Quit", so that pressing it once too often does not end the program.
    else if (key === "escape") this.list.selected = this.count - 1;
    else super.handle(input);
  }

  uncover(): void {
    this.#isStale = true;
  }

  protected get count(): number {
    return this.#choices.length;
  }

  protected choiceAt(index: number): Choice | undefined {
    return this.#choices[index];
  }

  protected override moreKeys(): KeyHelp[] {
    return [{ key: "q", does: "quit" }];
  }

  async #load(): Promise<void> {
    this.#isStale = false;
    const definitions = await loadAllGames();
    this.#choices = this.#listChoices(definitions);
    const typedAhead = this.#typedAhead;
    if (typedAhead) {
      const lastGame = definitions.findIndex(({ id }) => id === this.app.settings.lastGame);
      // "Continue" is the first entry, and the games follow it.
      const canContinue = this.#choices[0]?.open !== undefined;
      this.list.selected = canContinue ? 0 : 1 + Math.max(0, lastGame);
      this.#typedAhead = undefined;
      for (const input of typedAhead) this.screens.send(input);
    }
    this.screens.redraw();
  }

  #listChoices(definitions: readonly AnyDefinition[]): Choice[] {
    const { app, screens } = this;
    const unfinished = lastUnfinished(definitions);
    const finished = readSaves("finished");
    const toContinue =
      unfinished === undefined ? undefined : savedChoice(app, unfinished, definitions);
    const advisors = definitions
      .filter((definition) => "createAdvisor" in definition)
      .map((definition) => ({
        label: `${definition.title} advisor`,
        help: "Playing on a real board? Report each shot, and see where to shoot next.",
        open: () => {
          askForAdvisor(app, definition);
        },
      }));
    const showStatistics = async (): Promise<void> => {
      const { lines, leftOut } = await describeStatistics();
      openPage(screens, "Statistics", [...lines, ...leftOut]);
    };
    return [
      { help: "There is no unfinished game.", ...toContinue, label: "Continue" },
      ...definitions.map((definition) => {
        const rating = rate(definition, finished);
        const help = rating ? `${describeRating(rating)} ${definition.rules}` : definition.rules;
        return gameChoice(definition, help, () => {
          askForGame(app, definition, rating);
        });
      }),
      {
        label: "Saved games",
        help: "Go on with a game, review one, or delete one.",
        open: () => {
          screens.open(new SavedGames(app, definitions));
        },
      },
      {
        label: "Analysis",
        help: "See the score of every move of a position, or review a game from a file.",
        open: () => {
          screens.open(new AnalysisMenu(app, definitions));
        },
      },
      {
        label: "Practice",
        help: "Solve puzzles made from your own mistakes.",
        open: () => {
          app.launcher.openPractice();
        },
      },
      ...advisors,
      { label: "Statistics", help: "Your results and your ratings.", open: showStatistics },
      {
        label: "Settings",
        help: "Animation, drawing and your name.",
        open: () => {
          askForSettings(app);
        },
      },
      {
        label: "Quit",
        help: "Games are saved as you play.",
        open: () => {
          screens.quit();
        },
      },
    ];
  }
}
