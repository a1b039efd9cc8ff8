// Reading a ragged tensor's partitions, in any encoding.
import type { IndexDType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { storageOfNumbers } from "../../kernels/buffers/storage.ts";
import { type AnyTensor, build, intTensor, specLike } from "../../values/any-tensor.ts";
import { defineGetter, defineMethod } from "../../values/define.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { RowPartitionSpec } from "../../values/row-partition.ts";
import { denseSpec, type Tensor, type TensorSpec } from "../../values/tensor.ts";
import { productOf } from "../../values/tensor-shape.ts";
import { type Tuple, tupleOf } from "../../values/tuple.ts";
import { rankedDims, resolveAxis } from "../checks.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { uniformLength, type View, views } from "../partition/views.ts";

declare module "../../values/ragged-tensor.ts" {
  interface RaggedTensor {
    /** Where to cut `values` into rows: row `i` is `values[rowSplits[i]:rowSplits[i + 1]]`. */
    readonly rowSplits: Tensor;
    /** The row splits of every ragged axis, from the outermost in. */
    readonly nestedRowSplits: Tuple<Tensor[]>;
    /** The length of every row if the outermost partition is uniform, and otherwise null. */
    readonly uniformRowLength: Tensor | null;
    /** The length of each row. */
    rowLengths(): Tensor;
    /** The length of each row along `axis`, laid out as the axes before it. */
    rowLengths(options: { axis?: number }): Tensor | RaggedTensor;
    /** Where each row starts in `values`. */
    rowStarts(): Tensor;
    /** Where each row ends in `values`. */
    rowLimits(): Tensor;
    /** The row of each item of `values`. */
    valueRowids(): Tensor;
    /** The row lengths of every ragged axis, from the outermost in. */
    nestedRowLengths(): Tuple<Tensor[]>;
    /** The row ids of every ragged axis, from the outermost in. */
    nestedValueRowids(): Tuple<Tensor[]>;
    /** The number of rows along axis 0. */
    nrows(options?: { outType?: IndexDType }): Tensor;
    /** The shape of the smallest dense tensor that holds this one, or only its sizes along `axis`. */
    boundingShape(options?: { axis?: number | readonly number[]; outType?: IndexDType }): Tensor;
  }
}

/** What is known of the partition that cuts `axis`. */
function partitionSpec({ shape: { dims }, spec }: RaggedTensor, axis: number): RowPartitionSpec {
  const [nrows, nvals] = [axis, axis + 1].map((depth) => productOf(dims?.slice(0, depth) ?? null));
  return new RowPartitionSpec(nrows, nvals, dims?.[axis] ?? null, spec.rowSplitsDtype);
}

function outermost(name: string, view: View) {
  return {
    name: `RaggedTensor.${name}`,
    params: { self: p.ragged },
    spec: ({ self }: { self: RaggedTensor }) => view.spec(partitionSpec(self, 1)),
    run: ({ self }: { self: RaggedTensor }, spec: TensorSpec) => view.read(self.tree.levels[1], spec),
    origin: fresh,
  };
}

function nested(name: string, view: View) {
  return {
    name: `RaggedTensor.${name}`,
    params: { self: p.ragged },
    spec: ({ self }: { self: RaggedTensor }) =>
      tupleOf(Array.from({ length: self.raggedRank }, (_, at) => view.spec(partitionSpec(self, at + 1)))),
    run: ({ self }: { self: RaggedTensor }, specs: readonly TensorSpec[]) =>
      tupleOf(specs.map((spec, at) => view.read(self.tree.levels[at + 1], spec))),
    origin: fresh,
  };
}

defineGetter(RaggedTensor, outermost("rowSplits", views.rowSplits));
defineGetter(RaggedTensor, nested("nestedRowSplits", views.rowSplits));
defineMethod([RaggedTensor], outermost("rowStarts", views.rowStarts));
defineMethod([RaggedTensor], outermost("rowLimits", views.rowLimits));
defineMethod([RaggedTensor], outermost("valueRowids", views.valueRowids));
defineMethod([RaggedTensor], nested("nestedRowLengths", views.rowLengths));
defineMethod([RaggedTensor], nested("nestedValueRowids", views.valueRowids));

defineGetter(RaggedTensor, {
  name: "RaggedTensor.uniformRowLength",
  params: { self: p.ragged },
  spec: ({ self }) => uniformLength.spec(partitionSpec(self, 1)),
  run: ({ self }, spec) => uniformLength.read(self.tree.levels[1], spec),
  known: ({ self }) => [self.shape.get(1)],
  origin: fresh,
});

defineMethod([RaggedTensor], {
  name: "RaggedTensor.nrows",
  params: { self: p.ragged },
  options: { outType: p.optional(p.indexDtype) },
  spec: ({ self, outType }) => denseSpec([], outType ?? self.spec.rowSplitsDtype),
  run: ({ self }, spec) => views.nrows.read(self.tree.levels[1], spec),
  known: ({ self }) => [self.shape.get(0)],
  origin: fresh,
});

defineMethod([RaggedTensor], {
  name: "RaggedTensor.rowLengths",
  params: { self: p.ragged },
  options: { axis: p.withDefault(p.int, 1) },
  spec({ self, axis }) {
    const dims = axis === 1 ? [self.shape.get(0), null] : rankedDims(self, "self");
    const depth = resolveAxis(axis, dims.length, ValueError);
    const raggedRank = Math.min(depth - 1, self.raggedRank);
    return specLike(self, { dims: dims.slice(0, depth), dtype: self.spec.rowSplitsDtype, raggedRank });
  },
  run({ self }, spec): AnyTensor {
    const [{ levels }, depth] = [self.tree, spec.shape.rank as number];
    return build(spec, {
      levels: levels.slice(0, depth),
      storage: storageOfNumbers(spec.dtype, levels[depth].lengths()),
    });
  },
  origin: fresh,
});

defineMethod([RaggedTensor], {
  name: "RaggedTensor.boundingShape",
  pythonParams: "... name out_type",
  params: { self: p.ragged },
  options: {
    axis: p.optional({
      convert: (value, name, written) => (Array.isArray(value) ? p.axes : p.int).convert(value, name, written),
    }),
    outType: p.optional(p.indexDtype),
  },
  spec({ self, axis, outType }) {
    const dims = axis === null ? [self.shape.rank] : Array.isArray(axis) ? [axis.length] : [];
    return denseSpec(dims, outType ?? self.spec.rowSplitsDtype);
  },
  run({ self: { tree }, axis }, { dtype, shape }) {
    const axes = axis === null ? [...tree.levels.keys()] : [axis].flat();
    const sizes = axes.map((at) => tree.levels[resolveAxis(at, tree.levels.length, InvalidArgumentError)].longest());
    return intTensor(sizes, dtype, shape.asList() as number[]);
  },
  origin: fresh,
});
