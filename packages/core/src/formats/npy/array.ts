// One array in numpy's format: a header, which is a Python dict, and then the values.
import { type DType, isComplex, partDtype } from "../../dtypes/dtype.ts";
import { DataLossError, NotImplementedError } from "../../errors/errors.ts";
import { checkDepth, checkSize } from "../../errors/limits.ts";
import { count, grouped, quote } from "../../errors/words.ts";
import { ByteStringsBuilder } from "../../kernels/buffers/byte-strings.ts";
import { complexStorage } from "../../kernels/buffers/complex.ts";
import { unpackHalves } from "../../kernels/buffers/half.ts";
import { allocate, type Storage } from "../../kernels/buffers/storage.ts";
import { lossyText } from "../../kernels/strings/decode-text.ts";
import { bytesOf } from "../../kernels/strings/text.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { startsWith, viewOf } from "../bytes.ts";
import { MAX_ARRAY_BYTES } from "../limits.ts";
import { COPY_AGAIN } from "../streams/faults.ts";
import type { ByteReader } from "../streams/reader.ts";

export const MAGIC = "\x93NUMPY";
const LONGEST_HEADER = 2 ** 20;
const DTYPES: Readonly<Record<string, DType | undefined>> = {
  b1: "bool",
  i1: "int8",
  i2: "int16",
  i4: "int32",
  i8: "int64",
  u1: "uint8",
  u2: "uint16",
  u4: "uint32",
  u8: "uint64",
  f2: "float16",
  f4: "float32",
  f8: "float64",
  c8: "complex64",
  c16: "complex128",
  S: "string",
  U: "string",
};
const WITHOUT_DTYPE: Readonly<Record<string, string | undefined>> = {
  O: "pickled Python objects",
  M: "dates",
  m: "spans of time",
  "[": "records with named fields",
};

export interface ArrayHeader {
  readonly dims: readonly number[];
  readonly dtype: DType;
  readonly isUnicode: boolean;
  readonly isBigEndian: boolean;
  readonly isFortranOrder: boolean;
  readonly itemBytes: number;
}

const product = (sizes: readonly number[]): number => sizes.reduce((total, size) => total * size, 1);

function damaged(label: string, problem: string): DataLossError {
  return new DataLossError(`Cannot read ${label}: ${problem}.`, { code: "npy-damaged", fix: COPY_AGAIN });
}

function take(reader: ByteReader, length: number, label: string, what: string): Uint8Array {
  if (!reader.has(length))
    throw damaged(
      label,
      `it is cut short, with ${grouped(reader.available)} of the ${count(length, "byte")} of its ${what}`,
    );
  reader.at += length;
  return reader.bytes.subarray(reader.at - length, reader.at);
}

export function readHeader(reader: ByteReader, label: string): ArrayHeader {
  const start = take(reader, MAGIC.length + 2, label, "header");
  if (!startsWith(start, MAGIC)) throw damaged(label, "it does not start as an array does");
  const field = viewOf(take(reader, start[MAGIC.length] === 1 ? 2 : 4, label, "header"));
  const length = field.byteLength === 2 ? field.getUint16(0, true) : field.getUint32(0, true);
  const text = lossyText(take(reader, Math.min(length, LONGEST_HEADER), label, "header"));
  const [, order, kind, width] = /'descr': *'?([<>|=]?)([a-zA-Z[])(\d*)/.exec(text) ?? [];
  const shape = /'shape': *\(([\d, L]*)\)/.exec(text)?.[1];
  if (kind === undefined || shape === undefined) throw damaged(label, "its header gives no dtype and shape");
  const dtype = DTYPES[kind] ?? DTYPES[kind + width];
  if (dtype === undefined) {
    const held = WITHOUT_DTYPE[kind] ?? `values of the type ${quote(kind + width)}`;
    throw new NotImplementedError(`Cannot read ${label} as a tensor: it holds ${held}.`, {
      code: "unsupported-npy-dtype",
      fix: "Convert it to numbers or strings with numpy.",
    });
  }
  const dims = shape.match(/\d+/g)?.map(Number) ?? [];
  checkDepth(dims.length);
  return {
    dims,
    dtype,
    isUnicode: kind === "U",
    isBigEndian: order === ">",
    isFortranOrder: /'fortran_order': *True/.test(text) && dims.length > 1,
    itemBytes: Number(width) * (kind === "U" ? 4 : 1),
  };
}

