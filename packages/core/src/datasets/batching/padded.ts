import type { Scalar } from "../../dtypes/dtype.ts";
import { DataLossError, InvalidArgumentError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { count, grouped } from "../../errors/words.ts";
import { coordinatesOf, padTree } from "../../kernels/rows/padded.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import type { Tree } from "../../kernels/rows/tree.ts";
import * as p from "../../ops/params.ts";
import { type AnyTensor, intTensor } from "../../values/any-tensor.ts";
import { beyondSizes, withPadding } from "../../values/padding.ts";
import { RaggedTensorSpec } from "../../values/ragged-tensor.ts";
import { makeSparse, type SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import { denseSpec, makeTensor, type Tensor, TensorSpec } from "../../values/tensor.ts";
import { type Dim, shapeText, type TensorShape } from "../../values/tensor-shape.ts";
import { dataset, defineStage } from "../declare.ts";
import { resultText } from "../functions/traced.ts";
import { elementText } from "../places.ts";
import type { Structure } from "../structure.ts";
import type { Count, Leafwise, NameOption, RemainderOption } from "../types.ts";
import { batchRefusal, type Column } from "./clash.ts";
import type { Stacker } from "./odd-members.ts";
import { openShape, paddedShapes, paddingValues } from "./padding.ts";
import { batchPlan, stackColumn, staticSize } from "./stack.ts";

export interface PaddingOptions<E> extends RemainderOption {
  /** The shape to pad each value to, in the element's containers. A `null` size, the default, is the longest in each batch. */
  paddedShapes?: Leafwise<E, "shape"> | null;
  /** One value for all, or one for each in the element's containers. It is 0 or `""` unless given. */
  paddingValues?: Scalar | Tensor | Leafwise<E, "scalar"> | null;
}

declare module "../dataset.ts" {
  interface Dataset<E> {
    /**
     * Pads dense values at their ends to one shape, and stacks them. It never cuts one that is too long.
     * @example tf.data.Dataset.range(1, 3).map((n) => tf.range(n)).paddedBatch(2, { paddingValues: -1 }) // [[0, -1], [0, 1]]
     */
    paddedBatch(batchSize: Count, options?: PaddingOptions<E>): Dataset<E>;
    /** Stacks dense tensors of any shape up to `rowShape` into a sparse tensor. */
    sparseBatch(batchSize: Count, rowShape: readonly number[] | Tensor, options?: NameOption): Dataset<SparseTensor>;
  }
}

/** The sizes of each member, checked against the most that `param` allows. */
function sizesWithin(column: Column, limits: readonly Dim[], param: string): (readonly number[])[] {
  const open = limits.every((limit) => limit === null);
  return column.members.map((member) => {
    const { dims } = member.leaves[column.leaf] as Tensor;
    if (open && dims.length === limits.length) return dims;
    const axis = dims.findIndex((size, at) => size > (limits[at] ?? size));
    if (dims.length === limits.length && axis === -1) return dims;
    const subject = column.pass.stage.inputs[0].structure.nameOf(column.leaf, "it");
    const opening = `cannot fit ${elementText(member.trail)} into ${shapeText(limits)}:`;
    if (dims.length !== limits.length) {
      const [expected, actual] = [limits.length, dims.length];
      throw batchRefusal(column, [member], {
        Refusal: InvalidArgumentError,
        problem: `${opening} ${subject} has ${count(actual, "axis", "axes")}, not ${expected}.`,
        brief: `To be padded, ${subject} needs ${count(expected, "axis", "axes")}, but it has ${actual}.`,
        diagnosis: {
          code: "wrong-rank",
          expected,
          actual,
          fix: `Give \`${param}\` one size for each axis of an element.`,
        },
      });
    }
    const [expected, actual] = [limits[axis] as number, dims[axis]];
    const larger = param === "rowShape" ? "make `rowShape` larger" : "use `null` for that size in `paddedShapes`";
    const excess = `axis ${axis}, ${subject} has size ${grouped(actual)}, which is more than ${grouped(expected)}.`;
    throw batchRefusal(column, [member], {
      Refusal: DataLossError,
      problem: `${opening} along ${excess}`,
      brief: `Along ${excess}`,
      diagnosis: {
        code: "too-long-to-pad",
        axis,
        expected,
        actual,
        fix: `Nothing is ever cut here. Slice it to the limit in a \`map\`, or ${larger}.`,
      },
    });
  });
}

/** The members stacked with every axis ragged, and the dense shape that holds them. */
function gather(
  column: Column,
  limits: readonly Dim[],
  param: string,
): { tree: Tree; dims: number[]; sizes: (readonly number[])[] } {
  const sizes = sizesWithin(column, limits, param);
  const { dtype } = column.members[0].leaves[column.leaf] as Tensor;
  const spec =
    limits.length === 0 ? denseSpec([], dtype) : new RaggedTensorSpec({ shape: limits.map(() => null), dtype });
  const longest = limits.map((limit, axis) => limit ?? sizes.reduce((most, dims) => Math.max(most, dims[axis]), 0));
  return { tree: (stackColumn(column, spec) as AnyTensor).tree, dims: [sizes.length, ...longest], sizes };
}

export function padding(shapes: readonly TensorShape[], values: readonly Tensor[]): Stacker {
  return (pass, members) => {
    const columns = shapes.map((shape, leaf) => gather({ pass, members, leaf }, shape.asList(), "paddedShapes"));
    return {
      leaves: columns.map(({ tree, dims, sizes }, leaf) =>
        withPadding(
          makeTensor(values[leaf].dtype, dims, padTree(tree, dims, values[leaf].storage)),
          beyondSizes(sizes),
        ),
      ),
      unpadded: columns.map(({ sizes }) => sizes),
    };
  };
}

export function paddedStructure(structure: Structure, shapes: readonly TensorShape[], size: Dim): Structure {
  return structure.map((spec, leaf) => denseSpec([size, ...shapes[leaf]], (spec as TensorSpec).dtype));
}

defineStage({
  name: "paddedBatch",
  params: { self: dataset, batchSize: p.intScalar },
  options: { paddedShapes, paddingValues, dropRemainder: p.flag },
  structure: (args) => paddedStructure(args.self.structure, args.paddedShapes, staticSize(args)),
  plan: (args) => batchPlan(args, padding(args.paddedShapes, args.paddingValues)),
});

defineStage({
  name: "sparseBatch",
  params: { self: dataset, batchSize: p.intScalar, rowShape: { convert: openShape } },
  structure({ self: { structure }, rowShape }) {
    const [spec] = structure.specs;
    if (!structure.isLeaf || !(spec instanceof TensorSpec)) {
      throw new WrongTypeError(
        `\`sparseBatch\` takes elements that are one dense tensor, but each is ${resultText(structure)}.`,
        {
          code: "not-one-tensor",
          fix: "Pick one dense tensor in a `map`.",
        },
      );
    }
    if (rowShape.isFullyDefined())
      return structure.map(() => new SparseTensorSpec({ shape: [null, ...rowShape], dtype: spec.dtype }));
    throw new ValueError(`\`rowShape\` must give every size, but it is ${shapeText(rowShape.dims)}.`, {
      code: "bad-shape",
      path: ["rowShape"],
      fix: "Give the largest size along each axis, or use `raggedBatch`.",
    });
  },
  plan: (args, { specs }) =>
    batchPlan(args, (pass, members) => {
      const { tree, dims } = gather({ pass, members, leaf: 0 }, args.rowShape.asList(), "rowShape");
      const [{ dtype }, { length }] = [specs[0] as SparseTensorSpec, tree.storage];
      const indices = intTensor(coordinatesOf(tree.levels, multiplesOf(1, length)), "int64", [length, dims.length]);
      const parts = {
        indices,
        values: makeTensor(dtype, [length], tree.storage),
        denseShape: intTensor(dims, "int64"),
      };
      return { leaves: [makeSparse(new SparseTensorSpec({ shape: dims, dtype }), parts)] };
    }),
});
