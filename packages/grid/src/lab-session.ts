import { GameInputError, type Session, type Transcript } from "@games/core";
import { GameDriver } from "./driver.js";

/** Replays a script of the board-game lab, a line at a time. */
export function labSession(transcript: Transcript): Session {
  const driver = new GameDriver((text) => {
    transcript.print(text);
  });
  function blame(error: unknown): void {
    if (!(error instanceof GameInputError)) throw error;
    transcript.error(error.message);
  }
  driver.start();
  return {
    feed(line) {
      try {
        return driver.feed(line);
      } catch (error) {
        blame(error);
        return false;
      }
    },
    end() {
      try {
        driver.end();
      } catch (error) {
        blame(error);
      }
    },
  };
}
