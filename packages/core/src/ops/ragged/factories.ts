import type { IndexDType } from "../../dtypes/dtype.ts";
import { ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { Level } from "../../kernels/rows/level.ts";
import type { Tree } from "../../kernels/rows/tree.ts";
import { type AnySpec, type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineStatic } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { requireRank } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { dtypeOf, entries, numberOf, size, validate } from "../partition/params.ts";
import * as schemes from "../partition/schemes.ts";

export interface FactoryOptions {
  /** Rowsplit checks a partition whatever this says. */
  validate?: boolean;
}

declare module "../../values/ragged-tensor.ts" {
  namespace RaggedTensor {
    /**
     * Row `i` is `values[rowSplits[i]:rowSplits[i + 1]]`.
     * @example tf.RaggedTensor.fromRowSplits([3, 1, 4, 1, 5], [0, 4, 4, 5]) // [[3, 1, 4, 1], [], [5]]
     */
    function fromRowSplits(values: AnyTensorLike, rowSplits: TensorLike, options?: FactoryOptions): RaggedTensor;
    /**
     * Row `i` takes the next `rowLengths[i]` values.
     * @example tf.RaggedTensor.fromRowLengths([3, 1, 4, 1, 5], [4, 0, 1]) // [[3, 1, 4, 1], [], [5]]
     */
    function fromRowLengths(values: AnyTensorLike, rowLengths: TensorLike, options?: FactoryOptions): RaggedTensor;
    /**
     * Row `i` starts at `rowStarts[i]`, and the last row takes the rest.
     * @example tf.RaggedTensor.fromRowStarts([3, 1, 4, 1, 5], [0, 4, 4]) // [[3, 1, 4, 1], [], [5]]
     */
    function fromRowStarts(values: AnyTensorLike, rowStarts: TensorLike, options?: FactoryOptions): RaggedTensor;
    /**
     * Row `i` ends just before `rowLimits[i]`.
     * @example tf.RaggedTensor.fromRowLimits([3, 1, 4, 1, 5], [4, 4, 5]) // [[3, 1, 4, 1], [], [5]]
     */
    function fromRowLimits(values: AnyTensorLike, rowLimits: TensorLike, options?: FactoryOptions): RaggedTensor;
    /**
     * Value `i` goes to row `valueRowids[i]`. Pass `nrows` to keep empty rows at the end.
     * @example tf.RaggedTensor.fromValueRowids([3, 1, 4], [0, 0, 2]) // [[3, 1], [], [4]]
     */
    function fromValueRowids(
      values: AnyTensorLike,
      valueRowids: TensorLike,
      options?: FactoryOptions & { nrows?: TensorLike },
    ): RaggedTensor;
    /**
     * Every row takes the same number of values. This is how a uniform axis goes outside a ragged one.
     * @example tf.RaggedTensor.fromUniformRowLength([3, 1, 4, 1], 2) // [[3, 1], [4, 1]]
     */
    function fromUniformRowLength(
      values: AnyTensorLike,
      uniformRowLength: TensorLike,
      options?: FactoryOptions & { nrows?: TensorLike },
    ): RaggedTensor;
    /** One ragged axis for each list of splits, from the outermost in. */
    function fromNestedRowSplits(
      flatValues: AnyTensorLike,
      nestedRowSplits: readonly TensorLike[],
      options?: FactoryOptions,
    ): RaggedTensor;
    /** One ragged axis for each list of lengths, from the outermost in. */
    function fromNestedRowLengths(
      flatValues: AnyTensorLike,
      nestedRowLengths: readonly TensorLike[],
      options?: FactoryOptions,
    ): RaggedTensor;
    /** One ragged axis for each list of row ids, from the outermost in. `nestedNrows` keeps empty rows at the ends. */
    function fromNestedValueRowids(
      flatValues: AnyTensorLike,
      nestedValueRowids: readonly TensorLike[],
      options?: FactoryOptions & { nestedNrows?: readonly TensorLike[] },
    ): RaggedTensor;
  }
}

/** The spec of `values` once its axis 0 is cut into `nrows` rows of length `length`. */
function partitionedSpec(values: AnySpec, nrows: Dim, length: Dim, splitsDtype: IndexDType): AnySpec {
  const inner = formOf(values);
  if (inner.raggedRank > 0 && inner.splitsDtype !== splitsDtype) {
    throw new ValueError(
      `The new partition is ${splitsDtype}, but those of the ragged values are ${inner.splitsDtype}.`,
      {
        code: "splits-dtypes-differ",
        expected: splitsDtype,
        actual: inner.splitsDtype,
        fix: "Make them agree with `withRowSplitsDtype`.",
      },
    );
  }
  const dims = inner.dims && [nrows, length, ...inner.dims.slice(1)];
  return specLike(values, { dims, raggedRank: inner.raggedRank + 1, splitsDtype });
}

export function partitionedTree({ levels, storage }: Tree, level: Level): Tree {
  return { levels: [Level.uniform(1, level.nrows), level, ...levels.slice(1)], storage };
}

/** One partition and its row count for each new axis, from the innermost out. */
type Layers = readonly (readonly [given: Tensor, nrows: Tensor | null])[];

function layeredSpec(scheme: schemes.Scheme, values: AnyTensor, name: string, layers: Layers): AnySpec {
  if (layers.length > 0) requireRank(values, name, 1, Number.POSITIVE_INFINITY, ValueError);
  return layers.reduce<AnySpec>((spec, [given, nrows]) => {
    const rows = scheme.nrows(given, spec.shape.get(0), nrows);
    return partitionedSpec(spec, rows, scheme.uniformLength?.(given) ?? null, dtypeOf(given));
  }, values.spec);
}

function layeredTree(scheme: schemes.Scheme, values: AnyTensor, layers: Layers): Tree {
  return layers.reduce(
    (tree, [given, nrows]) => partitionedTree(tree, scheme.read(given, tree.levels[0].nvals, numberOf(nrows))),
    values.tree,
  );
}

function defineFactory(scheme: schemes.Scheme): void {
  const layers = (args: Record<string, unknown>): Layers => [
    [args[scheme.name] as Tensor, (args.nrows ?? null) as Tensor | null],
  ];
  defineStatic(RaggedTensor, {
    name: `RaggedTensor.${schemes.factoryName(scheme)}`,
    pythonParams: scheme.name === "uniformRowLength" ? "... name" : "... name validate",
    params: { values: p.tensor, [scheme.name]: scheme.param },
    options: { ...(scheme.takesNrows && { nrows: p.optional(size) }), validate },
    spec: (args) => layeredSpec(scheme, args.values, "values", layers(args)),
    run: (args, spec) => build(spec, layeredTree(scheme, args.values, layers(args))),
    origin: moved("values"),
  });
}

function defineNestedFactory(scheme: schemes.Scheme): void {
  const suffix = schemes.factoryName(scheme).slice("from".length);
  const name = `nested${suffix}`;
  function layers(args: Record<string, unknown>): Layers {
    const [partitions, nrows] = [args[name] as Tensor[], (args.nestedNrows ?? null) as Tensor[] | null];
    if (nrows !== null && nrows.length !== partitions.length) {
      throw new ValueError(
        `\`nestedNrows\` has ${count(nrows.length, "entry", "entries")} for ${count(partitions.length, "partition")}.`,
        {
          code: "wrong-length",
          path: ["nestedNrows"],
          expected: partitions.length,
          actual: nrows.length,
          fix: "Give one row count for each partition.",
        },
      );
    }
    return partitions.map((given, at) => [given, nrows?.[at] ?? null] as const).reverse();
  }
  defineStatic(RaggedTensor, {
    name: `RaggedTensor.fromNested${suffix}`,
    pythonParams: "... name validate",
    params: { flatValues: p.tensor, [name]: p.listOf(entries) },
    options: { ...(scheme.takesNrows && { nestedNrows: p.optional(p.listOf(size)) }), validate },
    spec: (args) => layeredSpec(scheme, args.flatValues as AnyTensor, "flatValues", layers(args)),
    run: (args, spec) => build(spec, layeredTree(scheme, args.flatValues as AnyTensor, layers(args))),
    origin: moved("flatValues"),
  });
}

const NESTABLE = [schemes.rowSplits, schemes.rowLengths, schemes.valueRowids];
for (const scheme of NESTABLE) defineNestedFactory(scheme);
for (const scheme of [...NESTABLE, schemes.rowStarts, schemes.rowLimits, schemes.uniformRowLength])
  defineFactory(scheme);
