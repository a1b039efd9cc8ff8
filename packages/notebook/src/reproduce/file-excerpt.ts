// For a file that cannot be read: the smallest file with the same fault.
import {
  ByteReader,
  type ByteSource,
  type CompressionType,
  type FilePlace,
  findLineEnd,
  openNamed,
  RecordCursor,
} from "@rowsplit/core/internal";

const LONGEST_EXCERPT = 500_000;
const HEAD_BYTES = 256;

export interface Excerpt {
  readonly bytes: Uint8Array;
  /** Whether the bytes are as the file has them, and not unpacked. */
  readonly isRaw: boolean;
  readonly holds: string;
}

type Span = [start: number, end: number];

/** From the record before the damaged one up to the next after it. */
function recordSpans(reader: ByteReader, isPacked: boolean, record: number): Span[] {
  const cursor = new RecordCursor(reader, isPacked);
  let start = 0;
  for (let entry = cursor.next(); entry !== null; entry = cursor.next()) {
    if (entry.index === record - 1) start = entry.offset;
    if (entry.index > record) return [[start, entry.offset]];
  }
  return [[start, Infinity]];
}

function lineSpans(reader: ByteReader, line: number, hasHeader: boolean): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at <= line; at++) {
    const [start, end] = [reader.offset, findLineEnd(reader)];
    reader.at = end === -1 ? reader.bytes.length : end + 1;
    if (at >= line - 1 || (at === 0 && hasHeader)) spans.push([start, reader.offset]);
  }
  return spans;
}

function bytesIn(source: ByteSource, compression: CompressionType, spans: readonly Span[]): Uint8Array {
  const [reader, bytes] = [new ByteReader(source, compression), [] as number[]];
  for (const [start, end] of spans) {
    while (reader.offset < start && reader.has(1)) reader.at += Math.min(reader.available, start - reader.offset);
    while (reader.offset < end && bytes.length < LONGEST_EXCERPT && reader.has(1))
      bytes.push(reader.bytes[reader.at++]);
  }
  return Uint8Array.from(bytes);
}

/** The likeliest first. A file of the wrong kind or compression gives itself away by its first bytes. */
export function excerptsOf(
  { file, record, unit }: FilePlace,
  compression: CompressionType,
  hasHeader: boolean,
): Excerpt[] {
  const source = openNamed(file);
  const head = { bytes: bytesIn(source, "", [[0, HEAD_BYTES]]), isRaw: true, holds: "its first bytes" };
  if (record === undefined) return [head];
  const reader = new ByteReader(source, compression);
  const spans =
    unit === "line" ? lineSpans(reader, record, hasHeader) : recordSpans(reader, compression !== "", record);
  const holds = `that ${unit}${record > Number(hasHeader) ? " and the one before" : ""}${hasHeader ? ", under the header" : ""}`;
  const excerpt = { bytes: bytesIn(source, compression, spans), isRaw: false, holds };
  return record === 0 ? [head, excerpt] : [excerpt];
}
