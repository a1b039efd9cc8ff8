// Evenly spaced coordinates.
import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { quote } from "../../errors/words.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { badArgument } from "../bad-argument.ts";
import { itemsOf, knownCounts, operandsOf, requireDtype, requireSameDtype, resolveAxis } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import { broadcastTo } from "../dynamic-shape/broadcast.ts";
import { add, divide, equal, maximum, multiply, subtract } from "../math/binary.ts";
import { cast } from "../math/cast.ts";
import { quotientDtype } from "../math/define-binary.ts";
import { where } from "../math/select.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { pending } from "../pending.ts";
import { expandDims } from "../shape/expand-dims.ts";
import { ensureShape } from "../shape/identity.ts";
import { reshape } from "../shape/reshape.ts";
import { size } from "../shape/shape.ts";
import { zerosLike } from "./fill.ts";
import { range } from "./range.ts";

const along = (axis: number, rank: number): number[] => Array.from({ length: rank }, (_, at) => (at === axis ? -1 : 1));
/** As in TensorFlow, a literal `stop` takes the dtype of `start`. */
const likeStart: Param<Tensor> = {
  convert: (value, name, written) =>
    toDense(value, name, { hint: p.denseFloats.convert(written.start, "start", written).dtype }),
};

/**
 * `num` evenly spaced values from `start` to `stop`, both included. Integer tensors give float64.
 * @example tf.linspace(0, 1, 3) // [0, 0.5, 1]
 */
export const linspace: (start: TensorLike, stop: TensorLike, num: TensorLike, options?: { axis?: number }) => Tensor =
  defineComposite({
    name: "linspace",
    pythonParams: "... name axis",
    params: { start: p.denseFloats, stop: likeStart, num: p.intScalar },
    options: { axis: p.withDefault(p.int, 0) },
    run({ start, stop, num: given, axis }) {
      const num = ensureShape(given, []);
      const ends = operandsOf({ start, stop });
      requireDtype(ends[0], NUMBER_DTYPES);
      const dtype = quotientDtype(requireSameDtype(ends, WrongTypeError));
      knownCounts(num, "num");
      const span = cast(subtract(stop, start), dtype);
      if (span.shape.rank === null) return pending(null, dtype);
      const rank = span.shape.rank + 1;
      const added = resolveAxis(axis, rank, InvalidArgumentError);
      const widened = (value: Tensor): Tensor => expandDims(add(cast(value, dtype), zerosLike(span)), added);
      const [steps, last] = [reshape(range(num), along(added, rank)), maximum(subtract(num, 1), 1)];
      const inner = add(widened(start), multiply(divide(widened(span), cast(last, dtype)), cast(steps, dtype)));
      return where(equal(steps, last), widened(stop), inner);
    },
  });

/**
 * Each vector stretched over the grid that all of them span. Unless `indexing` is "ij", the first two axes are swapped.
 * @example tf.meshgrid([1, 2, 3], [8, 9]) // [[1, 2, 3], [1, 2, 3]] and [[8, 8, 8], [9, 9, 9]]
 */
export const meshgrid: {
  (...args: TensorLike[]): Tensor[];
  (...args: [...TensorLike[], { indexing?: "xy" | "ij" }]): Tensor[];
} = defineComposite({
  name: "meshgrid",
  params: { args: p.rest(p.dense) },
  options: { indexing: p.withDefault(p.text, "xy") },
  origin: moved("args"),
  run({ args, indexing }) {
    if (indexing !== "xy" && indexing !== "ij") {
      const diagnosis = { code: "unknown-choice", fix: 'Use "xy" or "ij".' };
      throw badArgument("indexing", `\`indexing\` is ${quote(indexing)}.`, diagnosis, ValueError);
    }
    if (args.length > 0) requireSameDtype(itemsOf("args", args));
    const axisOf = (item: number): number => (indexing === "xy" && args.length > 1 && item < 2 ? 1 - item : item);
    const sizes = args.map((_, axis) => size(args[axisOf(axis)]));
    return args.map((vector, item) => broadcastTo(reshape(vector, along(axisOf(item), args.length)), sizes));
  },
});
