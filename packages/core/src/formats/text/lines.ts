import { checkSize } from "../../errors/limits.ts";
import { ByteStringsBuilder } from "../../kernels/buffers/byte-strings.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { MAX_RECORD_BYTES } from "../limits.ts";
import type { ByteReader } from "../streams/reader.ts";

export const LF = 10;
export const CR = 13;

/** Where the line ends in `reader.bytes`, once all of it is there; -1 if the data ends first. */
export function findLineEnd(reader: ByteReader): number {
  for (;;) {
    const end = reader.bytes.indexOf(LF, reader.at);
    if (end !== -1) return end;
    const searched = checkSize(reader.available, "bytes in one line", MAX_RECORD_BYTES);
    reader.has(Math.min(2 * searched, MAX_RECORD_BYTES) + 1);
    if (reader.available === searched) return -1;
  }
}

/** TensorFlow drops a carriage return wherever it stands in a line. */
export function withoutReturns(line: Uint8Array): Uint8Array {
  return line.includes(CR) ? line.filter((byte) => byte !== CR) : line;
}

/** Shows `visit` each line, without its LF, CRLF or CR. */
function forEachLine(bytes: Uint8Array, visit: (start: number, end: number) => void): void {
  let start = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== LF && bytes[at] !== CR) continue;
    visit(start, at);
    // Windows programs that translate a CRLF once more write CR CR LF.
    if (bytes[at] === CR && bytes[at + 1] === CR && bytes[at + 2] === LF) at++;
    if (bytes[at] === CR && bytes[at + 1] === LF) at++;
    start = at + 1;
  }
  if (start < bytes.length) visit(start, bytes.length);
}

export function tensorOfLines(bytes: Uint8Array): Tensor {
  const lines = new ByteStringsBuilder();
  forEachLine(bytes, (start, end) => {
    lines.append(bytes, start, end);
    lines.end();
  });
  return makeTensor("string", [lines.length], lines.finish());
}
