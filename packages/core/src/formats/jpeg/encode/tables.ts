// The tables of the JPEG standard (ITU-T T.81, annex K). Each pair has brightness first, then colour.

/** The cell of a block at each place of the zigzag order. */
export const ZIGZAG = Uint8Array.from({ length: 64 }, (_, cell) => cell).sort((a, b) => {
  const [first, second] = [a, b].map((cell) => (cell >> 3) + (cell & 7));
  return first - second || (first % 2 === 1 ? a - b : b - a);
});

const QUANTISATION = [
  [
    16, 11, 10, 16, 24, 40, 51, 61, 12, 12, 14, 19, 26, 58, 60, 55, 14, 13, 16, 24, 40, 57, 69, 56, 14, 17, 22, 29, 51,
    87, 80, 62, 18, 22, 37, 56, 68, 109, 103, 77, 24, 35, 55, 64, 81, 104, 113, 92, 49, 64, 78, 87, 103, 121, 120, 101,
    72, 92, 95, 98, 112, 100, 103, 99,
  ],
  [17, 18, 24, 47, 99, 99, 99, 99, 18, 21, 26, 66, 99, 99, 99, 99, 24, 26, 56, 99, 99, 99, 99, 99, 47, 66],
];

/** The divisors for a quality from 0 to 100, in zigzag order. */
export function divisorsFor(table: number, quality: number): Uint8Array {
  const percent = quality < 50 ? Math.floor(5000 / Math.max(1, quality)) : 200 - 2 * quality;
  return ZIGZAG.map((cell) => Math.max(1, Math.min(255, ((QUANTISATION[table][cell] ?? 99) * percent + 50) / 100)));
}

export interface HuffmanTable {
  /** How many codes there are of each length, from 1 to 16. */
  readonly counts: readonly number[];
  /** In the order of their codes. */
  readonly symbols: readonly number[];
}

const SIZES = Array.from({ length: 12 }, (_, size) => size);

/** After the common symbols come all the others, in order. */
function acTable(counts: number[], common: number[]): HuffmanTable {
  const all = Array.from({ length: 160 }, (_, at) => Math.floor(at / 10) * 16 + (at % 10) + 1);
  return { counts, symbols: [...new Set([...common, ...all])] };
}

/** By table number: DC for brightness and colour, then AC for each. */
export const STANDARD_TABLES: readonly HuffmanTable[] = [
  { counts: [0, 1, 5, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0], symbols: SIZES },
  { counts: [0, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0], symbols: SIZES },
  acTable(
    [0, 2, 1, 3, 3, 2, 4, 3, 5, 5, 4, 4, 0, 0, 1, 125],
    [
      0x01, 0x02, 0x03, 0x00, 0x04, 0x11, 0x05, 0x12, 0x21, 0x31, 0x41, 0x06, 0x13, 0x51, 0x61, 0x07, 0x22, 0x71, 0x14,
      0x32, 0x81, 0x91, 0xa1, 0x08, 0x23, 0x42, 0xb1, 0xc1, 0x15, 0x52, 0xd1, 0xf0, 0x24, 0x33, 0x62, 0x72, 0x82,
    ],
  ),
  acTable(
    [0, 2, 1, 2, 4, 4, 3, 4, 7, 5, 4, 4, 0, 1, 2, 119],
    [
      0x00, 0x01, 0x02, 0x03, 0x11, 0x04, 0x05, 0x21, 0x31, 0x06, 0x12, 0x41, 0x51, 0x07, 0x61, 0x71, 0x13, 0x22, 0x32,
      0x81, 0x08, 0x14, 0x42, 0x91, 0xa1, 0xb1, 0xc1, 0x09, 0x23, 0x33, 0x52, 0xf0, 0x15, 0x62, 0x72, 0xd1, 0x0a, 0x16,
      0x24, 0x34, 0xe1, 0x25, 0xf1,
    ],
  ),
];