/** The same items, with the last axis running fastest in place of the first. */
function inRowOrder(data: Uint8Array, { dims, itemBytes }: ArrayHeader): Uint8Array {
  const [ordered, index] = [new Uint8Array(data.length), dims.map(() => 0)];
  const strides = dims.map((_, axis) => itemBytes * product(dims.slice(0, axis)));
  for (let [to, from] = [0, 0]; to < data.length; ) {
    for (let byte = 0; byte < itemBytes; byte++) ordered[to++] = data[from + byte];
    for (let axis = dims.length - 1; axis >= 0; axis--) {
      from += strides[axis];
      if (++index[axis] < dims[axis]) break;
      from -= strides[axis] * dims[axis];
      index[axis] = 0;
    }
  }
  return ordered;
}

function numbersOf(data: Uint8Array, dtype: DType, isBigEndian: boolean) {
  const width = allocate(dtype, 0).BYTES_PER_ELEMENT;
  const numbers = allocate(dtype, data.length / width);
  const bytes = new Uint8Array(numbers.buffer, numbers.byteOffset, data.length);
  bytes.set(data);
  // Reversing the bytes turns each number round, and reversing the numbers puts them back in order.
  if (isBigEndian) {
    bytes.reverse();
    numbers.reverse();
  }
  return numbers;
}

function stringsOf(data: Uint8Array, size: number, { isUnicode, isBigEndian }: ArrayHeader): Storage {
  const units = isUnicode ? (numbersOf(data, "uint32", isBigEndian) as Uint32Array) : data;
  const strings = new ByteStringsBuilder();
  for (let [item, width] = [0, units.length / size]; item < size; item++) {
    const padded = units.subarray(item * width, (item + 1) * width);
    const own = padded.subarray(0, padded.findLastIndex((unit) => unit !== 0) + 1);
    if (own instanceof Uint8Array) strings.add(own);
    else
      strings.add(
        bytesOf(Array.from(own, (point) => String.fromCodePoint(point > 0x10ffff ? 0xfffd : point)).join("")),
      );
  }
  return strings.finish();
}

function storageIn(data: Uint8Array, size: number, header: ArrayHeader): Storage {
  const { dtype, isBigEndian } = header;
  if (dtype === "string") return stringsOf(data, size, header);
  if (dtype === "bool") return data.map((byte) => Number(byte !== 0));
  if (dtype === "float16") return unpackHalves(numbersOf(data, "uint16", isBigEndian) as Uint16Array, dtype);
  const numbers = numbersOf(data, partDtype(dtype), isBigEndian);
  return isComplex(dtype) ? complexStorage(dtype, size, (pairs) => pairs.set(numbers as Float64Array)) : numbers;
}

/** The values after the header: all of them, or as many whole rows as fit into `mostBytes`. */
export function readValues(reader: ByteReader, header: ArrayHeader, label: string, mostBytes: number): Tensor {
  const { dtype, itemBytes, isFortranOrder } = header;
  const dims = [...header.dims];
  // In Fortran's order a row's values lie all over the file.
  if (dims.length > 0 && !isFortranOrder)
    dims[0] = Math.min(dims[0], Math.max(1, Math.floor(mostBytes / (product(dims.slice(1)) * itemBytes))));
  const size = checkSize(product(dims));
  const data = take(reader, checkSize(size * itemBytes, "bytes", MAX_ARRAY_BYTES), label, "values");
  return makeTensor(dtype, dims, storageIn(isFortranOrder ? inRowOrder(data, header) : data, size, header));
}
