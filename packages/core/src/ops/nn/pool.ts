// The largest value or the mean of each window, one channel at a time.
import { FLOAT_DTYPES, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { AttributeError, unsupported } from "../../errors/errors.ts";
import { Taps } from "../../kernels/image/windows.ts";
import { defineOp } from "../../values/define.ts";
import { literalsAreTyped } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { badArgument } from "../bad-argument.ts";
import { rankedDims, requireDtype } from "../checks.ts";
import * as p from "../params.ts";
import * as windows from "./windows.ts";

type Pool = (
  input: TensorLike,
  ksize: windows.Steps,
  strides: windows.Steps,
  padding: windows.Padding,
  options?: { dataFormat?: "NHWC" | "NWC" },
) => Tensor;

type PoolArgs = { input: Tensor; ksize: number[]; strides: number[]; padding: windows.Padding };

/** Python reads the rank from the argument's `shape` before it converts it. */
function shaped(param: Param<Tensor>): Param<Tensor> {
  return {
    convert(value, name, written) {
      if (!literalsAreTyped() || !Array.isArray(value)) return param.convert(value, name, written);
      const diagnosis = { code: "wrong-argument-kind", fix: "Make it a tensor with `tf.constant`." };
      throw badArgument(name, `\`${name}\` is a list, which has no \`shape\`.`, diagnosis, AttributeError);
    },
  };
}

/** Without `fixedAxes`, the rank of the input decides. */
function definePool(name: string, averages: boolean, fixedAxes?: number): Pool {
  function windowOf({ input, ksize, strides, padding }: PoolArgs): windows.Window {
    const axes = fixedAxes ?? Math.max(rankedDims(input, "input").length - 2, 1);
    if (axes > 2) throw unsupported("option", "pooling over three axes", "Pool over two, and then over the third.");
    windows.requireBatch(input, "input", axes);
    const sizes = windows.perAxis(ksize, "ksize", axes);
    return { sizes, strides: windows.perAxis(strides, "strides", axes), dilations: [1, 1], padding };
  }
  const batch = averages ? p.denseFloats : p.dense;
  return defineOp({
    name: `nn.${name}`,
    params: {
      input: fixedAxes === undefined ? shaped(batch) : batch,
      ksize: windows.steps,
      strides: windows.steps,
      padding: windows.padding,
    },
    options: { dataFormat: windows.channelsLast },
    spec(args) {
      const { input } = args;
      requireDtype({ param: "input", value: input }, averages ? FLOAT_DTYPES : NUMBER_DTYPES);
      return denseSpec(windows.slidDims(input, windowOf(args), input.shape.get(-1)), input.dtype);
    },
    run(args, spec) {
      const [values, channels] = [windows.doublesOf(args.input), args.input.dims.at(-1) as number];
      const slidings = windows.slidingsOf(args.input, windowOf(args));
      return windows.slid(slidings, spec.shape.dims as number[], spec.dtype, 1, ({ pixels, count }, channel) => {
        let result = averages ? 0 : Number.NEGATIVE_INFINITY;
        for (let tap = 0; tap < count; tap++) {
          const value = values[pixels[tap] * channels + channel];
          result = averages ? result + value : Math.max(result, value);
        }
        return averages ? result / count : result;
      });
    },
    origin: {
      kind: "reduced",
      prepare(args) {
        const [taps, channels] = [
          new Taps(windows.slidingsOf(args.input, windowOf(args))),
          args.input.dims.at(-1) as number,
        ];
        return (cell) => {
          const { pixels, count } = taps.moveTo(Math.floor(cell / channels));
          return Array.from(pixels.subarray(0, count), (pixel) => ({
            param: "input",
            cell: pixel * channels + (cell % channels),
          }));
        };
      },
    },
  });
}

/**
 * The largest value in each window of a batch of images or sequences. With a stride of 1, it widens a mask.
 * @example tf.nn.maxPool(tf.reshape(tf.range(4), [1, 2, 2, 1]), 2, 2, "VALID") // [[[[3]]]]
 */
export const maxPool: Pool = definePool("maxPool", false);
/** `maxPool` for a batch of sequences. */
export const maxPool1d: Pool = definePool("maxPool1d", false, 1);
/** `maxPool` for a batch of images. */
export const maxPool2d: Pool = definePool("maxPool2d", false, 2);
/** The mean of each window of a batch of images or sequences. The padding does not count. */
export const avgPool: Pool = definePool("avgPool", true);
/** `avgPool` for a batch of sequences. */
export const avgPool1d: Pool = definePool("avgPool1d", true, 1);
/** `avgPool` for a batch of images. */
export const avgPool2d: Pool = definePool("avgPool2d", true, 2);
