import { encodingOf, lossyText } from "../../kernels/decode-text.ts";
import { ByteReader, type CompressionType } from "./bytes/reader.ts";
import { type ByteSource, startsWith } from "./bytes/source.ts";
import { HEADER_BYTES, isHeader } from "./tfrecord/frame.ts";

const PROBE_BYTES = 4096;
const ZLIB_STARTS = ["\x78\x01", "\x78\x9c", "\x78\xda"];
const OTHER_FORMATS: Readonly<Record<string, string>> = {
  "PK\x03\x04": "a zip archive",
  PAR1: "a Parquet file",
  ARROW1: "an Arrow file",
  "Obj\x01": "an Avro file",
  "\x89HDF": "an HDF5 file",
  "\x93NUMPY": "a NumPy array",
  "\x89PNG": "a PNG picture",
  "\xff\xd8\xff": "a JPEG picture",
  "%PDF": "a PDF document",
  "\x28\xb5\x2f\xfd": "Zstandard data",
  "\xfd7zXZ": "xz data",
  BZh9: "bzip2 data",
  "\x1f\x8b": "gzip data",
  "version https://git-lfs": "a Git LFS pointer, which stands in for a file that was not downloaded",
};

const startsWithRecord = (head: Uint8Array): boolean => head.length >= HEADER_BYTES && isHeader(head, 0);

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

function isText(head: Uint8Array): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what text lacks.
  return !/[\0-\x06\x0e-\x19]/.test(lossyText(head, encodingOf(head)));
}

function otherFormat(head: Uint8Array): string | undefined {
  return Object.entries(OTHER_FORMATS).find(([magic]) => startsWith(head, magic))?.[1];
}

/** What a file that begins with `head` looks like, such as "a zip archive". */
export function resemblance(head: Uint8Array): string | undefined {
  return otherFormat(head) ?? (isText(head) ? "text" : undefined);
}

/** Which reader a file goes to. Whatever is not text goes to the record reader, which says what is wrong with it. */
export function detectFormat(source: ByteSource): "records" | "text" {
  const head = headOf(source, detectCompression(source));
  return head.length > 0 && !startsWithRecord(head) && resemblance(head) === "text" ? "text" : "records";
}
