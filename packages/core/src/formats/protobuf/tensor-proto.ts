// The wire form of a tensor: protobuf's `TensorProto`.

import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import type { DType } from "../../dtypes/dtype.ts";
import { MAX_DEPTH } from "../../errors/limits.ts";
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { rawBytesOf } from "../../kernels/buffers/raw-bytes.ts";
import { numbersOf, type Storage, type TypedArray } from "../../kernels/buffers/storage.ts";
import { productOf } from "../../values/tensor-shape.ts";
import { countVarints, DELIMITED, FieldCursor, readVarints, VARINT } from "./wire.ts";

const DTYPE = 1;
const SHAPE = 2;
const VERSION = 3;
const CONTENT = 4;
/** Every writer starts with the dtype, which turns nearly all other bytes away at once. */
export const TENSOR_START = DTYPE << 3;
const { LengthDelimited, Varint } = WireType;

/** Each dtype's number on the wire, its bytes per value, and the field that lists values when there is no raw content. */
export const WIRE_DTYPES = {
  float32: { code: 1, width: 4, field: 5 },
  float64: { code: 2, width: 8, field: 6 },
  int32: { code: 3, width: 4, field: 7 },
  uint8: { code: 4, width: 1, field: 7 },
  int16: { code: 5, width: 2, field: 7 },
  int8: { code: 6, width: 1, field: 7 },
  string: { code: 7, width: 0, field: 8 },
  complex64: { code: 8, width: 8, field: 9 },
  int64: { code: 9, width: 8, field: 10 },
  bool: { code: 10, width: 1, field: 11 },
  bfloat16: { code: 14, width: 2, field: 13 },
  uint16: { code: 17, width: 2, field: 7 },
  complex128: { code: 18, width: 16, field: 12 },
  float16: { code: 19, width: 2, field: 13 },
  uint32: { code: 22, width: 4, field: 16 },
  uint64: { code: 23, width: 8, field: 17 },
};

/** Some of these are TensorFlow's only. */
export type WireDType = keyof typeof WIRE_DTYPES;

export interface TensorHeader {
  readonly dtype: WireDType;
  readonly dims: number[];
}

export interface TensorProto extends TensorHeader {
  /** The values as they lie in memory; empty if they are listed instead. */
  readonly content: Uint8Array;
  /** The payload of each field that lists values of this dtype. */
  readonly listed: Uint8Array[];
  /** Whether it has one shape, and no field that a tensor of its dtype would lack. */
  readonly plain: boolean;
}

export function writeTensorProto(
  dtype: Exclude<DType, "variant">,
  dims: readonly number[],
  storage: Storage,
): Uint8Array {
  const { code, field } = WIRE_DTYPES[dtype];
  const writer = new BinaryWriter().tag(DTYPE, Varint).int32(code).tag(SHAPE, LengthDelimited).fork();
  for (const size of dims) {
    writer.tag(2, LengthDelimited).fork();
    if (size > 0) writer.tag(1, Varint).int64(size);
    writer.join();
  }
  writer.join();
  if (storage instanceof ByteStrings) {
    for (let at = 0; at < storage.length; at++) writer.tag(field, LengthDelimited).bytes(storage.bytesAt(at));
  } else if (storage.length > 0)
    writer.tag(CONTENT, LengthDelimited).bytes(rawBytesOf(storage as TypedArray, dtype as DType));
  return writer.finish();
}

/** The varints that fill `bytes`, or null if one is malformed. */
export function varintsIn(bytes: Uint8Array): BigInt64Array | null {
  const count = countVarints(bytes, 0, bytes.length);
  if (count === -1) return null;
  const values = new BigInt64Array(count);
  readVarints(bytes, 0, bytes.length, new Int32Array(values.buffer), 0);
  return values;
}

export interface RawField {
  readonly number: number;
  readonly wireType: number;
  readonly payload: Uint8Array;
}

export function fieldsOf(bytes: Uint8Array): RawField[] | null {
  const cursor = new FieldCursor().open(bytes, 0, bytes.length);
  const fields: RawField[] = [];
  while (cursor.next()) {
    fields.push({
      number: cursor.number,
      wireType: cursor.wireType,
      payload: bytes.subarray(cursor.start, cursor.end),
    });
  }
  return cursor.damaged ? null : fields;
}

export function lastOf(fields: readonly RawField[], number: number, wireType: number): Uint8Array | undefined {
  return fields.findLast((field) => field.number === number && field.wireType === wireType)?.payload;
}

export function integerOf(fields: readonly RawField[], number: number): number {
  const payload = lastOf(fields, number, VARINT);
  return payload === undefined ? 0 : numbersOf(varintsIn(payload) as BigInt64Array)[0];
}

function dimsOf(shape: Uint8Array): number[] | null {
  const dims = fieldsOf(shape)?.map(({ number, wireType, payload }) => {
    const dim = number === 2 && wireType === DELIMITED ? fieldsOf(payload) : null;
    return dim === null ? -1 : integerOf(dim, 1);
  });
  const isSize = (size: number): boolean => size >= 0 && Number.isSafeInteger(size);
  return dims !== undefined && dims.length <= MAX_DEPTH && dims.every(isSize) ? dims : null;
}

/** Null unless the bytes have a dtype and a valid shape. */
export function readTensorProto(bytes: Uint8Array): TensorProto | null {
  const fields = fieldsOf(bytes) ?? [];
  const code = integerOf(fields, DTYPE);
  const dtype = (Object.keys(WIRE_DTYPES) as WireDType[]).find((name) => WIRE_DTYPES[name].code === code);
  const shapes = fields.filter(({ number, wireType }) => number === SHAPE && wireType === DELIMITED);
  // Protobuf merges a message field that comes twice, which joins the axes.
  const dims = dimsOf(Uint8Array.from(shapes.flatMap(({ payload }) => [...payload])));
  if (dtype === undefined || dims === null) return null;
  const { field } = WIRE_DTYPES[dtype];
  return {
    dtype,
    dims,
    content: lastOf(fields, CONTENT, DELIMITED) ?? new Uint8Array(0),
    listed: fields.filter(({ number }) => number === field).map(({ payload }) => payload),
    plain:
      shapes.length === 1 && fields.every(({ number }) => [DTYPE, SHAPE, VERSION, CONTENT, field].includes(number)),
  };
}

/** The dtype and shape of a tensor that `serializeTensor` wrote, or null for any other bytes. Reads no values. */
export function recogniseTensor(bytes: Uint8Array): TensorHeader | null {
  const proto = bytes[0] === TENSOR_START ? readTensorProto(bytes) : null;
  if (proto === null || !proto.plain) return null;
  const { dtype, dims, content, listed } = proto;
  const size = productOf(dims);
  const isWhole = dtype === "string" ? listed.length === size : content.length === size * WIRE_DTYPES[dtype].width;
  const isListed = dtype !== "string" && content.length === 0 && listed.length > 0;
  return isWhole || isListed ? { dtype, dims } : null;
}

/** The items of a serialized tensor of strings. */
export const stringsInTensor = (bytes: Uint8Array): Uint8Array[] => readTensorProto(bytes)?.listed ?? [];
