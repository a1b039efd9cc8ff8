/** The shares of red, green and blue, out of 2 ** 15. */
const [RED, GREEN, BLUE] = [9797, 19234, 3737];
const HALF = 2 ** 14;

/** libpng keeps five decimals of a gamma. */
const inverse = (gamma: number): number => Math.round(100_000 / gamma) / 100_000;

/** Raises a level from 0 to `white` to a power, without its `coarse` lowest bits. */
function curve(white: number, exponent: number, coarse: number): (level: number) => number {
  const last = white >> coarse;
  const table = Uint16Array.from({ length: last + 1 }, (_, level) => Math.round(white * (level / last) ** exponent));
  return (level) => table[level >> coarse];
}

/**
 * How libpng, and so TensorFlow, turns a colour grey: in linear light if the file states its gamma.
 * `isNarrowed` says that 16 bits are going to be cut to 8, for which it uses smaller tables.
 */
export function greyMixer(white: number, gamma: number, isNarrowed: boolean) {
  const mix = (red: number, green: number, blue: number, rounding: number) =>
    (RED * red + GREEN * green + BLUE * blue + rounding) >>> 15;
  if (Math.abs(gamma - 1) <= 0.05) {
    return (red: number, green: number, blue: number) => mix(red, green, blue, white === 255 ? 0 : HALF);
  }
  const coarse = isNarrowed ? 5 : 0;
  const [linear, stored] = [inverse(gamma), inverse(inverse(gamma))].map((power) => curve(white, power, coarse));
  return (red: number, green: number, blue: number) => {
    if (red !== green || red !== blue) return stored(mix(linear(red), linear(green), linear(blue), HALF));
    // A pixel that is grey already goes to the 8-bit level nearest to the start of its step in the table.
    return isNarrowed ? 257 * Math.round((255 * ((red >> coarse) - 0.5)) / (white >> coarse)) : red;
  };
}
