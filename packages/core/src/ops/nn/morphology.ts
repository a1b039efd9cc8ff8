// Growing and shrinking the bright parts of an image, such as a mask.
import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { Taps } from "../../kernels/image/windows.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { reverse } from "../array/reverse.ts";
import { badArgument } from "../bad-argument.ts";
import { operandsOf, requireDtype, requireRank, requireSameDtype } from "../checks.ts";
import { negative } from "../math/unary.ts";
import * as p from "../params.ts";
import * as windows from "./windows.ts";

type Morphology = (
  input: TensorLike,
  filters: TensorLike,
  strides: readonly number[],
  padding: "SAME" | "VALID",
  dataFormat: "NHWC",
  dilations: readonly number[],
) => Tensor;

const placement = {
  strides: p.listOf(p.int),
  padding: windows.padding,
  dataFormat: { convert: windows.channelsLast.convert },
  dilations: p.listOf(p.int),
};

function windowOf(args: {
  filters: Tensor;
  strides: number[];
  dilations: number[];
  padding: windows.Padding;
}): windows.Window {
  const [strides, dilations] = (["strides", "dilations"] as const).map((name) => {
    if (args[name].length === 4) return windows.perAxis(args[name], name, 2);
    const problem = `\`${name}\` has ${count(args[name].length, "number")}.`;
    throw badArgument(name, problem, { code: "wrong-length", fix: "Give one for each axis, as in `[1, 1, 1, 1]`." });
  });
  return { sizes: [0, 1].map((axis) => args.filters.shape.get(axis)), strides, dilations, padding: args.padding };
}

/**
 * The largest sum of a pixel and its weight in each window. `filters` has the shape [height, width, channels].
 * @example tf.nn.dilation2d(tf.ones([1, 3, 3, 1]), tf.zeros([2, 2, 1]), [1, 1, 1, 1], "SAME", "NHWC", [1, 1, 1, 1])
 */
export const dilation2d: Morphology = defineOp({
  name: "nn.dilation2d",
  params: { input: p.denseOperand("input", "filters"), filters: p.denseOperand("input", "filters"), ...placement },
  spec(args) {
    const { input, filters } = args;
    requireDtype({ param: "input", value: input }, NUMBER_DTYPES);
    requireSameDtype(operandsOf({ input, filters }));
    windows.requireBatch(input, "input", 2);
    requireRank(filters, "filters", 3, 3, InvalidArgumentError);
    const [expected, actual] = [input.shape.get(3), filters.shape.get(2)];
    if (expected === null || actual === null || expected === actual)
      return denseSpec(windows.slidDims(input, windowOf(args), expected ?? actual), input.dtype);
    const problem = `The input has ${count(expected, "channel")}, but \`filters\` is made for ${actual}.`;
    throw badArgument("filters", problem, { code: "sizes-differ", expected, actual, fix: "Repeat it with `tf.tile`." });
  },
  run(args, spec) {
    const [values, weights, channels] = [
      windows.doublesOf(args.input),
      windows.doublesOf(args.filters),
      args.input.dims[3],
    ];
    const slidings = windows.slidingsOf(args.input, windowOf(args));
    return windows.slid(
      slidings,
      spec.shape.dims as number[],
      spec.dtype,
      1,
      ({ pixels, places, count: taps }, channel) => {
        let largest = Number.NEGATIVE_INFINITY;
        for (let tap = 0; tap < taps; tap++)
          largest = Math.max(
            largest,
            values[pixels[tap] * channels + channel] + weights[places[tap] * channels + channel],
          );
        return largest;
      },
    );
  },
  origin: {
    kind: "reduced",
    prepare(args) {
      const [taps, channels] = [new Taps(windows.slidingsOf(args.input, windowOf(args))), args.input.dims[3]];
      return (cell) => {
        taps.moveTo(Math.floor(cell / channels));
        return Array.from({ length: taps.count }, (_, tap) => [
          { param: "input", cell: taps.pixels[tap] * channels + (cell % channels) },
          { param: "filters", cell: taps.places[tap] * channels + (cell % channels) },
        ]).flat();
      };
    },
  },
});

/** The smallest difference of a pixel and its weight in each window: the opposite of `dilation2d`. */
export const erosion2d: Morphology = defineComposite({
  name: "nn.erosion2d",
  params: { value: p.denseOperand("value", "filters"), filters: p.denseOperand("value", "filters"), ...placement },
  run: ({ value, filters, strides, padding, dilations }) =>
    negative(dilation2d(negative(value), reverse(filters, [0, 1]), strides, padding as "SAME", "NHWC", dilations)),
});
