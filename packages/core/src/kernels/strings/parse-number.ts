import { type Exact, exactOf, ratioOf } from "./exact-float.ts";

const DECIMAL = /^(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;
const HEX = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?$/i;
/** Hex digits that matter to a float64, with some to spare. */
const MOST_HEX_DIGITS = 20;

/** Null unless `text` is a whole number in decimal. */
export function parseInteger(text: string): bigint | null {
  return /^[+-]?\d+$/.test(text) ? BigInt(text) : null;
}

/** `exact` gives the number that `nearest` was rounded from, and is called only if that makes a difference. */
function toFloat32(nearest: number, exact: () => Exact): number {
  const rounded = Math.fround(nearest);
  const other = 2 * nearest - rounded;
  // Rounding twice goes wrong only where the first rounding lands midway between two float32s.
  if (rounded === nearest || !Number.isFinite(rounded) || Math.fround(other) !== other) return rounded;
  const [[top, bottom], [midTop, midBottom]] = [ratioOf(exact()), ratioOf(exactOf(nearest))];
  const excess = top * midBottom - midTop * bottom;
  if (excess === 0n) return rounded;
  return excess > 0n ? Math.max(rounded, other) : Math.min(rounded, other);
}

function parseHex([, whole, fraction = "", power = "0"]: RegExpExecArray, single: boolean): number {
  const all = (whole + fraction).replace(/^0+/, "");
  if (all === "") return 0;
  const kept = all.slice(0, MOST_HEX_DIGITS);
  // A last bit stands for all the digits that are dropped, which can only break a tie.
  const digits = BigInt(`0x${kept}`) | BigInt(/[^0]/.test(all.slice(kept.length)));
  const twos = Number(power) + 4 * (all.length - kept.length - fraction.length);
  const half = Math.max(-1000, Math.min(1000, Math.trunc(twos / 2)));
  const nearest = Number(digits) * 2 ** half * 2 ** (twos - half);
  return single ? toFloat32(nearest, () => ({ digits, twos, tens: 0 })) : nearest;
}

function parseMagnitude(text: string, single: boolean): number | null {
  const decimal = DECIMAL.exec(text);
  if (decimal !== null) {
    const [, whole, fraction = "", power = "0"] = decimal;
    const exact = (): Exact => ({ digits: BigInt(whole + fraction), twos: 0, tens: Number(power) - fraction.length });
    return single ? toFloat32(Number(text), exact) : Number(text);
  }
  const hex = HEX.exec(text);
  if (hex !== null) return parseHex(hex, single);
  if (/^inf(inity)?$/i.test(text)) return Number.POSITIVE_INFINITY;
  return /^nan(\(\w*\))?$/i.test(text) ? Number.NaN : null;
}

/** Reads what C's `strtod` reads, or gives null. With `single`, it gives the nearest float32. */
export function parseFloating(text: string, single: boolean): number | null {
  const magnitude = parseMagnitude(/^[+-]/.test(text) ? text.slice(1) : text, single);
  return magnitude !== null && text.startsWith("-") ? -magnitude : magnitude;
}
