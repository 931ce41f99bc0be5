import { GameInputError } from "@games/core";
import type { Session, Transcript } from "@games/grader/authoring";
import { GameDriver } from "@games/grid";

export function boardGamesSession(transcript: Transcript): Session {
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
