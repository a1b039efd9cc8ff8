// The static spec and the value of each result of a parse.
import { ValueError } from "../../../errors/errors.ts";
import { quote } from "../../../errors/words.ts";
import { type AnySpec, specLike } from "../../../values/any-tensor.ts";
import { SparseTensorSpec } from "../../../values/sparse-tensor.ts";
import { denseSpec } from "../../../values/tensor.ts";
import type { Dim } from "../../../values/tensor-shape.ts";
import type { TypeSpec } from "../../../values/type-spec.ts";
import type { Value } from "../../../values/value.ts";
import type { Column } from "./columns.ts";
import { fixedTensor, type Source, sequenceTensor } from "./dense.ts";
import type { Batch } from "./faults.ts";
import { FixedLenFeature, FixedLenSequenceFeature, RaggedFeature, SparseFeature } from "./features.ts";
import { UniformRowLength } from "./partitions.ts";
import type { Output, Plan, Request } from "./plan.ts";
import { raggedTensor } from "./ragged.ts";
import { indexedTensor, varLenTensor } from "./sparse.ts";

/** The shape of `serialized`: no sizes for one record, one for a batch, and null if a trace cannot tell. */
export type Outer = readonly Dim[] | null;

function raggedSpec(name: string, feature: RaggedFeature, outer: Outer): AnySpec {
  if (outer === null) {
    throw new ValueError(
      `The rank of \`serialized\` is unknown, and the ragged rank of ${quote(name)} depends on it.`,
      {
        code: "unknown-rank",
        path: ["serialized"],
        fix: "Declare it with `tf.ensureShape`: `[]` for one record, `[null]` for a batch.",
      },
    );
  }
  const dims = [
    ...outer,
    null,
    ...feature.partitions.map((partition) => (partition instanceof UniformRowLength ? partition.length : null)),
  ];
  // Uniform axes after the last ragged one belong to the flat values.
  return specLike(denseSpec(dims, feature.dtype), {
    raggedRank: dims.lastIndexOf(null),
    splitsDtype: feature.rowSplitsDtype,
  });
}

function outputSpec({ name, feature, dims }: Output, outer: Outer, inFeatureLists: boolean): TypeSpec {
  const { dtype } = feature;
  if (feature instanceof FixedLenFeature) return denseSpec(outer && [...outer, ...dims], dtype);
  if (feature instanceof FixedLenSequenceFeature) return denseSpec(outer && [...outer, null, ...dims], dtype);
  const rows = outer && (inFeatureLists ? [...outer, null] : outer);
  if (feature instanceof RaggedFeature) return raggedSpec(name, feature, rows);
  const sizes = feature instanceof SparseFeature ? feature.size : [null];
  return new SparseTensorSpec({ shape: rows && [...rows.map(() => null), ...sizes], dtype });
}

export function specsOf({ outputs, section }: Plan, outer: Outer): Record<string, TypeSpec> {
  return Object.fromEntries(
    outputs.map((output) => [output.name, outputSpec(output, outer, section === "featureLists")]),
  );
}

export function resultsOf(
  batch: Batch,
  { plan, defaults }: Request,
  columns: ReadonlyMap<string, Column>,
  specs: Record<string, TypeSpec>,
): Record<string, Value> {
  const source: Source = { batch, plan, column: (key) => columns.get(key) as Column };
  const result = (output: Output, at: number): Value => {
    const { name, feature } = output;
    if (feature instanceof FixedLenFeature) return fixedTensor(source, output, defaults[at]);
    if (feature instanceof FixedLenSequenceFeature) return sequenceTensor(source, output, defaults[at]);
    if (feature instanceof RaggedFeature) return raggedTensor(source, name, feature, specs[name] as AnySpec);
    return feature instanceof SparseFeature ? indexedTensor(source, feature) : varLenTensor(source, name);
  };
  return Object.fromEntries(plan.outputs.map((output, at) => [output.name, result(output, at)]));
}
