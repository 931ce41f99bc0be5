import type { ClockRecord } from "@games/core";
import { quote } from "@games/core/text";

/** Each side's time, and what a move adds to it. */
export type TimeControl = Pick<ClockRecord, "initialMs" | "incrementMs">;

const MOST_MINUTES = 1440;
const MOST_SECONDS = 3600;
const MS_PER_SECOND = 1000;
const MS_PER_MINUTE = 60_000;
/** A number, and perhaps a plus and another. Either may have a fraction. */
const TIME_CONTROL = /^(\d*\.?\d+)(?:\s*\+\s*(\d*\.?\d+))?$/;

/** Reads `5+3`: five minutes each, and three seconds more for every move. Throws a `RangeError`. */
export function parseTimeControl(text: string): TimeControl {
  const parts = TIME_CONTROL.exec(text.trim());
  const minutes = Number(parts?.[1] ?? 0);
  const seconds = Number(parts?.[2] ?? 0);
  const initialMs = Math.round(minutes * MS_PER_MINUTE);
  if (initialMs === 0 || minutes > MOST_MINUTES || seconds > MOST_SECONDS) {
    throw new RangeError(
      `${quote(text)} is no clock: give minutes (above 0, up to ${MOST_MINUTES}) ` +
        `and seconds a move (up to ${MOST_SECONDS}), such as 5+3`,
    );
  }
  return { initialMs, incrementMs: Math.round(seconds * MS_PER_SECOND) };
}
