/** The browser's time and chance, as a table takes them. */
import type { Time } from "@games/table";

export const time: Time = {
  now: () => performance.now(),

  today() {
    const date = new Date();
    const twoDigits = (count: number): string => `${count}`.padStart(2, "0");
    return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
  },

  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => {
      clearTimeout(timer);
    };
  },
};

export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
