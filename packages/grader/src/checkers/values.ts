/**
 * Compares two lines as text, except that decimal numbers may differ very slightly. Adding the same
 * numbers in another order gives such rounding differences.
 */

const NUMBER_OR_STRING = /('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/g;
const TOLERANCE = 1e-9;

function isClose(one: string, other: string): boolean {
  // Whole numbers are compared as text. They have no rounding error, and may be too long for a
  // double.
  if (!/[.e]/.test(one + other)) return one === other;
  const [first, second] = [Number(one), Number(other)];
  return Math.abs(first - second) <= TOLERANCE * Math.max(1, Math.abs(first));
}

function numbersIn(line: string): { rest: string; numbers: string[] } {
  const numbers: string[] = [];
  const rest = line.trimEnd().replace(NUMBER_OR_STRING, (found, string?: string) => {
    if (string === undefined) numbers.push(found);
    return string ?? "\n";
  });
  return { rest, numbers };
}

export function hasSameValues(expected: string, actual: string): boolean {
  const [wanted, given] = [numbersIn(expected), numbersIn(actual)];
  return (
    wanted.rest === given.rest &&
    wanted.numbers.every((number, at) => isClose(number, given.numbers[at] ?? ""))
  );
}
