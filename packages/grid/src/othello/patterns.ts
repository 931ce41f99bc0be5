/**
 * The patterns of `kernel/othello/evaluate.ts`, in its order. A feature is one way to fill one
 * pattern: a number in base 3, with a digit for each cell. Mirror images share one weight.
 */
import { range } from "@games/core";

/** For each cell of a pattern, the cell that it becomes in the pattern's mirror image. */
function mirrors(): number[][] {
  const line = (length: number): number[] => range(length).reverse();
  const corner = range(9).map((cell) => 3 * (cell % 3) + Math.floor(cell / 3));
  const rows = [8, 8, 8, 8].map(line);
  const diagonals = [8, 7, 6, 5, 4].map(line);
  // The block of 2 × 4 has no mirror image of its own, and neither have the counts after it.
  const [block, myMoves, theirMoves, parity] = [range(8), range(3), range(3), range(1)];
  return [...rows, ...diagonals, corner, block, myMoves, theirMoves, parity];
}

/** For each of the kernel's features, the number of its weight. They count up from 0. */
export function weightNumbers(): number[] {
  const numbers: number[] = [];
  let nextNumber = 0;
  for (const mirror of mirrors()) {
    const start = numbers.length;
    const placeValues = mirror.map((cell) => 3 ** cell);
    for (let filling = 0; filling < 3 ** mirror.length; filling++) {
      let image = 0;
      let digits = filling;
      for (const value of placeValues) {
        image += value * (digits % 3);
        digits = Math.floor(digits / 3);
      }
      const imagesNumber = numbers[start + image];
      numbers.push(imagesNumber ?? nextNumber);
      if (imagesNumber === undefined) nextNumber++;
    }
  }
  return numbers;
}
