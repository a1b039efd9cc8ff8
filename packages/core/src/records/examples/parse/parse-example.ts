import * as p from "../../../ops/params.ts";
import type { AnyTensor } from "../../../values/any-tensor.ts";
import { defineOp } from "../../../values/define.ts";
import type { TensorLike } from "../../../values/literal.ts";
import type { RaggedTensor } from "../../../values/ragged-tensor.ts";
import type { SparseTensor } from "../../../values/sparse-tensor.ts";
import type { Tensor } from "../../../values/tensor.ts";
import type { Serialized } from "../messages/message.ts";
import { readColumns } from "./columns.ts";
import type { AnyFeature, RaggedFeature, SparseFeature, VarLenFeature } from "./features.ts";
import { request } from "./plan.ts";
import { batchOf, batchShape, fromItsRecord, requireSomeSpec, singleShape, strings } from "./records-argument.ts";
import { type Outer, resultsOf, specsOf } from "./results.ts";

/** A spec for each key to parse. */
export type FeatureSpecs<Feature = AnyFeature> = Readonly<Record<string, Feature>>;

type TensorFor<Feature, Ragged> = Feature extends RaggedFeature
  ? Ragged
  : Feature extends VarLenFeature | SparseFeature
    ? SparseTensor
    : Tensor;

/** The tensor that each spec gives. */
export type Parsed<Specs, Ragged = RaggedTensor> = { -readonly [Key in keyof Specs]: TensorFor<Specs[Key], Ragged> };

function defineParse(name: string, shapeOf: (serialized: Tensor) => Outer) {
  return defineOp({
    name,
    params: { serialized: strings, features: request("features") },
    options: { exampleNames: p.optional(strings) },
    spec({ serialized, features }) {
      requireSomeSpec("features", features);
      return specsOf(features.plan, shapeOf(serialized));
    },
    run({ serialized, features, exampleNames }, specs) {
      const batch = batchOf(serialized, exampleNames);
      return resultsOf(batch, features, readColumns(batch, [features.plan])[0], specs);
    },
    origin: fromItsRecord,
  });
}

/**
 * Parses a vector of serialized `Example`s into one tensor for each key of `features`, with the records along axis 0.
 * A scalar is parsed as by `parseSingleExample`. `exampleNames` names the records in errors.
 * @example tf.io.parseExample(records, { ids: new tf.io.RaggedFeature("int64"), score: new tf.io.FixedLenFeature([], "float32") })
 */
export const parseExample: <Specs extends FeatureSpecs>(
  serialized: TensorLike,
  features: Specs,
  options?: { exampleNames?: TensorLike },
) => Parsed<Specs> = defineParse("io.parseExample", batchShape);

/**
 * Parses one serialized `Example` into one tensor for each key of `features`.
 * @example tf.io.parseSingleExample(record, { score: new tf.io.FixedLenFeature([], "float32", { defaultValue: 0 }) })
 */
export const parseSingleExample: <Specs extends FeatureSpecs>(
  serialized: Serialized,
  features: Specs,
  options?: { exampleNames?: TensorLike },
) => Parsed<Specs, AnyTensor> = defineParse("io.parseSingleExample", (serialized) =>
  singleShape(serialized, "parseExample"),
);
