// AssemblyScript. The terms of the evaluation. Each term has a number, which is the index of its
// weight. A term that is "by" something takes one number for each case: a term "by rank" takes 8.
// Ranks count from 0 on a piece's own side.

/** By type. src/chess/weights.ts has the weights, and its fitting starts from these seven alone. */
export const MATERIAL = 0;
export const TEMPO = MATERIAL + 7;
/** By 64 * (type - PAWN) + square, mirrored so that the piece's own king is on the king's side. */
export const PLACE = TEMPO + 1;
/** By 28 * (type - KNIGHT) + the safe squares that it reaches. */
export const MOBILITY = PLACE + 6 * 64;
/** By 2 * (type - KNIGHT), for each step from its own king, and then from the other. */
export const KING_DISTANCE = MOBILITY + 4 * 28;

export const BISHOP_PAIR = KING_DISTANCE + 4 * 2;
/** For each of its own pawns on a bishop's colour. */
export const BISHOP_HEMMED = BISHOP_PAIR + 1;
/** By type - KNIGHT: guarded by a pawn, where no pawn can attack it. */
export const OUTPOST = BISHOP_HEMMED + 1;
export const MINOR_BEHIND_PAWN = OUTPOST + 2;
export const ROOK_ON_OPEN_FILE = MINOR_BEHIND_PAWN + 1;
export const ROOK_ON_HALF_OPEN_FILE = ROOK_ON_OPEN_FILE + 1;
/** For each of a side's pawns, times its knights, bishops or rooks: by type - KNIGHT. */
export const PAWNS_WITH_PIECE = ROOK_ON_HALF_OPEN_FILE + 1;

export const DOUBLED = PAWNS_WITH_PIECE + 3;
// These two have one weight for when an enemy pawn is ahead on the file, and one for when none is.
export const ISOLATED = DOUBLED + 1;
export const BACKWARD = ISOLATED + 2;
// These are by rank.
export const GUARDED = BACKWARD + 2;
export const SIDE_BY_SIDE = GUARDED + 8;
export const PASSED = SIDE_BY_SIDE + 8;
export const PASSED_BLOCKED = PASSED + 8;
export const PASSED_SAFE_STEP = PASSED_BLOCKED + 8;
export const PASSED_SAFE_PATH = PASSED_SAFE_STEP + 8;
export const PASSED_GUARDED_STEP = PASSED_SAFE_PATH + 8;
export const PASSED_OWN_KING_DISTANCE = PASSED_GUARDED_STEP + 8;
export const PASSED_OTHER_KING_DISTANCE = PASSED_OWN_KING_DISTANCE + 8;
export const PASSED_UNSTOPPABLE = PASSED_OTHER_KING_DISTANCE + 8;

// By 8 * the file (the king's, the outer or the inner one) + the rank of its nearest pawn, or 0.
export const SHELTER = PASSED_UNSTOPPABLE + 1;
export const STORM = SHELTER + 3 * 8;
/** By rank, for a storming pawn that has run into a sheltering one. */
export const STORM_BLOCKED = STORM + 3 * 8;

/** The first THREATS are for the side that has just moved, and the rest for the side to move. */
export const THREAT = STORM_BLOCKED + 8;
export const PAWN_ON_MINOR = 0;
export const PAWN_ON_MAJOR = 1;
export const MINOR_ON_MINOR = 2;
export const MINOR_ON_MAJOR = 3;
export const ROOK_ON_QUEEN = 4;
export const ON_LOOSE_PAWN = 5;
export const ON_LOOSE_PIECE = 6;
export const BY_PAWN_PUSH = 7;
export const ON_SQUARES = 8;
export const THREATS = 9;

/**
 * Attackers are stronger together, so each size of attack has its own set of ASSAULTS terms. The
 * sizes are 0 to 3 pieces that attack squares beside the king, and the same again for a side that
 * has a queen.
 */
export const ASSAULT = THREAT + 2 * THREATS;
export const ATTACKING = 0;
export const ON_KING_SQUARES = 1;
export const ON_WEAK_SQUARES = 2;
export const RISKY_CHECKS = 3;
/** By type - KNIGHT. */
export const SAFE_CHECK = 4;
export const ASSAULTS = 8;

export const TERM_COUNT = ASSAULT + 8 * ASSAULTS;
