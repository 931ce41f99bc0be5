/** Opens games and reviews on the full screen, each of which can lead to the other. */
import { Match } from "@games/core";
import { Review, type Snapshot } from "@games/table";
import type { ProgramFlags } from "../programs/settings.js";
import type { Opened } from "../saves/open.js";
import { SaveFile } from "../saves/save-file.js";
import { GameScreen, type GameRoom } from "../screen/game-screen.js";
import { ReviewScreen } from "../screen/review-screen.js";
import type { Host } from "../terminal/screen.js";
import { ThreadAnalyst, type AnalystOptions } from "../workers/analyst.js";
import { layTable } from "./lay-table.js";
import type { PreparedGame } from "./prepare.js";

export class Rooms {
  /** The last snapshot of the game that was closed last. */
  lastGame: Snapshot | undefined;

  constructor(
    private readonly host: Host,
    private readonly flags: ProgramFlags,
  ) {}

  openGame(game: PreparedGame): void {
    const laid = layTable(game, this.flags, "full screen");
    const { table } = laid;
    const { source, match } = game;
    table.open();
    const room = {
      table,
      review: (): Promise<void> => {
        this.openReview(source, Match.resume(match.definition, table.record));
        return Promise.resolve();
      },
      leave: () => laid.clear(),
    };
    this.openRoom(room);
  }

  /** For a table that the caller has made, on this machine or another. */
  openRoom(room: GameRoom): void {
    const leave = (): Promise<void> => {
      this.lastGame = room.table.snapshot();
      return room.leave();
    };
    this.host.open(new GameScreen({ ...room, leave }, this.host));
  }

  /** A match without moves is an analysis board. */
  openReview(
    source: string,
    match: Match,
    options: AnalystOptions & Pick<Opened, "notes"> = {},
  ): void {
    const { host } = this;
    const analyst = new ThreadAnalyst(source, options);
    const review = new Review(match, analyst, (error) => {
      if (error === undefined) host.redraw();
      else host.fail(error);
    });
    const room = {
      review,
      notes: options.notes ?? [],
      playOn: (next: Match): void => {
        this.openGame({ source, match: next, file: new SaveFile() });
      },
      leave: () => analyst.close(),
    };
    host.open(new ReviewScreen(room, host));
  }
}
