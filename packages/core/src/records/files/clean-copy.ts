// A copy of a file without its bad records. The others keep their bytes.
import { Deflate } from "pako";
import { WINDOW_BITS } from "../../formats/streams/inflater.ts";
import type { CompressionType } from "../../formats/streams/reader.ts";
import { ByteStringsBuilder } from "../../kernels/buffers/byte-strings.ts";

/** Some bytes of a file, and the record that they are. One that is no record, such as a header, is always kept. */
export type Span = readonly [record: number | null, bytes: Uint8Array];

const PIECE_BYTES = 2 ** 20;

function* keptPieces(spans: Iterable<Span>, isBad: (record: number) => boolean): Iterable<Uint8Array> {
  let [piece, size] = [new ByteStringsBuilder(), 0];
  const finish = (): Uint8Array => {
    piece.end();
    return piece.finish().bytesAt(0);
  };
  for (const [record, bytes] of spans) {
    if (record === null || !isBad(record)) piece.append(bytes);
    // Bad records count too, so that a long run of them does not keep the caller waiting.
    size += bytes.length;
    if (size < PIECE_BYTES) continue;
    yield finish();
    [piece, size] = [new ByteStringsBuilder(), 0];
  }
  yield finish();
}

export function* copyWithout(
  spans: Iterable<Span>,
  isBad: (record: number) => boolean,
  compression: CompressionType,
): Iterable<Uint8Array> {
  if (compression === "") return yield* keptPieces(spans, isBad);
  const [packer, packed] = [new Deflate({ windowBits: WINDOW_BITS[compression] }), [] as Uint8Array[]];
  packer.onData = (chunk) => packed.push(chunk);
  for (const piece of keptPieces(spans, isBad)) {
    packer.push(piece, false);
    yield* packed.length > 0 ? packed.splice(0) : [new Uint8Array(0)];
  }
  packer.push(new Uint8Array(0), true);
  yield* packed;
}
