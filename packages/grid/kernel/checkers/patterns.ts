// AssemblyScript. A pattern is the men in a region of 4 × 4 squares. A region has 8 dark squares,
// so a pattern is a number of 8 digits in base 3. Each side has five regions: three that start on
// its back row, and two that start on its third row. A sixth region is not needed, because it would
// be the same as one of the other side's.
import { weigh } from "../shared/weights";
import { BLACK } from "./moves";

const WAYS_TO_FILL = 6561;
export const PATTERN_COUNT = 5 * WAYS_TO_FILL;

/** Two squares in each of four rows. A region is this, shifted. */
const REGION: u64 = 0b110011000110011;
/** The shift that brings a region to the other end of the board. */
const OPPOSITE = 20;
const TWO_ROWS = 9;

// By a region's bits: its squares as digits in base 3, from Black's side and from White's.
const DIGITS = changetype<StaticArray<u16>>(memory.data(2 << 15));
const REVERSED_DIGITS = changetype<StaticArray<u16>>(memory.data(2 << 15));

for (let squares = REGION; squares !== 0; squares = (squares - 1) & REGION) {
  let power = 1;
  for (let rest = REGION; rest !== 0; rest &= rest - 1) {
    if ((squares & rest & -rest) !== 0) {
      DIGITS[i32(squares)] += u16(power);
      REVERSED_DIGITS[i32(squares)] += u16(WAYS_TO_FILL / 3 / power);
    }
    power *= 3;
  }
}

function patternAt(men: u64, theirMen: u64, side: i32, shift: i32): i32 {
  const digits = side === BLACK ? DIGITS : REVERSED_DIGITS;
  const by = u64(side === BLACK ? shift : OPPOSITE - shift);
  return i32(digits[i32((men >> by) & REGION)]) + 2 * i32(digits[i32((theirMen >> by) & REGION)]);
}

/** The sum of the weights of a side's five patterns. The patterns' terms are numbered from 0. */
export function patternsScore(men: u64, theirMen: u64, side: i32): i32 {
  let total = 0;
  for (let region = 0; region < 5; region++) {
    const shift = region < 3 ? region : TWO_ROWS + region - 3;
    total += weigh(
      side,
      WAYS_TO_FILL * region + inline.always(patternAt(men, theirMen, side, shift)),
    );
  }
  return total;
}
