import { NotImplementedError, ValueError } from "../../errors/errors.ts";
import { allocate, type NumberArray } from "../../kernels/buffers/storage.ts";
import { type Cosines, cosineSums } from "../../kernels/signal/rows.ts";
import { type Callable, defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, Tensor, type TensorSpec } from "../../values/tensor.ts";
import * as p from "../params.ts";
import { fromSameRow, lastDim, resizedDims, rowCount, samples } from "./params.ts";

/** The four transforms, for `size` values. */
function cosinesOf(type: number, size: number, isOrthonormal: boolean): Cosines {
  const scale = isOrthonormal ? Math.sqrt(2 / size) : 2;
  const plain = { period: size, before: () => 1, after: () => scale };
  if (type === 1) return { ...plain, a: 0, b: 0, period: size - 1, before: (j) => (j % (size - 1) === 0 ? 0.5 : 1) };
  if (type === 2)
    return { ...plain, a: 0.5, b: 0, after: (k) => (isOrthonormal && k === 0 ? Math.SQRT1_2 : 1) * scale };
  if (type === 3) return { ...plain, a: 0, b: 0.5, before: (j) => (j > 0 ? 1 : isOrthonormal ? Math.SQRT1_2 : 0.5) };
  return { ...plain, a: 0.5, b: 0.5 };
}

function transformed(input: Tensor, spec: TensorSpec, cosines: (size: number) => Cosines): Tensor {
  const values = allocate(spec.dtype, spec.shape.numElements() as number) as NumberArray;
  const size = spec.shape.dims?.at(-1) as number;
  if (values.length > 0) cosineSums(input.storage as NumberArray, rowCount(input), size, cosines(size), values);
  return new Tensor(spec, values);
}

function badOption(param: string, problem: string, fix: string): ValueError {
  return new ValueError(`\`${param}\` ${problem}.`, { code: "bad-option", path: [param], fix }, { marks: [{ param }] });
}

function defineDct(name: string, typeOf: (type: number) => number): Callable {
  return defineOp({
    name,
    params: { input: samples },
    options: {
      type: p.withDefault(p.int, 2),
      n: p.optional(p.int),
      axis: p.withDefault(p.int, -1),
      norm: p.optional(p.text),
    },
    spec({ input, type, n, axis, norm }) {
      if (axis !== -1) {
        const diagnosis = {
          code: "only-last-axis",
          path: ["axis"],
          fix: "Move that axis to the end with `tf.transpose`.",
        };
        throw new NotImplementedError("A cosine transform works only along the last axis.", diagnosis);
      }
      const size = n ?? lastDim(input);
      if (type < 1 || type > 4) throw badOption("type", `is ${type}`, "Use 1, 2, 3 or 4.");
      if (n !== null && n < 1) throw badOption("n", `is ${n}`, "Use 1 or more, or leave it out.");
      if (norm !== null && norm !== "ortho") throw badOption("norm", `is "${norm}"`, 'Use "ortho", or leave it out.');
      if (type === 1 && norm !== null) throw badOption("norm", "does not apply to type 1", "Leave it out.");
      if (type === 1 && (size ?? 2) < 2) throw badOption("type", "1 needs at least two values", "Use another type.");
      return denseSpec(resizedDims(input, lastDim(input) === null ? null : size), input.dtype);
    },
    run: ({ input, type, norm }, spec) =>
      transformed(input, spec, (size) => cosinesOf(typeOf(type), size, norm !== null)),
    origin: fromSameRow("input", 1, ({ n }) => (n as number | null) ?? Number.POSITIVE_INFINITY),
  });
}

type Dct = (
  input: TensorLike,
  options?: { type?: 1 | 2 | 3 | 4; n?: number | null; axis?: -1; norm?: "ortho" | null },
) => Tensor;

/**
 * The discrete cosine transform of the last axis, which is first cut or padded to `n`. Its type is 2 unless given.
 * @example tf.signal.dct([1, 2, 3, 4], { norm: "ortho" })
 */
export const dct: Dct = defineDct("signal.dct", (type) => type);
/** Undoes `dct` when `norm` is "ortho", and otherwise up to a factor. */
export const idct: Dct = defineDct("signal.idct", (type) => [1, 3, 2, 4][type - 1]);

/**
 * Mel-frequency cepstral coefficients along the last axis. Most models keep the first 13.
 * @example tf.signal.mfccsFromLogMelSpectrograms([[1, 2, 3, 4]])
 */
export const mfccsFromLogMelSpectrograms: (logMelSpectrograms: TensorLike) => Tensor = defineOp({
  name: "signal.mfccsFromLogMelSpectrograms",
  params: { logMelSpectrograms: samples },
  spec({ logMelSpectrograms: input }) {
    if (lastDim(input) !== 0) return denseSpec(resizedDims(input, lastDim(input)), input.dtype);
    throw badOption("logMelSpectrograms", "has no mel bins", "Its last axis must hold at least one.");
  },
  run: ({ logMelSpectrograms }, spec) =>
    transformed(logMelSpectrograms, spec, (size) => ({
      ...cosinesOf(2, size, false),
      after: () => Math.sqrt(2 / size),
    })),
  origin: fromSameRow("logMelSpectrograms"),
});
