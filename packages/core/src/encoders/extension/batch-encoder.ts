import { RowsplitError, ValueError } from "../../errors/errors.ts";
import { pathText } from "../../errors/words.ts";
import { outlineOf } from "../../nest/outline.ts";
import { nestRules } from "../../nest/rules.ts";
import { checkOptions } from "../../values/options.ts";
import { wrongKind } from "../../values/params.ts";
import { type Dim, TensorShape } from "../../values/tensor-shape.ts";
import { tupleOf } from "../../values/tuple.ts";
import { batchedShape, TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import { batchSpec, unbatchSpec } from "../batching.ts";
import { cannotEncode } from "../tensor-codecs.ts";
import { type AnyExtension, componentsIn, fromComponents } from "./components.ts";
import { isExtensionValue } from "./equality.ts";
import { ExtensionTypeSpec, mapSpec, stateOf } from "./spec.ts";
import type { SpecOf } from "./types.ts";
import type { ExtensionValue } from "./value.ts";

/** Specs in any nest. */
export type SpecNest = TypeSpec | readonly SpecNest[] | { readonly [key: string]: SpecNest };

export interface EncodeOptions {
  /** Everything in the encoding must have this many axes, of the same sizes, so that it unstacks this many times. */
  readonly minimumRank?: number;
}

function extensionSpec(spec: unknown): ExtensionTypeSpec {
  if (spec instanceof ExtensionTypeSpec) return spec;
  throw wrongKind("spec", "the spec of an extension type", spec, "Get one with `tf.typeSpecFromValue`.");
}

/** Changes every inner spec and static shape, and names the field that refuses. */
function mapFields(
  given: unknown,
  onSpec: (spec: TypeSpec) => TypeSpec,
  onShape: (shape: TensorShape) => TensorShape,
): never {
  const spec = extensionSpec(given);
  return mapSpec(spec, (leaf, at) => {
    if (!(leaf instanceof TypeSpec)) return leaf instanceof TensorShape ? onShape(leaf) : leaf;
    try {
      return onSpec(leaf);
    } catch (error) {
      if (!(error instanceof RowsplitError) || error.diagnosis.code !== "unbatch-scalar") throw error;
      const { paths } = stateOf(spec).layout;
      const path = [...paths[at], ...(error.diagnosis.path ?? [])];
      throw new ValueError(`Cannot unbatch the field ${pathText(path)}: a scalar has no axis 0 to remove.`, {
        ...error.diagnosis,
        path,
        fix: "Give every tensor field an axis 0 with one row for each element.",
      });
    }
  }) as never;
}

/**
 * Says how an extension type's values are batched: as a nest of tensors that are stacked, unstacked or concatenated
 * in their place. This class does that to each field. To do otherwise, override all five methods, set an instance as
 * the type's `static batchEncoder`, and try it with `tf.checkBatchEncoder`.
 * @example
 * class Pair extends tf.BatchableExtensionType({ a: tf.Tensor, b: tf.Tensor }) {}
 * const pair = new Pair({ a: 1, b: 2 });
 * new tf.ExtensionTypeBatchEncoder<Pair>().batch(tf.typeSpecFromValue(pair), 8).a // TensorSpec, int32, [8]
 */
export class ExtensionTypeBatchEncoder<V extends ExtensionValue = ExtensionValue, Encoding = readonly Value[]> {
  /** The spec of a batch of `batchSize` values. By default, every inner spec and static shape gains an axis 0. */
  batch(spec: SpecOf<V>, batchSize: Dim): SpecOf<V> {
    return mapFields(
      spec,
      (inner) => batchSpec(inner, batchSize),
      (shape) => batchedShape(shape, batchSize),
    );
  }

  /** The spec of one value of a batch. By default, every inner spec and static shape loses its axis 0. */
  unbatch(spec: SpecOf<V>): SpecOf<V> {
    return mapFields(spec, unbatchSpec, (shape) => shape.get("1:"));
  }

  /** A nest of tensors or batchable values that stands for `value`. By default, those in its fields, in a flat tuple. */
  encode(spec: SpecOf<V>, value: V, options: EncodeOptions = {}): Encoding {
    checkOptions("encode", options, ["minimumRank"]);
    const { minimumRank = 0 } = options;
    if (!Number.isInteger(minimumRank) || minimumRank < 0) {
      throw wrongKind("minimumRank", "a whole number from 0 up", minimumRank);
    }
    const { type, signature } = stateOf(extensionSpec(spec)).layout;
    const own = isExtensionValue(value) ? stateOf(value.spec).layout : null;
    if (own?.type !== type || own.signature !== signature) throw cannotEncode(spec, value);
    // The fields of a batch have its axes already, so there is nothing to add for `minimumRank`.
    return tupleOf(componentsIn(value as AnyExtension)) as Encoding;
  }

  /** Undoes `encode`. For stacked encodings `spec` is the batched one, and for a row of one the unbatched one. */
  decode(spec: SpecOf<V>, encodedValue: Encoding): V {
    return fromComponents(extensionSpec(spec), outlineOf(nestRules(), encodedValue).leaves) as V;
  }

  /** The specs of what `encode` returns, in the same nest. */
  encodingSpecs(spec: SpecOf<V>): SpecNest {
    return extensionSpec(spec).componentSpecs;
  }
}
