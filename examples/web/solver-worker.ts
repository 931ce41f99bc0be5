import { Match, type GameRecord } from "@games/core";
import { connectFour } from "@games/grid";

// A record is plain data, so it is all that has to cross to the worker.
addEventListener("message", ({ data }: MessageEvent<GameRecord>) => {
  postMessage(Match.resume(connectFour, data).decide("best"));
});
