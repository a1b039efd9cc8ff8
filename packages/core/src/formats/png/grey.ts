/** The shares of red, green and blue, out of 2 ** 15. */
const [RED, GREEN, BLUE] = [9797, 19234, 3737];
const HALF = 2 ** 14;

/** Raises each level from 0 to `white` to a power. */
function curve(white: number, exponent: number): Uint16Array {
  return Uint16Array.from({ length: white + 1 }, (_, level) => Math.round(white * (level / white) ** exponent));
}

/** How libpng, and so TensorFlow, turns a colour grey: in linear light if the file states its gamma. */
export function greyMixer(white: number, gamma: number): (red: number, green: number, blue: number) => number {
  if (Math.abs(gamma - 1) <= 0.05) {
    const rounding = white === 255 ? 0 : HALF;
    return (red, green, blue) => (RED * red + GREEN * green + BLUE * blue + rounding) >>> 15;
  }
  const [linear, stored] = [curve(white, 1 / gamma), curve(white, gamma)];
  return (red, green, blue) =>
    red === green && red === blue
      ? red
      : stored[(RED * linear[red] + GREEN * linear[green] + BLUE * linear[blue] + HALF) >>> 15];
}
