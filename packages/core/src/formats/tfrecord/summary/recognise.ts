import { SIGNATURE as JPEG_SIGNATURE, jpeg } from "../../jpeg/header.ts";
import { SIGNATURE as PNG_SIGNATURE, png } from "../../png/header.ts";
import { recogniseTensor, TENSOR_START } from "../../protobuf/tensor-proto.ts";
import { DELIMITED, FieldCursor } from "../../protobuf/wire.ts";
import type { ContentKind, RecognisedType } from "./types.ts";

/** Whether a value that begins with this byte is worth showing to `recognise`. */
export function mayBeRecognised(byte: number): boolean {
  return byte === JPEG_SIGNATURE.charCodeAt(0) || byte === PNG_SIGNATURE.charCodeAt(0) || byte === TENSOR_START;
}

export function recognise(bytes: Uint8Array): RecognisedType | null {
  if (jpeg.recognises(bytes)) return "jpeg";
  if (png.recognises(bytes)) return "png";
  return recogniseTensor(bytes) === null ? null : "tensor";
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
