/** Times as an instructor types and reads them, which is by the clock of the judge's machine. */
import { quote } from "@games/core/text";

const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)? ?(Z|[+-]\d\d:\d\d)?)?$/i;
const MINUTE_MS = 60_000;

/** Parses a time, and gives it as an ISO date. A day without a time means the end of that day. */
export function parseTime(text: string): string {
  const [, day, clock, seconds = "", zone = ""] = TIME.exec(text.trim()) ?? [];
  const time = new Date(
    `${day}T${clock === undefined ? "23:59:59.999" : clock + seconds}${zone.toUpperCase()}`,
  );
  // Check that the day exists, because `Date` turns 30 February into a day in March.
  const isReal =
    !Number.isNaN(time.getTime()) && new Date(`${day}T00:00Z`).toISOString().startsWith(day ?? "");
  if (!isReal) {
    throw new Error(
      `${quote(text)} is no time; write it as 2027-03-15T18:00, or as 2027-03-15 for the end of that day`,
    );
  }
  return time.toISOString();
}

export const printTime = (iso: string): string =>
  new Date(iso).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });

/** For a field of the type `datetime-local`. */
export function timeInField(iso: string | undefined): string {
  if (iso === undefined) return "";
  const time = new Date(iso);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * MINUTE_MS);
  return local.toISOString().slice(0, "2027-03-15T18:00".length);
}

export const timeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;
