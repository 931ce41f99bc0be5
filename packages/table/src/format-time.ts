/** Under this, a clock shows tenths of a second. */
const SHORT_OF_TIME_MS = 10_000;

/** "1:02:03", "4:59" or "0:09.4". It reads zero only when the time is up. */
export function formatTime(ms: number): string {
  const tenths = Math.ceil(ms / 100);
  if (tenths * 100 < SHORT_OF_TIME_MS) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (count: number): string => `${count % 60}`.padStart(2, "0");
  if (minutes < 60) return `${minutes}:${twoDigits(seconds)}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}
