/** Under this, a clock shows tenths of a second. */
const SHORT_OF_TIME_MS = 10_000;

const twoDigits = (count: number): string => `${count}`.padStart(2, "0");

/** "1:02:03", "4:59" or "0:09.4". It reads zero only when the time is up. */
export function formatTime(ms: number): string {
  const tenths = Math.ceil(ms / 100);
  if (tenths * 100 < SHORT_OF_TIME_MS) return `0:0${(tenths / 10).toFixed(1)}`;
  const allSeconds = Math.ceil(ms / 1000);
  const seconds = allSeconds % 60;
  const minutes = Math.floor(allSeconds / 60) % 60;
  const hours = Math.floor(allSeconds / 3600);
  if (hours === 0) return `${minutes}:${twoDigits(seconds)}`;
  return `${hours}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}
