// The tensors that one record's features stand for, to show them as what they are.
import type { DType } from "../../../dtypes/dtype.ts";
import { numbersFromBytes } from "../../../kernels/buffers/raw-bytes.ts";
import type { TypedArray } from "../../../kernels/buffers/storage.ts";
import { productOf } from "../../../values/tensor-shape.ts";
import { RecordScanner, readByteViews, readFloats, readInt64s, readKey, type StoredList } from "../../protobuf/scan.ts";
import { readTensorProto, recogniseTensor, WIRE_DTYPES } from "../../protobuf/tensor-proto.ts";
import { valuesOf } from "../../protobuf/tensor-values.ts";
import { mergeSummaries } from "../summary/merge.ts";
import { RecordTally } from "../summary/record-tally.ts";
import { suggestSpec } from "./suggest.ts";
import type { DecodeStep, SuggestedSpec } from "./types.ts";

/** For all the arrays of one record together. */
const MOST_VALUES = 2 ** 24;
const MOST_AXES = 8;

export interface RecordArray {
  /** Null for the record itself. */
  readonly key: string | null;
  readonly dtype: DType;
  readonly dims: readonly number[];
  readonly values: TypedArray;
}

type Decoded = Omit<RecordArray, "key">;

/** What one record alone suggests. */
export function specOfRecord(bytes: Uint8Array): SuggestedSpec | null {
  const tally = new RecordTally();
  tally.add(bytes, 0);
  return suggestSpec({ ...mergeSummaries([]), ...tally.snapshot() });
}

function tensorIn(bytes: Uint8Array, room: number): Decoded | undefined {
  const proto = recogniseTensor(bytes) && readTensorProto(bytes);
  if (!proto || proto.dtype === "string" || proto.dtype.startsWith("complex") || productOf(proto.dims) > room)
    return undefined;
  const values = valuesOf(proto, productOf(proto.dims)) as TypedArray | null;
  return values ? { dtype: proto.dtype as DType, dims: proto.dims, values } : undefined;
}

function flatArray(
  record: Uint8Array,
  list: StoredList,
  [first]: readonly DecodeStep[],
  room: number,
): Decoded | undefined {
  if (list.count > room) return undefined;
  if (list.kind === "float") return { dtype: "float32", dims: [list.count], values: readFloats(record, list) };
  if (list.kind === "int64") return { dtype: "int64", dims: [list.count], values: readInt64s(record, list) };
  const [bytes = new Uint8Array(0)] = readByteViews(record, list, 1);
  if (first.op !== "raw") return tensorIn(bytes, room);
  const [dtype, size] = [first.dtype as DType, bytes.length / WIRE_DTYPES[first.dtype].width];
  if (!Number.isInteger(size) || size > room || dtype.startsWith("complex")) return undefined;
  return { dtype, dims: [size], values: numbersFromBytes(dtype, size, (target) => target.set(bytes)) };
}

/** Serialized tensors, raw bytes and reshaped lists. Of a list of strings, the first is decoded. */
export function arraysOf(record: Uint8Array, spec: SuggestedSpec | null): RecordArray[] {
  const lists = new Map<string, StoredList>();
  const kind = new RecordScanner().scan(record, (feature) => {
    const { kind, count, listStart, listEnd, inFeatureList, step } = feature;
    if (step === 0) lists.set(`${inFeatureList} ${readKey(record, feature)}`, { kind, count, listStart, listEnd });
  });
  if (kind === "other") return [tensorIn(record, MOST_VALUES) ?? []].flat().map((array) => ({ key: null, ...array }));
  const sizesAt = (key: string): number[] => {
    const list = lists.get(`false ${key}`);
    return list?.kind === "int64" && list.count <= MOST_AXES
      ? Array.from(readInt64s(record, list), Number)
      : [Number.NaN];
  };
  let room = MOST_VALUES;
  return (spec?.entries ?? []).flatMap(({ key, inFeatureList, decoding }) => {
    const steps = (decoding?.steps ?? []).flatMap((step) => (step.op === "each" ? step.steps : step));
    const list = lists.get(`${inFeatureList} ${key}`);
    const isArray =
      steps.length > 0 && steps.every(({ op }) => ["raw", "tensor", "reshape", "ensureShape"].includes(op));
    const flat = list && isArray ? flatArray(record, list, steps, room) : undefined;
    if (flat === undefined) return [];
    room -= flat.values.length;
    const shape = steps.find((step) => step.op === "reshape")?.shape ?? flat.dims;
    const sizes = [shape].flat().flatMap((size) => (typeof size === "string" ? sizesAt(size) : size));
    const dims = sizes.map((size) => (size === -1 ? flat.values.length / -productOf(sizes) : size));
    const isSound = dims.every((size) => Number.isInteger(size) && size >= 0) && productOf(dims) === flat.values.length;
    return { key, ...flat, dims: isSound ? dims : flat.dims };
  });
}
