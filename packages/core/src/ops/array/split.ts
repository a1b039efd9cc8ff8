import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { indexed } from "../../errors/language.ts";
import { checkSize, MAX_RESULTS } from "../../errors/limits.ts";
import { count, listText } from "../../errors/words.ts";
import { type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import { knownNumbers } from "../../values/known.ts";
import type { AnyTensorLike, SameKind, TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { classFor, rankedDims, requireRank, resolveAxis } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { indexedSpec, indexedTree } from "./indexing.ts";
import { type AxisKey, EVERYTHING } from "./keys.ts";

const along = (axis: number, key: AxisKey): AxisKey[] => [...new Array<AxisKey>(axis).fill(EVERYTHING), key];

function unknownCount(what: string, fix: string): ValueError {
  return new ValueError(`${what} is not known while tracing, so the number of results is not either.`, {
    code: "unknown-result-count",
    fix,
  });
}

function unstackCount(value: Tensor, axis: number, num: number | null): number {
  const size = value.shape.get(axis);
  if (size === null && num === null) throw unknownCount(`The size of axis ${axis}`, "Give `num`.");
  if (size === null || num === null || size === num) return checkSize(size ?? (num as number), "tensors", MAX_RESULTS);
  throw new InvalidArgumentError(
    `\`num\` is ${num}, but axis ${axis} has size ${size}.`,
    { code: "wrong-length", path: ["num"], axis, expected: size, actual: num, fix: "Leave `num` out." },
    { marks: [{ param: "value", axis }] },
  );
}

/**
 * The slices along `axis`, each without that axis: the inverse of `tf.stack`.
 * @example tf.unstack([[1, 2], [3, 4]], { axis: 1 }) // [1, 3] and [2, 4]
 */
export const unstack: (value: TensorLike, options?: { num?: number; axis?: number }) => Tensor[] = defineOp({
  name: "unstack",
  params: { value: p.dense },
  options: { num: p.optional(p.int), axis: p.withDefault(p.int, 0) },
  spec({ value, num, axis }) {
    const { dims } = value.shape;
    const at = dims === null ? axis : resolveAxis(axis, dims.length, ValueError);
    const spec = specLike(value, { dims: dims?.toSpliced(at, 1) ?? null });
    return Array.from({ length: unstackCount(value, at, num) }, () => spec);
  },
  run: ({ value, axis }, specs) =>
    specs.map((spec, at) => build(spec, indexedTree(value, along(axis < 0 ? axis + value.dims.length : axis, at)))),
  origin: moved("value"),
});

function badSplit(problem: string, axis: number, fix: string): InvalidArgumentError {
  return new InvalidArgumentError(
    problem,
    { code: "bad-split", path: ["numOrSizeSplits"], axis, fix },
    { marks: [{ param: "value", axis }] },
  );
}

/** The size of each piece; null where a trace does not know it. */
function pieceSizes(splits: Tensor, size: Dim, axis: number): Dim[] {
  const given = knownNumbers(splits);
  if (given === null || (splits.shape.rank === 0 && given[0] === null))
    throw unknownCount("`numOrSizeSplits`", "Give a plain number or list.");
  if (splits.shape.rank === 0) {
    const pieces = checkSize(given[0] as number, "tensors", MAX_RESULTS);
    if (pieces > 0 && (size ?? 0) % pieces === 0)
      return new Array<Dim>(pieces).fill(size === null ? null : size / pieces);
    throw badSplit(
      `Axis ${axis} has size ${size}, which does not split into ${count(pieces, "equal piece")}.`,
      axis,
      "Give a list with the size of each piece.",
    );
  }
  const open = given.indexOf(-1);
  if (size === null || given.includes(null)) return given.map((piece) => (piece === -1 ? null : piece));
  const left = (given as number[]).reduce((rest, piece, at) => (at === open ? rest : rest - piece), size);
  const sizes = (given as number[]).map((piece, at) => (at === open ? left : piece));
  if ((open !== -1 || left === 0) && sizes.every((piece) => piece >= 0)) return sizes;
  throw badSplit(
    `Axis ${axis} has size ${size}, which does not split into \`${listText(given)}\`.`,
    axis,
    `The sizes must add up to ${size}; one of them may be -1, for the rest.`,
  );
}

function splitAxis(value: AnyTensor, axis: number): number {
  const dims = rankedDims(value, "value");
  const at = resolveAxis(axis, dims.length, classFor(value));
  if (at === 0 || at > formOf(value).raggedRank || dims[at] !== null) return at;
  throw new ValueError(
    `Cannot split along axis ${at}, which is ragged.`,
    { code: "split-ragged-axis", axis: at, fix: `Slice each row instead, as in ${indexed("rt", ":", ":2")}.` },
    { marks: [{ param: "value", axis: at }] },
  );
}

/**
 * Cuts along `axis` into that many equal pieces, or into pieces of the listed sizes.
 * @example tf.split(tf.range(5), [2, -1]) // [0, 1] and [2, 3, 4]
 */
export const split: <T extends AnyTensorLike>(
  value: T,
  numOrSizeSplits: TensorLike,
  options?: { axis?: number },
) => SameKind<T>[] = defineOp({
  name: "split",
  pythonParams: "... num name",
  params: { value: p.tensor, numOrSizeSplits: p.ints },
  options: { axis: p.withDefault(p.int, 0) },
  unsupportedOptions: ["num"],
  spec({ value, numOrSizeSplits, axis }) {
    if (formOf(value).raggedRank > 0 && knownNumbers(numOrSizeSplits)?.includes(-1))
      throw badSplit("A ragged tensor cannot be split with a size of -1.", axis, "Give the size of every piece.");
    requireRank(numOrSizeSplits, "numOrSizeSplits", 0, 1, ValueError);
    const at = splitAxis(value, axis);
    const sliced = indexedSpec(value, along(at, { ...EVERYTHING, start: 0 }));
    const sizes = pieceSizes(numOrSizeSplits, value.shape.get(at), at);
    return sizes.map((size) => specLike(sliced, { dims: sliced.shape.asList().with(at, size) }));
  },
  run({ value, axis }, specs) {
    const at = splitAxis(value, axis);
    let stop = 0;
    return specs.map((spec) => {
      const start = stop;
      stop += spec.shape.get(at) as number;
      return build(spec, indexedTree(value, along(at, { start, stop, step: null })));
    });
  },
  origin: moved("value"),
});
