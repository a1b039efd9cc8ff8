import { listText } from "../../../errors/words.ts";
import { textOrNull } from "../../../kernels/strings/decode-text.ts";
import { shortestFloat } from "../../../values/to-list.ts";
import { MAX_KEY_BYTES, MAX_KEYS } from "../../limits.ts";
import { RecordScanner, readByteViews, readFloats, readInt64s, readKey, type StoredList } from "../../protobuf/scan.ts";
import { recogniseTensor } from "../../protobuf/tensor-proto.ts";
import { isControl, otherKind, recognise } from "./recognise.ts";
import type { ContentKind, ListPreview, ValuePreview } from "./types.ts";

const VALUES_SHOWN = 8;
const TEXT_BYTES_SHOWN = 80;
const HEX_BYTES_SHOWN = 16;

function textStart(bytes: Uint8Array): string | null {
  let end = Math.min(bytes.length, TEXT_BYTES_SHOWN);
  // Cut between characters.
  while (end > TEXT_BYTES_SHOWN - 3 && (bytes[end] & 0xc0) === 0x80) end--;
  return bytes.subarray(0, end).some(isControl) ? null : textOrNull(bytes.subarray(0, end));
}

export function previewBytes(bytes: Uint8Array): ValuePreview {
  const size = bytes.length;
  const tensor = recogniseTensor(bytes);
  if (tensor !== null) return { type: "tensor", text: `${tensor.dtype} ${listText(tensor.dims)}`, size };
  const picture = recognise(bytes);
  if (picture !== null) return { type: picture, text: "", size };
  const text = textStart(bytes);
  if (text !== null) return { type: "text", text, size, cut: size > TEXT_BYTES_SHOWN };
  const hex = Array.from(bytes.subarray(0, HEX_BYTES_SHOWN), (byte) => byte.toString(16).padStart(2, "0"));
  return { type: "binary", text: hex.join(" "), size, cut: size > HEX_BYTES_SHOWN };
}

function previewValues(bytes: Uint8Array, list: StoredList): ValuePreview[] {
  const number = (text: string): ValuePreview => ({ type: "number", text });
  switch (list.kind) {
    case "int64":
      return Array.from(readInt64s(bytes, list).subarray(0, VALUES_SHOWN), (value) => number(String(value)));
    case "float":
      return Array.from(readFloats(bytes, list).subarray(0, VALUES_SHOWN), (value) =>
        number(Object.is(value, -0) ? "-0" : String(shortestFloat(value, "float32"))),
      );
    case "bytes":
      return readByteViews(bytes, list, VALUES_SHOWN).map(previewBytes);
    case "none":
      return [];
  }
}

export function previewList(bytes: Uint8Array, list: StoredList): ListPreview {
  return { kind: list.kind, count: list.count, values: previewValues(bytes, list) };
}

/** For a feature list, the preview is of its first step. */
export interface FeaturePreview extends ListPreview {
  readonly key: string;
  readonly steps: number | null;
}

const scanner = new RecordScanner();

/** One row of a record list. A record of another type has no features: show it with `previewBytes`. */
export function previewRecord(bytes: Uint8Array): { kind: ContentKind; features: FeaturePreview[] } {
  const features = new Map<string, FeaturePreview>();
  const kind = scanner.scan(bytes, (feature) => {
    if (feature.step > 0 || features.size === MAX_KEYS || feature.keyEnd - feature.keyStart > MAX_KEY_BYTES) return;
    const key = readKey(bytes, feature);
    const steps = feature.inFeatureList ? feature.steps : null;
    features.set(`${feature.inFeatureList} ${key}`, { key, steps, ...previewList(bytes, feature) });
  });
  if (kind === "other") return { kind: otherKind(bytes), features: [] };
  return { kind: bytes.length === 0 ? "empty" : kind, features: [...features.values()] };
}
