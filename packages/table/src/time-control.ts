import type { ClockRecord } from "@games/core";
import { quote } from "@games/core/text";

/** Each side's time, and what a move adds to it. */
export type TimeControl = Pick<ClockRecord, "initialMs" | "incrementMs">;

const MOST_MINUTES = 1440;
const MOST_SECONDS = 3600;

/** Reads `5+3`: five minutes each, and three seconds more for every move. Throws a `RangeError`. */
export function parseTimeControl(text: string): TimeControl {
  const [, minutes, seconds = "0"] =
    /^(\d*\.?\d+)(?:\s*\+\s*(\d*\.?\d+))?$/.exec(text.trim()) ?? [];
  const initialMs = Math.round(Number(minutes) * 60_000);
  if (!(initialMs > 0) || Number(minutes) > MOST_MINUTES || Number(seconds) > MOST_SECONDS) {
    throw new RangeError(
      `${quote(text)} is no clock: give minutes (above 0, up to ${MOST_MINUTES}) ` +
        `and seconds a move (up to ${MOST_SECONDS}), such as 5+3`,
    );
  }
  return { initialMs, incrementMs: Math.round(Number(seconds) * 1000) };
}
