import { countVarints, DELIMITED, FieldCursor, readVarints } from "../../examples/wire.ts";
import { startsWith } from "../bytes/source.ts";
import type { ContentKind, RecognisedType } from "./types.ts";

/** By their number in TensorFlow's `DataType`. */
const DTYPE_NAMES =
  "- float32 float64 int32 uint8 int16 int8 string complex64 int64 bool qint8 quint8 qint32 bfloat16 qint16 quint16 uint16 complex128 float16 resource variant uint32 uint64".split(
    " ",
  );
const LAST_TENSOR_FIELD = 18;

function dimsOf(bytes: Uint8Array, start: number, end: number): number[] | null {
  const dims: number[] = [];
  const words = new Int32Array(2);
  const dim = new FieldCursor().open(bytes, start, end);
  while (dim.next()) {
    const empty = dim.start === dim.end;
    if (!dim.is(2) || !(empty || (bytes[dim.start] === 8 && countVarints(bytes, dim.start + 1, dim.end) === 1)))
      return null;
    if (!empty) readVarints(bytes, dim.start + 1, dim.end, words, 0);
    dims.push(empty ? 0 : words[1] * 2 ** 32 + (words[0] >>> 0));
  }
  return dim.damaged ? null : dims;
}

/** The dtype and shape, if the bytes are laid out as `serializeTensor` writes them. */
export function tensorHeader(bytes: Uint8Array): { dtype: string; dims: number[] } | null {
  if (bytes[0] !== 8 || bytes[1] === 0 || bytes[1] >= DTYPE_NAMES.length) return null;
  const field = new FieldCursor().open(bytes, 2, bytes.length);
  const dims = field.next() && field.is(2) ? dimsOf(bytes, field.start, field.end) : null;
  while (field.next()) if (field.number < 3 || field.number > LAST_TENSOR_FIELD) return null;
  return dims === null || field.damaged ? null : { dtype: DTYPE_NAMES[bytes[1]], dims };
}

/** Whether a value that begins with this byte is worth showing to `recognise`. */
export function mayBeRecognised(byte: number): boolean {
  return byte === 0xff || byte === 0x89 || byte === 8;
}

export function recognise(bytes: Uint8Array): RecognisedType | null {
  if (startsWith(bytes, "\xff\xd8\xff")) return "jpeg";
  if (startsWith(bytes, "\x89PNG\r\n\x1a\n")) return "png";
  return tensorHeader(bytes) === null ? null : "tensor";
}

export function isControl(byte: number): boolean {
  return byte < 0x20 && byte !== 9 && byte !== 10 && byte !== 13;
}

const fields = new FieldCursor();

/** For a record that is neither `Example` nor `SequenceExample`. */
export function otherKind(bytes: Uint8Array): ContentKind {
  let delimited = false;
  for (fields.open(bytes, 0, bytes.length); fields.next(); ) delimited ||= fields.wireType === DELIMITED;
  if (fields.damaged) return "bytes";
  // Short text often parses as fields by chance. A message's tags and lengths are mostly control characters.
  return bytes.some(isControl) || (delimited && bytes[0] === 10) ? "protobuf" : "bytes";
}
