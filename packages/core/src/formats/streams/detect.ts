import { startsWith } from "../bytes.ts";
import { HEADER_BYTES, isHeader } from "../tfrecord/frame.ts";
import { ByteReader, type CompressionType } from "./reader.ts";
import type { ByteSource } from "./source.ts";

export const PROBE_BYTES = 4096;
const ZLIB_STARTS = ["\x78\x01", "\x78\x9c", "\x78\xda"];

export const startsWithRecord = (head: Uint8Array): boolean => head.length >= HEADER_BYTES && isHeader(head, 0);

/** The first few thousand unpacked bytes. */
export function headOf(source: ByteSource, compression: CompressionType): Uint8Array {
  const reader = new ByteReader(source, compression);
  reader.has(PROBE_BYTES);
  return reader.bytes.subarray(0, PROBE_BYTES);
}

/** Tells from the bytes, never the name. */
export function detectCompression(source: ByteSource): CompressionType {
  const head = headOf(source, "");
  // A record's length can begin with either format's magic number.
  if (startsWithRecord(head)) return "";
  if (startsWith(head, "\x1f\x8b")) return "GZIP";
  if (ZLIB_STARTS.some((start) => startsWith(head, start))) return "ZLIB";
  if ((head[0] & 0x8f) !== 8 || (head[0] * 256 + head[1]) % 31 !== 0) return "";
  // The other zlib headers are also ordinary text, such as "x^", so they have to prove themselves.
  const trial = new ByteReader(source, "ZLIB");
  trial.has(PROBE_BYTES);
  return trial.fault === null || startsWithRecord(trial.bytes) ? "ZLIB" : "";
}
