/** A finite number of at least 0, exactly: `digits` times 2 to the `twos` times 10 to the `tens`. */
export interface Exact {
  readonly digits: bigint;
  readonly twos: number;
  readonly tens: number;
}

const view = new DataView(new ArrayBuffer(8));

/** Expects a finite number, and drops its sign. */
export function exactOf(value: number): Exact {
  view.setFloat64(0, Math.abs(value));
  const bits = view.getBigUint64(0);
  const exponent = Number(bits >> 52n);
  const fraction = BigInt.asUintN(52, bits);
  return { digits: exponent === 0 ? fraction : fraction | (1n << 52n), twos: Math.max(exponent, 1) - 1075, tens: 0 };
}

/** Its numerator and denominator. */
export function ratioOf({ digits, twos, tens }: Exact): [bigint, bigint] {
  const scale = (sign: number): bigint => (10n ** BigInt(Math.max(0, sign * tens))) << BigInt(Math.max(0, sign * twos));
  return [digits * scale(1), scale(-1)];
}

/** The nearest whole number, and on a tie the even one. JavaScript's `toFixed` rounds ties up, unlike C's `printf`. */
export function roundedToEven(exact: Exact): bigint {
  const [top, bottom] = ratioOf(exact);
  const whole = top / bottom;
  const twiceRest = 2n * (top % bottom);
  return twiceRest > bottom || (twiceRest === bottom && whole % 2n === 1n) ? whole + 1n : whole;
}
