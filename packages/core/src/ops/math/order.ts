// Ops that order the values along one axis of a dense tensor.
import { type IndexDType, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { eachOf, takeRuns } from "../../kernels/buffers/copy.ts";
import { allocateLike, type TypedArray } from "../../kernels/buffers/storage.ts";
import { stableOrder } from "../../kernels/collections/stable-order.ts";
import { groupAlong } from "../../kernels/math/groups.ts";
import { stridesOf } from "../../kernels/rows/strides.ts";
import { intTensor, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { OriginRule } from "../../values/op.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { requireDtype, resolveAxis } from "../checks.ts";
import { cellsSentTo } from "../origins.ts";
import * as p from "../params.ts";

/** The lines of cells along one axis: how long each is, how far apart its cells lie, and where line `n` starts. */
function linesAlong({ dims }: Tensor, axis: number) {
  const along = resolveAxis(axis, dims.length, InvalidArgumentError);
  const [length, stride] = [dims[along], stridesOf(dims)[along]];
  return {
    along,
    length,
    stride,
    startOf: (line: number) => Math.floor(line / stride) * stride * length + (line % stride),
  };
}

type ArgExtreme = (input: TensorLike, options?: { axis?: number; outputType?: IndexDType }) => Tensor;

function defineArgExtreme(name: string, beats: (a: number | bigint, b: number | bigint) => boolean): ArgExtreme {
  return defineOp({
    name,
    python: [name, `math.${name}`],
    params: { input: p.dense },
    options: { axis: p.withDefault(p.int, 0), outputType: p.withDefault(p.indexDtype, "int64") },
    spec({ input, axis, outputType }) {
      requireDtype({ param: "input", value: input }, ["bool", ...NUMBER_DTYPES]);
      const { dims } = input.shape;
      if (dims === null) return denseSpec(null, outputType);
      const along = resolveAxis(axis, dims.length, InvalidArgumentError);
      if (dims[along] !== 0) return denseSpec(dims.toSpliced(along, 1), outputType);
      throw new InvalidArgumentError(
        `Axis ${along} is empty, so it has no value whose position \`tf.${name}\` could give.`,
        { code: "empty-axis", axis: along, fix: "Choose another axis, or leave out empty input." },
        { marks: [{ param: "input", axis: along }] },
      );
    },
    run({ input, axis }, { dtype, shape }) {
      const [{ length, stride, startOf }, values] = [linesAlong(input, axis), input.storage as TypedArray];
      const positions = new Int32Array(values.length / length).map((_, line) => {
        let best = 0;
        for (let at = 1, start = startOf(line); at < length; at++) {
          const [value, record] = [values[start + at * stride], values[start + best * stride]];
          if (beats(value, record) || (Number.isNaN(record) && !Number.isNaN(value))) best = at;
        }
        return best;
      });
      return intTensor(positions, dtype, shape.asList() as number[]);
    },
    origin: {
      kind: "reduced",
      prepare({ input, axis }) {
        const { targets } = groupAlong(input.tree.levels, linesAlong(input, axis).along);
        return (cell) => cellsSentTo("input", targets, cell);
      },
    },
  });
}

/**
 * The position of the largest value along `axis`, which is 0 unless given. The first wins a tie.
 * @example tf.argmax([[1, 9], [7, 2]], { axis: 1 }) // [1, 0]
 */
export const argmax: ArgExtreme = defineArgExtreme("argmax", (a, b) => a > b);
/** The position of the smallest value along `axis`, which is 0 unless given. The first wins a tie. */
export const argmin: ArgExtreme = defineArgExtreme("argmin", (a, b) => a < b);

export interface SortOptions {
  /** The last axis unless given. */
  axis?: number;
  direction?: "ASCENDING" | "DESCENDING";
}

const sortOptions = {
  axis: p.withDefault(p.int, -1),
  direction: p.withDefault(p.oneOf("ASCENDING", "DESCENDING"), "ASCENDING"),
};
type SortArgs = { values: Tensor; axis: number; direction: string };

/** For each cell of the sorted tensor, the cell that it comes from. Equal values keep their order, and NaN goes last. */
function sortedCells({ values: tensor, axis, direction }: SortArgs): Int32Array {
  const [{ length, stride, startOf }, values] = [linesAlong(tensor, axis), tensor.storage as TypedArray];
  const [sign, own] = [direction === "ASCENDING" ? 1 : -1, allocateLike(values, length)] as const;
  const cells = new Int32Array(values.length);
  for (let line = 0; line * length < values.length; line++) {
    const start = startOf(line);
    for (let at = 0; at < length; at++) own[at] = values[start + at * stride];
    const order = stableOrder(own, sign);
    for (let at = 0; at < length; at++) cells[start + at * stride] = start + order[at] * stride;
  }
  return cells;
}

function checkSortable({ values, axis }: SortArgs): void {
  requireDtype({ param: "values", value: values }, NUMBER_DTYPES);
  if (values.shape.rank !== null) resolveAxis(axis, values.shape.rank, InvalidArgumentError);
}

function sortOrigin(kind: "moved" | "combined"): OriginRule<SortArgs> {
  return {
    kind,
    prepare(args) {
      const cells = sortedCells(args);
      return (cell) => [{ param: "values", cell: cells[cell] }];
    },
  };
}

/**
 * Sorts the values along `axis`.
 * @example tf.sort([3, 1, 2], { direction: "DESCENDING" }) // [3, 2, 1]
 */
export const sort: (values: TensorLike, options?: SortOptions) => Tensor = defineOp({
  name: "sort",
  params: { values: p.dense },
  options: sortOptions,
  spec(args) {
    checkSortable(args);
    return args.values.spec;
  },
  run: (args, spec) => new Tensor(spec, takeRuns(args.values.storage, eachOf(sortedCells(args)))),
  origin: sortOrigin("moved"),
});

/** The positions along `axis` that would sort the values. The sort is always stable. */
export const argsort: (values: TensorLike, options?: SortOptions & { stable?: boolean }) => Tensor = defineOp({
  name: "argsort",
  params: { values: p.dense },
  options: { ...sortOptions, stable: p.flag },
  spec(args) {
    checkSortable(args);
    return specLike(args.values, { dtype: "int32" });
  },
  run(args) {
    const { length, stride } = linesAlong(args.values, args.axis);
    return intTensor(
      sortedCells(args).map((cell) => Math.floor(cell / stride) % length),
      "int32",
      [...args.values.dims],
    );
  },
  origin: sortOrigin("combined"),
});
