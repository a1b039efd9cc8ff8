import { Z_BUF_ERROR, Z_FINISH, Z_STREAM_END, ZStream, zlibInflate, zlibInflateInit2 } from "pako";
import type { ImageFile } from "../image.ts";
import type { PngParts } from "./chunks.ts";
import { addPrediction, FILTERS } from "./filters.ts";

/** The first column and row of each pass, and its steps across and down. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function passesOf({ width, height, samples, depth, isInterlaced }: PngParts) {
  return (isInterlaced ? ADAM7 : [[0, 0, 1, 1]]).flatMap(([left, top, across, down]) => {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    const rowBytes = Math.ceil((columns * samples * depth) / 8);
    return columns > 0 && rows > 0 ? { left, top, across, down, columns, rows, rowBytes } : [];
  });
}

/** Unpacks no more than the header calls for, however much there is. */
function inflated(file: ImageFile, input: Uint8Array<ArrayBuffer>, size: number): Uint8Array {
  const output = new Uint8Array(size);
  const stream = Object.assign(new ZStream(), { input, avail_in: input.length, output, avail_out: size });
  zlibInflateInit2(stream, 15);
  const status = zlibInflate(stream, Z_FINISH);
  if (status !== Z_STREAM_END && status !== Z_BUF_ERROR) throw file.damaged("its pixels do not unpack");
  if (stream.avail_out > 0) throw file.damaged("it holds fewer pixels than it declares");
  return output;
}

function sampleAt(row: Uint8Array, at: number, depth: number): number {
  if (depth === 16) return (row[2 * at] << 8) | row[2 * at + 1];
  const bit = at * depth;
  return (row[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

/** The samples as they are stored, one to a cell and in the order of the picture. */
export function samplesOf(file: ImageFile, parts: PngParts): Uint8Array | Uint16Array {
  const { width, height, samples, depth } = parts;
  const passes = passesOf(parts);
  const size = passes.reduce((total, { rows, rowBytes }) => total + rows * (1 + rowBytes), 0);
  const data = inflated(file, parts.packed, size);
  const values = new (depth === 16 ? Uint16Array : Uint8Array)(height * width * samples);
  const step = Math.ceil((samples * depth) / 8);
  let at = 0;
  for (const { left, top, across, down, columns, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = top; y < height; y += down, at += 1 + rowBytes) {
      if (data[at] >= FILTERS) throw file.damaged(`row ${y} has an unknown filter`);
      const row = data.subarray(at + 1, at + 1 + rowBytes);
      addPrediction(row, 1, data[at], [above, row], step);
      above = row;
      let to = (y * width + left) * samples;
      if (depth === 8 && across === 1) values.set(row, to);
      else {
        for (let from = 0; from < columns * samples; to += across * samples) {
          for (let sample = 0; sample < samples; sample++) values[to + sample] = sampleAt(row, from++, depth);
        }
      }
    }
  }
  return values;
}
