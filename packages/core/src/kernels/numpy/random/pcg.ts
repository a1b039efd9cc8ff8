// PCG64 (XSL RR 128/64), from O'Neill, "PCG: A Family of Simple Fast Space-Efficient Statistically Good Algorithms for
// Random Number Generation" (2014). It computes in 32-bit words, since bigints of 128 bits are twenty times slower.

const [M0, M1, M2, M3] = [0x9fccf645, 0x4385df64, 0x1fc65da4, 0x2360ed05];
const WORD = 2 ** 32;

export const lowProduct = (a: number, b: number): number => Math.imul(a, b) >>> 0;
/** The rounded product is within 2^11 of the true one, which the low word puts right. */
export const highProduct = (a: number, b: number): number => Math.floor((a * b - lowProduct(a, b)) / WORD + 0.5);

const [HAS_SPARE, SPARE] = [8, 9];

export class Pcg64 {
  /** The state and the increment, four words each from the lowest; whether a word is left over; and that word. */
  readonly #state: Uint32Array;
  /** The 64 bits of the last `advance`. */
  high = 0;
  low = 0;

  constructor(state: Uint32Array) {
    this.#state = state;
  }

  advance(): void {
    const state = this.#state;
    const [s0, s1, s2, s3] = [state[0], state[1], state[2], state[3]];
    const first = lowProduct(s0, M0) + state[4];
    const second = Math.floor(first / WORD) + highProduct(s0, M0) + lowProduct(s0, M1) + lowProduct(s1, M0) + state[5];
    const carried = Math.floor(second / WORD) + highProduct(s0, M1) + highProduct(s1, M0);
    const third = carried + lowProduct(s0, M2) + lowProduct(s1, M1) + lowProduct(s2, M0) + state[6];
    const above = Math.floor(third / WORD) + highProduct(s0, M2) + highProduct(s1, M1) + highProduct(s2, M0);
    state[0] = first;
    state[1] = second;
    state[2] = third;
    state[3] = above + Math.imul(s0, M3) + Math.imul(s1, M2) + Math.imul(s2, M1) + Math.imul(s3, M0) + state[7];
    const turn = state[3] >>> 26;
    const swap = turn >>> 5;
    const low = state[swap] ^ state[2 + swap];
    const high = state[1 - swap] ^ state[3 - swap];
    this.low = ((low >>> turn) | ((high << 1) << ~turn)) >>> 0;
    this.high = ((high >>> turn) | ((low << 1) << ~turn)) >>> 0;
  }

  word(): number {
    const state = this.#state;
    state[HAS_SPARE] ^= 1;
    if (state[HAS_SPARE] === 0) return state[SPARE];
    this.advance();
    state[SPARE] = this.high;
    return this.low;
  }

  /** From 0 up to 1, with 53 random bits. */
  double(): number {
    this.advance();
    return (this.high * 2 ** 21 + (this.low >>> 11)) * 2 ** -53;
  }
}
