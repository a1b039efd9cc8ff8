// A copy of a file without its bad records. The others keep their bytes.
import { Deflate } from "pako";
import type { FileCopier } from "../../datasets/stage.ts";
import { startsWith } from "../../formats/bytes.ts";
import { HEADING_LIMITS, headingLength } from "../../formats/csv/heading.ts";
import { WINDOW_BITS } from "../../formats/streams/inflater.ts";
import { ByteReader, type CompressionType } from "../../formats/streams/reader.ts";
import type { ByteSource } from "../../formats/streams/source.ts";
import { UTF8_MARK } from "../../formats/text/contents.ts";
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

function* copyWithout(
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

/** The lines that a reader fails on though no row is at fault: a table's heading, and one after a byte-order mark. */
function headingLines(reader: ByteReader, spans: Iterable<Span>, isTable: boolean): Set<number | null> {
  reader.has(HEADING_LIMITS.bytes);
  const head = reader.bytes.subarray(0, HEADING_LIMITS.bytes);
  let left = Math.max(headingLength(head, isTable), Number(startsWith(head, UTF8_MARK)));
  const lines = new Set<number | null>();
  for (const [line, bytes] of left > 0 ? spans : []) {
    lines.add(line);
    left -= bytes.length;
    if (left <= 0) break;
  }
  return lines;
}

/** `holds` is `table` for a file that is known to be one, and `lines` for another text. */
export function copierOf(
  source: ByteSource,
  compression: CompressionType,
  spans: (reader: ByteReader) => Iterable<Span>,
  holds: "records" | "lines" | "table",
): FileCopier {
  const open = () => new ByteReader(source, compression);
  let heading: Set<number | null> | undefined;
  return {
    copy: (isBad) => copyWithout(spans(open()), isBad, compression),
    isHeading(record) {
      if (holds === "records" || record >= HEADING_LIMITS.lines) return false;
      heading ??= headingLines(open(), spans(open()), holds === "table");
      return heading.has(record);
    },
  };
}
