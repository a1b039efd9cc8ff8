// The integer DCT of Loeffler, Ligtenberg and Moschytz, with the precision that libjpeg gives it.

const BITS = 13;
/** Kept between the two passes. */
const SPARE_BITS = 2;

/** Transforms eight cells, `step` apart, and divides them by 2 ** `shift`. The constants are times 2 ** `BITS`. */
function transformLine(block: Int32Array, at: number, step: number, shift: number): void {
  const half = 1 << (shift - 1);
  const s0 = block[at] + block[at + 7 * step];
  const s1 = block[at + step] + block[at + 6 * step];
  const s2 = block[at + 2 * step] + block[at + 5 * step];
  const s3 = block[at + 3 * step] + block[at + 4 * step];
  const d0 = block[at] - block[at + 7 * step];
  const d1 = block[at + step] - block[at + 6 * step];
  const d2 = block[at + 2 * step] - block[at + 5 * step];
  const d3 = block[at + 3 * step] - block[at + 4 * step];

  block[at] = (((s0 + s3 + s1 + s2) << BITS) + half) >> shift;
  block[at + 4 * step] = (((s0 + s3 - s1 - s2) << BITS) + half) >> shift;
  const even = (s0 - s3 + s1 - s2) * 4433 + half;
  block[at + 2 * step] = (even + (s0 - s3) * 6270) >> shift;
  block[at + 6 * step] = (even - (s1 - s2) * 15137) >> shift;

  const odd = (d0 + d1 + d2 + d3) * 9633 + half;
  const outer = (d0 + d3) * 7373;
  const inner = (d1 + d2) * 20995;
  const first = odd - (d0 + d2) * 3196;
  const second = odd - (d1 + d3) * 16069;
  block[at + step] = (d0 * 12299 - outer + first) >> shift;
  block[at + 3 * step] = (d1 * 25172 - inner + second) >> shift;
  block[at + 5 * step] = (d2 * 16819 - inner + first) >> shift;
  block[at + 7 * step] = (d3 * 2446 - outer + second) >> shift;
}

/** Replaces a block of 8 × 8 levels by 8 times its coefficients. */
export function transformBlock(block: Int32Array): void {
  for (let row = 0; row < 8; row++) transformLine(block, 8 * row, 1, BITS - SPARE_BITS);
  for (let column = 0; column < 8; column++) transformLine(block, column, 8, BITS + SPARE_BITS);
}
