/** Compares lines as text, but for their numbers, which may differ as two orders of the same sum do. */

const NUMBER_OR_STRING = /('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/g;
const TOLERANCE = 1e-9;

function isClose(one: string, other: string): boolean {
  // Whole numbers may be too long for a double, and have no error to allow for.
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
