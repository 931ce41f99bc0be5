/** Opens games and reviews on the full screen, each of which can lead to the other. */
import { Match } from "@games/core";
import { Review, type Snapshot } from "@games/table";
import { openPractice } from "../practice/open.js";
import { PracticeScreen } from "../practice/practice-screen.js";
import type { ProgramFlags } from "../programs/flags.js";
import type { Opened } from "../saves/open.js";
import { SaveFile } from "../saves/save-file.js";
import { GameScreen, type GameSession } from "../screen/game-screen.js";
import { LobbyScreen } from "../screen/lobby-screen.js";
import { ReviewScreen } from "../screen/review-screen.js";
import type { ScreenStack } from "../terminal/screen.js";
import { ThreadAnalyst, type AnalystOptions } from "../workers/analyst.js";
import type { Hosting } from "./hosting.js";
import { createLocalTable } from "./local-table.js";
import type { PreparedGame } from "./prepare.js";

export class Launcher {
  /** The last snapshot of the game that was closed last. */
  lastGame: Snapshot | undefined;

  constructor(
    private readonly screens: ScreenStack,
    private readonly flags: ProgramFlags,
  ) {}

  openGame(game: PreparedGame): void {
    const local = createLocalTable(game, this.flags, "full screen");
    const { table } = local;
    const { source, match } = game;
    table.open();
    const session = {
      table,
      review: (): Promise<void> => {
        this.openReview(source, Match.resume(match.definition, table.record));
        return Promise.resolve();
      },
      leave: () => local.close(),
    };
    this.openSession(session);
  }

  /** Shows the link, over the board, until the friend has come. */
  openHosted(hosting: Hosting): void {
    const { game, host, table, link, advice } = hosting;
    this.openSession({
      table: host,
      beforeLeaving:
        "Stop hosting? The game is saved, and Continue hosts it again on the same link.",
      review: () => {
        this.openReview(game.source, Match.resume(game.match.definition, table.record));
        return Promise.resolve();
      },
      leave: () => hosting.stop(),
    });
    this.screens.open(new LobbyScreen(host, link, advice, this.screens));
  }

  /** For a table that the caller has made, on this machine or another. */
  openSession(session: GameSession): void {
    const leave = (): Promise<void> => {
      this.lastGame = session.table.snapshot();
      return session.leave();
    };
    this.screens.open(new GameScreen({ ...session, leave }, this.screens));
  }

  openPractice(game?: string): void {
    this.screens.open(new PracticeScreen(openPractice(game), this.screens));
  }

  /** Opens the review of a match. A match without moves opens as an analysis board. */
  openReview(
    source: string,
    match: Match,
    options: AnalystOptions & Pick<Opened, "notes"> = {},
  ): void {
    const { screens } = this;
    const analyst = new ThreadAnalyst({ ...options, source });
    const review = new Review(match, analyst, (error) => {
      if (error === undefined) screens.redraw();
      else screens.fail(error);
    });
    const session = {
      review,
      notes: options.notes ?? [],
      playOn: (next: Match): void => {
        this.openGame({ source, match: next, file: new SaveFile() });
      },
      leave: () => analyst.close(),
    };
    screens.open(new ReviewScreen(session, screens));
  }
}
