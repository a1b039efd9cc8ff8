import { listText } from "../../../errors/words.ts";
import { lossyText } from "../../../kernels/strings/decode-text.ts";
import { productOf } from "../../../values/tensor-shape.ts";
import { shortestFloat } from "../../../values/to-list.ts";
import { MAX_KEY_BYTES, MAX_KEYS } from "../../limits.ts";
import { RecordScanner, readByteViews, readFloats, readInt64s, readKey, type StoredList } from "../../protobuf/scan.ts";
import { stringsInTensor, type TensorHeader } from "../../protobuf/tensor-proto.ts";
import { firstValues } from "../../protobuf/tensor-values.ts";
import { isText, otherKind, recognise, TEXT_BYTES_SHOWN, textEnd } from "./recognise.ts";
import type { ContentKind, ListPreview, ValuePreview } from "./types.ts";

const VALUES_SHOWN = 8;
const ITEMS_SHOWN = 4;
const HEX_BYTES_SHOWN = 16;

/** A tensor's first numbers, or what its first strings hold. */
function tensorStart(bytes: Uint8Array, { dtype, dims }: TensorHeader, isNested: boolean): ValuePreview["start"] {
  const items = dtype === "string" && !isNested ? stringsInTensor(bytes).slice(0, ITEMS_SHOWN) : [];
  const numbers = firstValues(bytes, ITEMS_SHOWN).map((text): ValuePreview => ({ type: "number", text }));
  return { count: productOf(dims), values: [...numbers, ...items.map((item) => previewBytes(item, true))] };
}

export function previewBytes(bytes: Uint8Array, isNested = false): ValuePreview {
  const size = bytes.length;
  const { form, header } = recognise(bytes) ?? {};
  if (form === "tensor" && header) {
    const text = `${header.dtype} ${listText(header.dims)}`;
    return { type: form, text, size, start: tensorStart(bytes, header, isNested) };
  }
  if (form !== undefined && form !== "empty") return { type: form, text: "", size };
  if (isText(bytes, 0, size)) {
    const text = lossyText(bytes.subarray(0, textEnd(bytes, 0, size)));
    return { type: "text", text, size, cut: size > TEXT_BYTES_SHOWN };
  }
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
      return readByteViews(bytes, list, VALUES_SHOWN).map((value) => previewBytes(value));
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

/** The keys of a record that have `value` in a list of bytes. */
export function keysHolding(bytes: Uint8Array, value: Uint8Array): string[] {
  const isValue = (view: Uint8Array) => view.length === value.length && view.every((byte, at) => byte === value[at]);
  const keys = new Set<string>();
  scanner.scan(bytes, (feature) => {
    if (feature.kind === "bytes" && readByteViews(bytes, feature).some(isValue)) keys.add(readKey(bytes, feature));
  });
  return [...keys];
}
