import { InvalidArgumentError } from "../../errors/errors.ts";
import { indexed } from "../../errors/language.ts";
import { count } from "../../errors/words.ts";
import { build } from "../../values/any-tensor.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import { knownNumbers } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { badArgument, badValue } from "../bad-argument.ts";
import { operandsOf, requireRank, requireSameDtype } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { pending } from "../pending.ts";
import { indexedTree } from "./indexing.ts";
import type { IndexKey } from "./keys.ts";

/** The number of axes that these vectors each have one number for. `rank` is that number, if it is already known. */
export function requireOnePerAxis(vectors: Readonly<Record<string, Tensor | null>>, rank: Dim): Dim {
  let expected = rank;
  for (const { param, value } of operandsOf(vectors)) {
    requireRank(value, param, 1, 1, InvalidArgumentError);
    const actual = value.shape.get(0);
    expected ??= actual;
    if (actual === null || expected === null || actual === expected) continue;
    const problem = `\`${param}\` has ${count(actual, "number")}, but there must be ${expected}.`;
    throw badArgument(param, problem, { code: "wrong-length", expected, actual, fix: "Give one for each axis." });
  }
  return expected;
}

/** Integers of the dtype that their neighbours have. */
function positions(...names: string[]): typeof p.ints {
  return {
    convert(value, name, written) {
      const wide = p.sharedDtype(names.map((other) => written[other])) === "int64";
      return p.intsAs(wide ? "int64" : "int32").convert(value, name, written);
    },
  };
}

/**
 * The block of `size` that starts at `begin`. A size of -1 reaches to the end. A block that does not fit is refused.
 * @example tf.slice([[1, 2, 3], [4, 5, 6]], [0, 1], [-1, 2]) // [[2, 3], [5, 6]]
 */
export const slice: (input: TensorLike, begin: TensorLike, size: TensorLike) => Tensor = defineOp({
  name: "slice",
  params: { input_: p.dense, begin: positions("begin", "size"), size: positions("begin", "size") },
  spec({ input_: input, begin, size }) {
    requireSameDtype(operandsOf({ begin, size }));
    const rank = requireOnePerAxis({ begin, size }, input.shape.rank);
    if (rank === null) return denseSpec(null, input.dtype);
    const [starts, sizes] = [knownNumbers(begin), knownNumbers(size)];
    const dims = Array.from({ length: rank }, (_, axis): Dim => {
      const [start, taken, length] = [starts?.[axis] ?? null, sizes?.[axis] ?? null, input.shape.get(axis)];
      if (taken === null || taken >= 0) return taken;
      if (taken === -1) return start === null || length === null ? null : Math.max(length - start, 0);
      const problem = `\`size\` holds ${taken} for axis ${axis}.`;
      throw badArgument("size", problem, { code: "bad-size", fix: "Use 0 or more, or -1 for all that is left." });
    });
    return denseSpec(dims, input.dtype);
  },
  run({ input_: input, begin }, spec) {
    const keys = (knownNumbers(begin) as number[]).map((start, axis) => {
      const [taken, length] = [spec.shape.get(axis) as number, input.dims[axis]];
      if (start < 0) {
        const fix = `To count from the end, slice as in ${indexed("x", "-2:")}.`;
        throw badValue({ param: "begin", value: begin }, axis, "but it counts from 0", {
          code: "index-out-of-range",
          fix,
        });
      }
      if (start + taken <= length) return { start, stop: start + taken, step: null };
      throw badArgument(
        "input_",
        `Cannot take ${count(taken, "item")} from position ${start} along axis ${axis}, which has only ${length}.`,
        {
          code: "index-out-of-range",
          axis,
          expected: `at least ${start + taken}`,
          actual: length,
          fix: `Pad it first, or slice as in ${indexed("x", ...new Array<string>(axis).fill(":"), `${start}:${start + taken}`)}, which stops at the end.`,
        },
      );
    });
    return build(spec, indexedTree(input, keys));
  },
  origin: moved("input_"),
});

const mask = p.withDefault(p.int, 0);
const bounds = positions("begin", "end", "strides");
type Mask = "beginMask" | "endMask" | "ellipsisMask" | "newAxisMask" | "shrinkAxisMask";

/**
 * Indexes with vectors of bounds. Bit `i` of a mask makes key `i` open at that end, `...`, a new axis or one index.
 * @example tf.stridedSlice([1, 2, 3, 4, 5], [0], [-1], { strides: [2] }) // [1, 3]
 */
export const stridedSlice: (
  input: TensorLike,
  begin: TensorLike,
  end: TensorLike,
  options?: { strides?: TensorLike } & { [Name in Mask]?: number },
) => Tensor = defineComposite({
  name: "stridedSlice",
  pythonParams: "... var name",
  params: { input_: p.dense, begin: bounds, end: bounds },
  options: {
    strides: p.optional(bounds),
    beginMask: mask,
    endMask: mask,
    ellipsisMask: mask,
    newAxisMask: mask,
    shrinkAxisMask: mask,
  },
  origin: moved("input_"),
  run({ input_: input, begin, end, strides, ...masks }) {
    requireSameDtype(operandsOf({ begin, end, strides }));
    const length = requireOnePerAxis({ begin, end, strides }, null);
    if (length === null || input.shape.rank === null) return pending(null, input.dtype);
    const keys = Array.from({ length }, (_, at): IndexKey => {
      const has = (name: Mask): boolean => (masks[name] & (1 << at)) !== 0;
      if (has("ellipsisMask")) return "...";
      if (has("newAxisMask")) return null;
      if (has("shrinkAxisMask")) return begin.get(at);
      return {
        start: has("beginMask") ? null : begin.get(at),
        stop: has("endMask") ? null : end.get(at),
        step: strides?.get(at),
      };
    });
    return input.get(...keys);
  },
});
