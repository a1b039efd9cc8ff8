// The 64-bit arithmetic that the hashes share. A bigint grows past 64 bits until it is cut.

export const cut = (x: bigint): bigint => BigInt.asUintN(64, x);

/** Folds the high bits into the low ones. */
export const stir = (x: bigint): bigint => cut(x) ^ (cut(x) >> 47n);
