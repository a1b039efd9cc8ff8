import type { IndexDType } from "../../dtypes/dtype.ts";
import { IndexError, ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { denseLevels } from "../../kernels/rows/level.ts";
import { intScalar, intTensor } from "../../values/any-tensor.ts";
import { defineGetter, defineMethod } from "../../values/define.ts";
import { DynamicRaggedShape, DynamicShapeSpec, makeDynamicShape } from "../../values/dynamic-shape.ts";
import type { Param } from "../../values/op.ts";
import { makePartition, type RowPartition, RowPartitionSpec } from "../../values/row-partition.ts";
import { parseSlice, type Slice, sliceLength, sliceStart } from "../../values/slice.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { type Dim, productOf } from "../../values/tensor-shape.ts";
import { type Tuple, tupleOf } from "../../values/tuple.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { isRaggedAxis, shapeParam } from "./sizes.ts";

declare module "../../values/dynamic-shape.ts" {
  interface DynamicRaggedShape {
    /** The shape of the flat values. */
    readonly innerShape: Tensor;
    /** The partitions, from the outermost in. */
    readonly rowPartitions: Tuple<RowPartition[]>;
    /** The size of a uniform axis. */
    get(axis: number): Tensor;
    /** The shape of some axes, chosen by a slice such as `":2"`. One that skips axis 0 must hold only uniform axes. */
    get(slice: string): DynamicRaggedShape;
    /** Whether `axis` has one size for all rows. */
    isUniform(axis: number): boolean;
    /** The size of each uniform axis and the row lengths of each ragged one; null for what a trace does not know. */
    staticLengths(options?: { raggedLengths?: boolean }): (Dim | Tuple<number[]>)[];
    /** The same shape, with its sizes in another dtype. */
    withDtype(dtype: IndexDType): DynamicRaggedShape;
  }
}

const KIND = "DynamicRaggedShape";
const self = shapeParam<DynamicRaggedShape>(KIND);

function innerDims({ spec: { shape, numRowPartitions } }: DynamicRaggedShape): Dim[] | null {
  return (
    shape.dims &&
    (shape.rank === 0
      ? []
      : [productOf(shape.dims.slice(0, numRowPartitions + 1)), ...shape.dims.slice(numRowPartitions + 1)])
  );
}

defineGetter(DynamicRaggedShape, {
  name: `${KIND}.innerShape`,
  params: { self },
  spec: ({ self }) => denseSpec([self.innerRank], self.dtype),
  run: ({ self: { levels, numRowPartitions, dtype } }) =>
    intTensor(
      levels.slice(numRowPartitions).map((level, at) => (at === 0 ? level.nvals : (level.length as number))),
      dtype,
    ),
  known: ({ self }) => innerDims(self),
  origin: fresh,
});

defineGetter(DynamicRaggedShape, {
  name: `${KIND}.rowPartitions`,
  params: { self },
  spec: ({ self: { spec, numRowPartitions } }) =>
    tupleOf(
      Array.from(
        { length: numRowPartitions },
        (_, at) => new RowPartitionSpec(at === 0 ? spec.shape.get(0) : null, null, spec.shape.get(at + 1), spec.dtype),
      ),
    ),
  run: ({ self }, specs) => tupleOf(specs.map((_, at) => makePartition(self.levels[at + 1], self.dtype))),
  origin: fresh,
});

function checkedAxis({ rank }: DynamicRaggedShape, axis: number, fromEnd: boolean): number {
  const resolved = axis < 0 && fromEnd && rank !== null ? axis + rank : axis;
  if (resolved >= 0 && resolved < (rank ?? Number.POSITIVE_INFINITY)) return resolved;
  throw new IndexError(`This shape has no axis ${axis}.`, {
    code: "axis-out-of-range",
    axis,
    fix: rank === null ? "Count axes from 0." : `It has ${count(rank, "axis", "axes")}, counted from 0.`,
  });
}

function requireUniform(shape: DynamicRaggedShape, axis: number): number {
  if (!isRaggedAxis(shape, axis)) return axis;
  throw new ValueError(
    `Axis ${axis} is ragged, so it has no single size.`,
    {
      code: "axis-is-ragged",
      axis,
      fix: "Read its row lengths with `rowLengths()` on the tensor, or `rowPartitions` on the shape.",
    },
    { marks: [{ param: "self", axis }] },
  );
}

const axisOrSlice: Param<number | Slice> = {
  convert(value, name, written) {
    const slice = typeof value === "string" ? parseSlice(value) : null;
    if (slice === null) return p.int.convert(value, name, written);
    if ((slice.step ?? 1) === 1) return slice;
    throw new IndexError("A slice of a shape cannot skip or reverse axes.", {
      code: "bad-index",
      fix: "Leave the step out.",
    });
  },
};

/** The first axis that a slice takes, and the one after its last. */
function spanOf({ spec }: DynamicRaggedShape, slice: Slice): [start: number, end: number] {
  const rank = spec.shape.asList().length;
  return [sliceStart(slice, rank), sliceStart(slice, rank) + sliceLength(slice, rank)];
}

defineMethod([DynamicRaggedShape], {
  name: `${KIND}.get`,
  pythonParams: "...",
  params: { self, index: axisOrSlice },
  spec({ self, index }) {
    if (typeof index === "number") {
      requireUniform(self, checkedAxis(self, index, true));
      return denseSpec([], self.dtype);
    }
    const [start, end] = spanOf(self, index);
    for (let axis = start; start > 0 && axis < end; axis++) requireUniform(self, axis);
    const partitions = start > 0 ? 0 : Math.min(self.numRowPartitions, Math.max(0, end - 1));
    return new DynamicShapeSpec(KIND, self.spec.shape.asList().slice(start, end), partitions, self.dtype);
  },
  run({ self, index }, spec) {
    if (!(spec instanceof DynamicShapeSpec))
      return intScalar(self.spec.shape.get(index as number) as number, self.dtype);
    const [start, end] = spanOf(self, index as Slice);
    return makeDynamicShape(spec, start === 0 ? self.levels.slice(0, end) : denseLevels(spec.shape.dims as number[]));
  },
  known: ({ self, index }) => [self.spec.shape.get(index as number)],
  origin: fresh,
});

defineMethod([DynamicRaggedShape], {
  name: `${KIND}.isUniform`,
  pythonParams: "...",
  params: { self, axis: p.int },
  spec: null,
  run: ({ self, axis }) => !isRaggedAxis(self, checkedAxis(self, axis, false)),
  origin: fresh,
});

defineMethod([DynamicRaggedShape], {
  name: `${KIND}.staticLengths`,
  pythonParams: "...",
  params: { self },
  options: { raggedLengths: p.withDefault(p.bool, true) },
  spec: null,
  run: ({ self, raggedLengths }) =>
    self.spec.shape
      .asList()
      .map(
        (size, axis) => size ?? (raggedLengths && !self.placeholder ? tupleOf([...self.levels[axis].lengths()]) : null),
      ),
  origin: fresh,
});

defineMethod([DynamicRaggedShape], {
  name: `${KIND}.withDtype`,
  pythonParams: "...",
  params: { self, dtype: p.indexDtype },
  spec: ({ self, dtype }) => new DynamicShapeSpec(KIND, self.spec.shape, self.numRowPartitions, dtype),
  run: ({ self }, spec) => makeDynamicShape(spec, self.levels),
  origin: fresh,
});
