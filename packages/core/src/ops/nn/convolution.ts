// Filters that slide over images and sequences: enough to blur, sharpen and find edges. Nothing here is trained.
import { FLOAT_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, WrongTypeError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { Taps } from "../../kernels/image/windows.ts";
import { type Callable, defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Args, Origin } from "../../values/op.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { type Dim, productOf } from "../../values/tensor-shape.ts";
import { badArgument } from "../bad-argument.ts";
import { requireDtype, requireRank, requireSameDtype } from "../checks.ts";
import * as p from "../params.ts";
import * as windows from "./windows.ts";

type Convolution = (
  input: TensorLike,
  filters: TensorLike,
  strides: windows.Steps,
  padding: windows.Padding,
  options?: { dataFormat?: "NHWC" | "NWC"; dilations?: windows.Steps },
) => Tensor;

interface Kind {
  readonly name: string;
  /** The number of axes that the filter moves along. */
  readonly axes: number;
  /** What TensorFlow calls the filter and the strides in this op. */
  readonly names: readonly [filter: string, strides: string];
  /** Whether each channel has filters of its own. */
  readonly depthwise?: boolean;
}

function requireEqualStrides(strides: readonly number[]): void {
  if (strides.length === 4 && strides[1] === strides[2]) return;
  const problem = "A depthwise convolution takes one stride for each of the four axes, the same down and across.";
  const diagnosis = { code: "bad-size", fix: "Write them as in `[1, 2, 2, 1]`." };
  throw badArgument("strides", problem, diagnosis, strides.length === 1 ? WrongTypeError : InvalidArgumentError);
}

function defineConvolution({ name, axes, names: [filterName, stridesName], depthwise }: Kind): Callable {
  function read(args: Args): { input: Tensor; filter: Tensor; window: windows.Window } {
    const [input, filter] = [args.input, args[filterName]] as Tensor[];
    const window = {
      sizes: Array.from({ length: axes }, (_, axis) => filter.shape.get(axis)),
      strides: windows.perAxis(args[stridesName] as number[], stridesName, axes),
      dilations: windows.perAxis((args.dilations as number[] | null) ?? [1], "dilations", axes),
      padding: args.padding as windows.Padding,
    };
    return { input, filter, window };
  }

  function channelsOut(input: Tensor, filter: Tensor): Dim {
    const [given, taken, made] = [input.shape.get(-1), filter.shape.get(-2), filter.shape.get(-1)];
    const groups = given === null || taken === null ? 1 : given / taken;
    if (depthwise ? groups === 1 : Number.isInteger(groups) && (made ?? 0) % groups === 0)
      return depthwise ? productOf([given ?? taken, made]) : made;
    const problem = `The input has ${count(given as number, "channel")}, but \`${filterName}\` is made for ${taken}.`;
    const fix = "Its last two axes are the channels in and out. Repeat it for each channel with `tf.tile`.";
    throw badArgument(filterName, problem, {
      code: "sizes-differ",
      expected: given as number,
      actual: taken as number,
      fix,
    });
  }

  /** Each result channel reads `depth` channels from `first` on, whose weights lie `step` apart from its own number on. */
  function wiring(input: Tensor, filter: Tensor) {
    const [channels, taken, made] = [input.dims.at(-1), ...filter.dims.slice(-2)] as number[];
    const [depth, perGroup] = depthwise ? [1, made] : [taken, (made * taken) / channels];
    return {
      channels,
      depth,
      step: made,
      block: taken * made,
      first: (channel: number) => Math.floor(channel / perGroup) * depth,
    };
  }

  return defineOp({
    name,
    params: {
      input: p.denseFloats,
      [filterName]: p.floatsLike("input"),
      [stridesName]: windows.steps,
      padding: windows.padding,
    },
    options: { dataFormat: windows.channelsLast, dilations: p.optional(windows.steps) },
    spec(args) {
      const [input, filter] = [args.input, args[filterName]] as Tensor[];
      requireDtype({ param: "input", value: input }, depthwise ? FLOAT_DTYPES : ["int32", ...FLOAT_DTYPES]);
      requireSameDtype([
        { param: "input", value: input },
        { param: filterName, value: filter },
      ]);
      if (depthwise) requireEqualStrides(args.strides as number[]);
      windows.requireBatch(input, "input", axes);
      requireRank(filter, filterName, axes + 2, axes + 2, InvalidArgumentError);
      if (filter.shape.dims?.slice(0, axes).includes(0)) {
        const fix = "Give it a size of at least 1 along each axis that it slides over.";
        throw badArgument(filterName, `\`${filterName}\` has a window of no cells.`, { code: "bad-size", fix });
      }
      return denseSpec(windows.slidDims(input, read(args).window, channelsOut(input, filter)), input.dtype);
    },
    run(args, spec) {
      const { input, filter, window } = read(args);
      const [{ channels, depth, step, block, first }, values, weights] = [
        wiring(input, filter),
        windows.doublesOf(input),
        windows.doublesOf(filter),
      ];
      return windows.slid(
        windows.slidingsOf(input, window),
        spec.shape.dims as number[],
        spec.dtype,
        depth,
        (taps, channel) => {
          const [{ pixels, places }, from] = [taps, first(channel)];
          let sum = 0;
          for (let tap = 0; tap < taps.count; tap++) {
            const [value, weight] = [pixels[tap] * channels + from, places[tap] * block + channel];
            for (let at = 0; at < depth; at++) sum += values[value + at] * weights[weight + at * step];
          }
          return sum;
        },
      );
    },
    origin: {
      kind: "reduced",
      prepare(args, result) {
        const [{ input, filter, window }, made] = [read(args), (result as Tensor).dims.at(-1) as number];
        const { channels, depth, step, block, first } = wiring(input, filter);
        return function* (cell): Iterable<Origin> {
          const [taps, channel] = [
            new Taps(windows.slidingsOf(input, window)).moveTo(Math.floor(cell / made)),
            cell % made,
          ];
          for (let tap = 0; tap < taps.count; tap++) {
            for (let at = 0; at < depth; at++) {
              yield { param: "input", cell: taps.pixels[tap] * channels + first(channel) + at };
              yield { param: filterName, cell: taps.places[tap] * block + channel + at * step };
            }
          }
        };
      },
    },
  });
}

/**
 * Slides `filters`, of the shape [height, width, channels in, channels out], over a batch of images.
 * @example tf.nn.conv2d(tf.ones([1, 3, 3, 1]), tf.ones([2, 2, 1, 1]), 1, "VALID")
 */
export const conv2d: Convolution = defineConvolution({ name: "nn.conv2d", axes: 2, names: ["filters", "strides"] });
/** Slides `filters`, of the shape [length, channels in, channels out], over a batch of sequences. */
export const conv1d: Convolution = defineConvolution({ name: "nn.conv1d", axes: 1, names: ["filters", "stride"] });
/**
 * Slides each channel's own filters over it, as a blur does.
 * @example tf.nn.depthwiseConv2d(tf.ones([1, 3, 3, 3]), tf.ones([2, 2, 3, 1]), [1, 1, 1, 1], "SAME")
 */
export const depthwiseConv2d: Convolution = defineConvolution({
  name: "nn.depthwiseConv2d",
  axes: 2,
  names: ["filter", "strides"],
  depthwise: true,
});
