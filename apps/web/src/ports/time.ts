/** The browser's time, as a table takes it. */
import type { Time } from "@games/table";

export const time: Time = {
  // It is counted from 1970, so that it does not restart when the page is reloaded.
  now: () => performance.timeOrigin + performance.now(),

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
