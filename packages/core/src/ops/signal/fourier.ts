import { COMPLEX_DTYPES, complexDtype, isComplex, partDtype } from "../../dtypes/dtype.ts";
import { type ErrorClass, InvalidArgumentError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import type { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { complexStorage, pairsOf } from "../../kernels/buffers/complex.ts";
import { allocate, type NumberArray } from "../../kernels/buffers/storage.ts";
import { realSignals, realSpectra, transformAxis } from "../../kernels/signal/rows.ts";
import { type Callable, defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Args, Param } from "../../values/op.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { type Dim, productOf, shapeText } from "../../values/tensor-shape.ts";
import { requireRank } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";
import type { Sizes } from "../shape/target.ts";
import { fromSameRow, knownLength, lastDim, resizedDims, rowCount, samples } from "./params.ts";

export function requireSpectrum(value: Tensor, param: string, axes: number, Refusal: ErrorClass): void {
  requireRank(value, param, axes, Number.POSITIVE_INFINITY, Refusal);
  if (isComplex(value.dtype)) return;
  throw new Refusal(
    `\`${param}\` must be complex, but it is ${value.dtype}.`,
    {
      code: "wrong-dtype",
      path: [param],
      expected: COMPLEX_DTYPES.join(" or "),
      actual: value.dtype,
      fix: 'Convert it with `tf.cast(…, "complex64")`. The spectrum of a real signal is `tf.signal.rfft`.',
    },
    { marks: [{ param }] },
  );
}

const realSignal: Param<Tensor> = {
  convert: (value, name, written) => samples.convert(toDense(value, name, { hint: "float32" }), name, written),
};

const fftLength: Param<Tensor | null> = p.optional({
  convert(value, name, written) {
    const given = p.ints.convert(value, name, written);
    if (given.shape.isCompatibleWith([1])) return given;
    throw new (typeof value === "number" ? WrongTypeError : InvalidArgumentError)(
      `\`${name}\` must be a list of one length, but its shape is ${shapeText(given.shape.dims)}.`,
      { code: "wrong-rank", path: [name], fix: "Put the length in brackets." },
      { marks: [{ param: name }] },
    );
  },
});

type Lengths = { readonly inputTensor: Tensor; readonly fftLength: Tensor | null };

const givenLength = (length: Tensor): Dim => knownLength(length, "fftLength", 0);

function signalLength({ inputTensor, fftLength }: Lengths): Dim {
  if (fftLength !== null) return givenLength(fftLength);
  const size = lastDim(inputTensor);
  return size !== null && isComplex(inputTensor.dtype) ? Math.max(0, 2 * (size - 1)) : size;
}

const binsOf = (size: Dim): Dim => size && Math.floor(size / 2) + 1;

/**
 * The spectrum of a real signal along its last axis: the first `fftLength / 2 + 1` complex values, since the rest
 * mirror them. The signal is cut or padded to `fftLength`.
 * @example tf.abs(tf.signal.rfft([0, 1, 0, -1])) // [0, 2, 0]
 */
export const rfft: (inputTensor: TensorLike, options?: { fftLength?: Sizes | null }) => Tensor = defineOp({
  name: "signal.rfft",
  params: { inputTensor: realSignal },
  options: { fftLength },
  spec: (args) =>
    denseSpec(resizedDims(args.inputTensor, binsOf(signalLength(args))), complexDtype(args.inputTensor.dtype)),
  run(args, spec) {
    const { inputTensor } = args;
    const storage = complexStorage(spec.dtype, spec.shape.numElements() as number, (pairs) => {
      if (pairs.length > 0)
        realSpectra(inputTensor.storage as NumberArray, rowCount(inputTensor), signalLength(args) as number, pairs);
    });
    return new Tensor(spec, storage);
  },
  origin: fromSameRow("inputTensor", 1, (args: Args) => signalLength(args as Lengths) as number),
});

/**
 * The real signal that has this spectrum. Give `fftLength` for a signal of an odd length.
 * @example tf.signal.irfft(tf.signal.rfft([0, 1, 0, -1])) // [0, 1, 0, -1]
 */
export const irfft: (inputTensor: Tensor, options?: { fftLength?: Sizes | null }) => Tensor = defineOp({
  name: "signal.irfft",
  params: { inputTensor: p.dense },
  options: { fftLength },
  spec(args) {
    requireSpectrum(args.inputTensor, "inputTensor", 1, ValueError);
    return denseSpec(resizedDims(args.inputTensor, signalLength(args)), partDtype(args.inputTensor.dtype));
  },
  run(args, spec) {
    const { inputTensor } = args;
    const values = allocate(spec.dtype, spec.shape.numElements() as number) as NumberArray;
    const pairs = pairsOf(inputTensor.storage as ByteStrings, inputTensor.dtype);
    if (values.length > 0) realSignals(pairs, rowCount(inputTensor), signalLength(args) as number, values);
    return new Tensor(spec, values);
  },
  origin: fromSameRow("inputTensor", 1, (args: Args) => binsOf(signalLength(args as Lengths)) as number),
});

function defineFourier(name: string, axes: number, isInverse: boolean): Callable {
  return defineOp({
    name: `signal.${name}`,
    params: { input: p.dense },
    spec({ input }) {
      requireSpectrum(input, "input", axes, InvalidArgumentError);
      return input.spec;
    },
    run({ input: { storage, dims, dtype } }, spec) {
      const pairs = Float64Array.from(pairsOf(storage as ByteStrings, dtype));
      for (let axis = dims.length - axes; axis < dims.length && pairs.length > 0; axis++) {
        transformAxis(pairs, dims[axis], productOf(dims.slice(axis + 1)), isInverse);
      }
      return new Tensor(
        spec,
        complexStorage(dtype, storage.length, (target) => target.set(pairs)),
      );
    },
    origin: fromSameRow("input", axes),
  });
}

type Fourier = (input: Tensor) => Tensor;

/**
 * The discrete Fourier transform of complex values, along the last axis.
 * @example tf.signal.fft(tf.complex([1, 2, 3, 4], 0))
 */
export const fft: Fourier = defineFourier("fft", 1, false);
/** Undoes `fft`. */
export const ifft: Fourier = defineFourier("ifft", 1, true);
/** `fft` along the last two axes. */
export const fft2d: Fourier = defineFourier("fft2d", 2, false);
/** Undoes `fft2d`. */
export const ifft2d: Fourier = defineFourier("ifft2d", 2, true);
