import { textOrNull } from "../../../kernels/strings/decode-text.ts";
import { startsWith } from "../../bytes.ts";
import type { ImageType } from "../../image.ts";
import { outlineOf } from "../../jpeg/header.ts";
import { recogniseTensor, type TensorHeader } from "../../protobuf/tensor-proto.ts";
import { DELIMITED, FieldCursor } from "../../protobuf/wire.ts";
import { imageFormatOf } from "../../recognise-image.ts";
import { readEvent } from "../../tensorboard/event.ts";
import type { BytesForm, ContentKind } from "./types.ts";

export const TEXT_BYTES_SHOWN = 80;
/** The first bytes of a tensor, a BMP, a GIF, a WAV, a PNG and a JPEG. */
const STARTS = new Uint8Array(256);
for (const byte of [0x08, 0x42, 0x47, 0x52, 0x89, 0xff]) STARTS[byte] = 1;

export const isImageForm = (form: string): form is ImageType => ["jpeg", "png", "gif", "bmp"].includes(form);

/** Whether a value that begins with this byte is worth showing to `recognise`. */
export const mayBeRecognised = (byte: number): boolean => STARTS[byte] === 1;

export interface Recognised {
  readonly form: BytesForm;
  /** What it decodes to. Absent for a sound, and for an image whose header is cut short. */
  readonly header?: TensorHeader;
}

/** By colour type. A palette decodes to RGB. */
const PNG_CHANNELS = [1, 0, 3, 3, 2, 0, 4];

function channelsOf(type: ImageType, bytes: Uint8Array): number {
  if (type === "jpeg") return Math.min(3, outlineOf(bytes, 1).frame?.blocksDown.length ?? 3);
  if (type === "png") return PNG_CHANNELS[bytes[25]] ?? 0;
  return type === "bmp" ? bytes[28] >> 3 : 3;
}

export function recognise(bytes: Uint8Array): Recognised | null {
  const tensor = recogniseTensor(bytes);
  if (tensor !== null) return { form: "tensor", header: tensor };
  if (startsWith(bytes, "RIFF") && startsWith(bytes, "WAVE", 8)) return { form: "wav" };
  const format = imageFormatOf(bytes);
  // Text can start with "GIF8".
  if (format === undefined || (format.type === "gif" && isText(bytes, 0, bytes.length))) return null;
  const [form, size] = [format.type, format.sizeOf(bytes)];
  if (size === null) return { form };
  const dtype = form === "png" && bytes[24] === 16 ? "uint16" : "uint8";
  return { form, header: { dtype, dims: [size.height, size.width, channelsOf(form, bytes)] } };
}

export function isControl(byte: number): boolean {
  return byte < 0x20 && byte !== 9 && byte !== 10 && byte !== 13;
}

/** Where the part of a value that is shown as text ends, between characters. */
export function textEnd(bytes: Uint8Array, start: number, end: number): number {
  let stop = Math.min(end, start + TEXT_BYTES_SHOWN);
  while (stop < end && stop > start + TEXT_BYTES_SHOWN - 3 && (bytes[stop] & 0xc0) === 0x80) stop--;
  return stop;
}

/** Judges by the start alone. */
export function isText(bytes: Uint8Array, start: number, end: number): boolean {
  const stop = textEnd(bytes, start, end);
  let bits = 0;
  for (let at = start; at < stop; at++) {
    if (isControl(bytes[at])) return false;
    bits |= bytes[at];
  }
  return bits < 0x80 || textOrNull(bytes.subarray(start, stop)) !== null;
}

const fields = new FieldCursor();

export function isMessage(bytes: Uint8Array): boolean {
  let delimited = false;
  for (fields.open(bytes, 0, bytes.length); fields.next(); ) delimited ||= fields.wireType === DELIMITED;
  // Short text often parses as fields by chance. A message's tags and lengths are mostly control characters.
  return !fields.damaged && (bytes.some(isControl) || (delimited && bytes[0] === 10));
}

/** For a record that is neither `Example` nor `SequenceExample`. */
export function otherKind(bytes: Uint8Array): ContentKind {
  if (!isMessage(bytes)) return "bytes";
  if (recogniseTensor(bytes) !== null) return "tensor";
  return readEvent(bytes) === null ? "protobuf" : "event";
}
