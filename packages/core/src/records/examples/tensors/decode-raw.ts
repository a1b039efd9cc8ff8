import type { DType } from "../../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../../errors/errors.ts";
import { count, listText, series } from "../../../errors/words.ts";
import { recogniseTensor, WIRE_DTYPES } from "../../../formats/protobuf/tensor-proto.ts";
import type { ByteStrings } from "../../../kernels/buffers/byte-strings.ts";
import { numbersFromBytes } from "../../../kernels/buffers/raw-bytes.ts";
import { indexOfItem } from "../../../kernels/rows/level.ts";
import * as p from "../../../ops/params.ts";
import { decodedRaw } from "../../../ops/shape/reshape.ts";
import { defineOp } from "../../../values/define.ts";
import { knownNumber } from "../../../values/known.ts";
import type { TensorLike } from "../../../values/literal.ts";
import { denseSpec, makeTensor, type Tensor } from "../../../values/tensor.ts";
import { shapeText } from "../../../values/tensor-shape.ts";
import { byteStrings } from "./serialize-tensor.ts";

const PADDABLE = [
  "uint8",
  "int8",
  "uint16",
  "int16",
  "int32",
  "int64",
  "float16",
  "bfloat16",
  "float32",
  "float64",
] as const;
type RawDType = (typeof PADDABLE)[number] | "bool";

function widthOf(outType: DType, isPadded: boolean): number {
  const allowed: readonly DType[] = isPadded ? PADDABLE : [...PADDABLE, "bool"];
  if (allowed.includes(outType)) return WIRE_DTYPES[outType as RawDType].width;
  const expected = series(allowed, "or");
  throw new InvalidArgumentError(`\`outType\` cannot be ${outType}${isPadded ? " with a `fixedLength`" : ""}.`, {
    code: "wrong-dtype",
    path: ["outType"],
    expected,
    actual: outType,
    fix: `Use ${expected}.`,
  });
}

function checkFixedLength(length: number, outType: DType, width: number): number {
  if (length > 0 && length % width === 0) return length;
  const expected = `a positive multiple of ${width}`;
  throw new InvalidArgumentError(
    `\`fixedLength\` is ${length}, but it counts bytes, and each ${outType} takes ${width}.`,
    {
      code: "bad-fixed-length",
      path: ["fixedLength"],
      expected,
      actual: length,
      fix: `Use ${expected}.`,
    },
  );
}

const indexOf = (input: Tensor, cell: number): number[] => indexOfItem(input.tree.levels, input.dims.length, cell);

function notWholeValues(input: Tensor, outType: DType, width: number): InvalidArgumentError {
  const bytes = (input.storage as ByteStrings).bytesAt(0);
  const tensor = recogniseTensor(bytes);
  const subject = input.dims.length === 0 ? "`inputBytes`" : "Each string of `inputBytes`";
  const found =
    tensor === null
      ? ""
      : ` They are a serialized tensor, ${tensor.dtype} ${shapeText(tensor.dims)}, with a header before its values.`;
  return new InvalidArgumentError(
    `${subject} has ${count(bytes.length, "byte")}, which is no multiple of the ${width} that each ${outType} takes.${found}`,
    {
      code: "bytes-not-whole-values",
      path: ["inputBytes"],
      expected: `a multiple of ${width}`,
      actual: bytes.length,
      fix:
        tensor === null
          ? "Decode with the dtype that was written."
          : "Read what `tf.io.serializeTensor` wrote with `tf.io.parseTensor`.",
    },
    {
      marks: [{ param: "inputBytes", index: indexOf(input, 0) }],
      edits:
        tensor?.dtype === outType && input.dims.length === 0
          ? [{ kind: "replace-callee", label: "Use `tf.io.parseTensor`", callee: "io.parseTensor" }]
          : [],
    },
  );
}

/** The length that all the strings must have. */
function sharedLength(input: Tensor, outType: DType, width: number): number {
  const { offsets, length } = input.storage as ByteStrings;
  const expected = length === 0 ? 0 : offsets[1] - offsets[0];
  for (let cell = 1; cell < length; cell++) {
    const actual = offsets[cell + 1] - offsets[cell];
    if (actual === expected) continue;
    const index = indexOf(input, cell);
    throw new InvalidArgumentError(
      `The string at ${listText(index)} has ${count(actual, "byte")} where the first has ${expected}, so they make no dense tensor.`,
      {
        code: "strings-differ-in-length",
        path: ["inputBytes", ...index],
        expected,
        actual,
        fix: "Set `fixedLength` to pad or cut them, or decode before you batch.",
      },
      { marks: [{ param: "inputBytes", index }] },
    );
  }
  if (expected % width !== 0) throw notWholeValues(input, outType, width);
  return expected;
}

/**
 * Reads each string's bytes as numbers, along a new last axis. `fixedLength` first pads or cuts each to that many bytes.
 * @example tf.io.decodeRaw(new Uint8Array([1, 0, 2, 0]), "int16") // [1, 2]
 */
export const decodeRaw: (
  inputBytes: TensorLike,
  outType: RawDType,
  options?: { littleEndian?: boolean; fixedLength?: number | Tensor },
) => Tensor = defineOp({
  name: "io.decodeRaw",
  params: { inputBytes: byteStrings, outType: p.dtype },
  options: { littleEndian: p.withDefault(p.bool, true), fixedLength: p.optional(p.intScalar) },
  spec({ inputBytes: { shape }, outType, fixedLength }) {
    const width = widthOf(outType, fixedLength !== null);
    const length = fixedLength && knownNumber(fixedLength);
    const size = length === null ? null : checkFixedLength(length, outType, width) / width;
    return denseSpec(shape.dims && [...shape.dims, size], outType);
  },
  run({ inputBytes, outType, littleEndian }, { shape }) {
    const strings = inputBytes.storage as ByteStrings;
    const { width } = WIRE_DTYPES[outType as RawDType];
    const size = shape.get(-1) ?? sharedLength(inputBytes, outType, width) / width;
    const numbers = numbersFromBytes(outType, strings.length * size, (bytes) => {
      for (let cell = 0; cell < strings.length; cell++)
        bytes.set(strings.bytesAt(cell).subarray(0, size * width), cell * size * width);
      if (!littleEndian) reverseEach(bytes, width);
      if (outType === "bool") for (let at = 0; at < bytes.length; at++) bytes[at] = Number(bytes[at] !== 0);
    });
    const decoded = makeTensor(outType, [...inputBytes.dims, size], numbers);
    decodedRaw.add(decoded);
    return decoded;
  },
  origin: {
    kind: "combined",
    prepare: (_, result) => (cell) => [
      { param: "inputBytes", cell: Math.floor(cell / ((result as Tensor).dims.at(-1) as number)) },
    ],
  },
});

function reverseEach(bytes: Uint8Array, width: number): void {
  for (let start = 0; start < bytes.length; start += width) {
    for (let low = start, high = start + width - 1; low < high; low++, high--) {
      const byte = bytes[low];
      bytes[low] = bytes[high];
      bytes[high] = byte;
    }
  }
}
