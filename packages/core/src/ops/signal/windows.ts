import { allocate, type NumberArray, numbersOf } from "../../kernels/buffers/storage.ts";
import { type ArgsOf, type Callable, defineOp, fresh } from "../../values/define.ts";
import type { Params } from "../../values/op.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";
import type { FloatDType } from "../random/params.ts";
import { floatDtype, knownLength, type Length, length } from "./params.ts";

/** float32 unless given. */
type DtypeOption = { dtype?: FloatDType };
type Window<Options = unknown> = (windowLength: Length, options?: DtypeOption & Options) => Tensor;
/** What `stft` takes as its `windowFn`. */
export type WindowFunction = (windowLength: Tensor, options: Required<DtypeOption>) => Tensor;

function defineWindow<O extends Params>(
  name: string,
  options: O,
  shapeOf: (size: number, args: ArgsOf<O>) => (at: number) => number,
): Callable {
  return defineOp({
    name: `signal.${name}`,
    params: { windowLength: length },
    options: { ...(options as Params), dtype: floatDtype },
    spec: ({ windowLength, dtype }) => denseSpec([knownLength(windowLength, "windowLength", 0)], dtype),
    run(args, spec) {
      const values = allocate(spec.dtype, spec.shape.numElements() as number) as NumberArray;
      const valueAt = shapeOf(values.length, args as ArgsOf<O>);
      return new Tensor(
        spec,
        values.map((_, at) => valueAt(at)),
      );
    },
    origin: fresh,
  });
}

const periodic = p.withDefault(p.bool, true);

function raisedCosine(mean: number): (size: number, args: { periodic: boolean }) => (at: number) => number {
  return (size, { periodic }) => {
    // TensorFlow's periodic window of an odd length is the symmetric one.
    const period = periodic && size % 2 === 0 ? size : size - 1;
    return (at) => (size === 1 ? 1 : mean - (1 - mean) * Math.cos((2 * Math.PI * at) / period));
  };
}

/**
 * A raised cosine that falls to 0 at its ends. It is periodic, as spectral analysis wants, unless told otherwise.
 * @example tf.signal.hannWindow(4) // [0, 0.5, 1, 0.5]
 */
export const hannWindow: Window<{ periodic?: boolean }> = defineWindow("hannWindow", { periodic }, raisedCosine(0.5));

/**
 * A raised cosine that falls to 0.08 at its ends.
 * @example tf.signal.hammingWindow(4) // [0.08, 0.54, 1, 0.54]
 */
export const hammingWindow: Window<{ periodic?: boolean }> = defineWindow(
  "hammingWindow",
  { periodic },
  raisedCosine(0.54),
);

/**
 * The window of the Vorbis codec, whose squares add up to 1 at half overlap.
 * @example tf.signal.vorbisWindow(4)
 */
export const vorbisWindow: Window = defineWindow("vorbisWindow", {}, (size) => {
  return (at) => Math.sin((Math.PI / 2) * Math.sin((Math.PI * (at + 0.5)) / size) ** 2);
});

/** The modified Bessel function of order 0, by its series. */
function bessel(x: number): number {
  let sum = 1;
  for (let k = 1, term = 1; term > sum * Number.EPSILON; k++) {
    term *= (x / (2 * k)) ** 2;
    sum += term;
  }
  return sum;
}

const beta = p.withDefault(
  { convert: (value, name) => numbersOf(toDense(value, name, { hint: "float64" }).storage)[0] },
  12,
);

/**
 * A bell whose width `beta` sets: the larger, the narrower. It is 12 unless given.
 * @example tf.signal.kaiserWindow(5, { beta: 4 })
 */
export const kaiserWindow: Window<{ beta?: number }> = defineWindow("kaiserWindow", { beta }, (size, { beta }) => {
  return (at) => (size === 1 ? 1 : bessel(beta * Math.sqrt(1 - ((2 * at) / (size - 1) - 1) ** 2)) / bessel(beta));
});
