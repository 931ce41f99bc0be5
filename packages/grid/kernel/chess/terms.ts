// AssemblyScript. What things are worth, in hundredths of a pawn. They are set by rule of thumb.
import { phased } from "../shared/phases";
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from "./board";

/** From 0 on the edge to 3 in the middle, for a file or a rank. */
export function inwards(line: i32): i32 {
  return min(line, 7 - line);
}

function pawnOn(file: i32, rank: i32): i32 {
  const isCentral = inwards(file) === 3;
  const holdsCentre = rank === 3 || rank === 4 ? 6 * max(0, inwards(file) - 1) : 0;
  const blocksPieces = isCentral && rank === 1 ? -10 : 0;
  const cramps = 6 * max(0, rank - 3);
  return phased(78 + 2 * inwards(file) + holdsCentre + blocksPieces + cramps, 104 + cramps);
}

function kingOn(file: i32, rank: i32): i32 {
  const isCastled = inwards(file) === 1 || file === 2;
  const corner = isCastled ? 32 : inwards(file) === 0 ? 20 : 0;
  return phased(
    corner - 22 * min(rank, 4),
    11 * (inwards(file) + inwards(rank)) + 3 * min(rank, 5) - 40,
  );
}

/** A piece's material and its place. Ranks count from its own side. */
function pieceOn(type: i32, file: i32, rank: i32): i32 {
  const central = inwards(file) + inwards(rank);
  const undeveloped = rank === 0 ? -10 : 0;
  if (type === PAWN) return pawnOn(file, rank);
  if (type === KNIGHT) return phased(305 + 7 * central + 3 * min(rank, 5), 305 + 7 * central);
  if (type === BISHOP) return phased(345 + 2 * central + undeveloped, 335 + 3 * central);
  if (type === ROOK)
    return phased(455 + 4 * inwards(file) + (rank === 6 ? 14 : 0), 580 + (rank === 6 ? 14 : 0));
  if (type === QUEEN) return phased(1000, 1080 + 6 * central);
  return kingOn(file, rank);
}

/** By 64 * piece + square. */
export const PLACEMENT = new StaticArray<i32>(16 * 64);
for (let type = PAWN; type <= KING; type++) {
  for (let square = 0; square < 64; square++) {
    const worth = pieceOn(type, square & 7, square >> 3);
    PLACEMENT[64 * type + square] = worth;
    PLACEMENT[64 * (8 + type) + (square ^ 56)] = worth;
  }
}

/** By 32 * type + the safe squares that it reaches. The first few count the most. */
export const MOBILITY = new StaticArray<i32>(8 * 32);

function setMobility(type: i32, usual: i32, middle: f64, end: f64): void {
  for (let squares = 0; squares < 32; squares++) {
    const freedom = sqrt(f64(squares + 1)) - sqrt(f64(usual + 1));
    MOBILITY[32 * type + squares] = phased(i32(middle * freedom), i32(end * freedom));
  }
}
setMobility(KNIGHT, 4, 22, 26);
setMobility(BISHOP, 6, 25, 30);
setMobility(ROOK, 6, 14, 30);
setMobility(QUEEN, 12, 12, 30);

export const TEMPO = 14;
export const BISHOP_PAIR = phased(26, 54);
/** For each of its own pawns on a bishop's colour. */
export const BISHOP_HEMMED = phased(-2, -5);
export const OUTPOST = phased(24, 14);
export const ROOK_ON_OPEN_FILE = phased(32, 8);
export const ROOK_ON_HALF_OPEN_FILE = phased(14, 8);

export const DOUBLED = phased(-9, -20);
export const ISOLATED = phased(-9, -11);
export const BACKWARD = phased(-7, -8);
// These are by rank, from 0 on the pawn's own side.
export const CONNECTED: StaticArray<i32> = [0, 3, 6, 9, 17, 32, 55, 0];
export const PASSED: StaticArray<i32> = [0, 6, 10, 26, 52, 96, 150, 0];

export const ATTACKED_BY_PAWN = phased(52, 36);
export const ATTACKED_BY_LESSER = phased(36, 26);
export const HANGING = phased(18, 14);

// Danger to a king is counted in points, whose square it costs. These two are by type.
export const DANGER_OF_ATTACK: StaticArray<i32> = [0, 0, 7, 6, 7, 8, 0];
export const DANGER_OF_CHECK: StaticArray<i32> = [0, 0, 22, 13, 22, 17, 0];
export const DANGER_OF_WEAK_SQUARE = 7;
/** For a file by the king, by how far ahead its nearest own pawn is. The last is for none in reach. */
export const SHELTER: StaticArray<i32> = [0, 0, -9, -19, -27];
export const OPEN_FILE_BY_KING = -12;
