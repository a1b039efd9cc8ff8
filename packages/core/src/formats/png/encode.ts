// Makes libpng's choices, so that the file is the one that TensorFlow writes.
import { deflate, Z_DEFAULT_STRATEGY, Z_FILTERED } from "pako";
import { joined, latin1, viewOf } from "../bytes.ts";
import type { Pixels } from "../image.ts";
import { chunk } from "./chunks.ts";
import { addPrediction } from "./filters.ts";
import { SIGNATURE } from "./header.ts";

const CHUNK_BYTES = 8192;
/** By the number of channels. */
const COLOUR_TYPES = [0, 0, 4, 2, 6];

function bigEndian(values: Uint8Array | Uint16Array): Uint8Array {
  if (values instanceof Uint8Array) return values;
  const view = new DataView(new ArrayBuffer(values.byteLength));
  for (let at = 0; at < values.length; at++) view.setUint16(2 * at, values[at]);
  return new Uint8Array(view.buffer);
}

/** Each row after the number of its filter, which is the one that leaves the smallest differences. */
function filtered(bytes: Uint8Array, height: number, step: number, filters: readonly number[]): Uint8Array {
  const rowBytes = bytes.length / height;
  const result = new Uint8Array(bytes.length + height);
  const trial = new Uint8Array(rowBytes);
  const signed = new Int8Array(trial.buffer);
  let above: Uint8Array = new Uint8Array(rowBytes);
  for (let y = 0; y < height; y++) {
    const row = bytes.subarray(y * rowBytes, (y + 1) * rowBytes);
    let least = Infinity;
    for (const filter of filters) {
      trial.set(row);
      addPrediction(trial, -1, filter, [above, row], step);
      let sum = 0;
      for (let at = 0; at < rowBytes; at++) sum += Math.abs(signed[at]);
      if (sum >= least) continue;
      least = sum;
      result[y * (rowBytes + 1)] = filter;
      result.set(trial, y * (rowBytes + 1) + 1);
    }
    above = row;
  }
  return result;
}

function packed(data: Uint8Array, level: number, isFiltered: boolean): Uint8Array {
  const bitsFor = (size: number) => Math.min(15, Math.max(8, Math.ceil(Math.log2(size))));
  const strategy = isFiltered ? Z_FILTERED : Z_DEFAULT_STRATEGY;
  const bytes = deflate(data, {
    level,
    strategy,
    memLevel: 9,
    windowBits: bitsFor(data.length + 262),
    legacyHash: true,
  });
  // The header then claims the smallest window that holds the data.
  bytes[0] = ((bitsFor(data.length) - 8) << 4) | 8;
  bytes[1] &= 0xe0;
  bytes[1] += 31 - ((bytes[0] * 256 + bytes[1]) % 31);
  return bytes;
}

function usefulFilters({ height, width }: Pixels): number[] {
  const isUseful = [true, width > 1, height > 1, width > 1 && height > 1, width > 1 && height > 1];
  return isUseful.flatMap((is, filter) => (is ? filter : []));
}

/** `level` is zlib's: 0 to 9, or -1 for its default. Each of `filters` is tried on every row. */
export function writePng(pixels: Pixels, level: number, filters = usefulFilters(pixels)): Uint8Array {
  const { height, width, channels, values } = pixels;
  const header = Uint8Array.of(...new Uint8Array(8), 8 * values.BYTES_PER_ELEMENT, COLOUR_TYPES[channels], 0, 0, 0);
  viewOf(header).setUint32(0, width);
  viewOf(header).setUint32(4, height);
  const rows = filtered(bigEndian(values), height, channels * values.BYTES_PER_ELEMENT, filters);
  const data = packed(rows, level, filters.length > 1);
  const parts = [latin1(SIGNATURE), chunk("IHDR", header)];
  for (let at = 0; at < data.length; at += CHUNK_BYTES) parts.push(chunk("IDAT", data.subarray(at, at + CHUNK_BYTES)));
  return joined([...parts, chunk("IEND", new Uint8Array(0))]);
}
