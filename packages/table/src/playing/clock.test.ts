import { expect, test } from "vitest";
import { parseTimeControl } from "../index.js";
import { formatTime } from "../internal.js";

test.each([
  ["5+3", 300_000, 3000],
  [" 10 ", 600_000, 0],
  ["0.5 + 0.25", 30_000, 250],
])("%j is a clock", (text, initialMs, incrementMs) => {
  expect(parseTimeControl(text)).toEqual({ initialMs, incrementMs });
});

test.each(["", "0+3", "5+", "-1", "5:00", "1441", "5+3601", "1e3"])("%j is no clock", (text) => {
  expect(() => parseTimeControl(text)).toThrow(/such as 5\+3/);
});

test("a time reads zero only when it is up", () => {
  const times = [0, 1, 9900, 9950, 59_001, 300_000, 3_723_000];
  expect(times.map(formatTime).join(" ")).toBe("0:00.0 0:00.1 0:09.9 0:10 1:00 5:00 1:02:03");
});
