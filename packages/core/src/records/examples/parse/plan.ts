// Checks a parse spec once, and works out which stored keys it needs.

import type { DType } from "../../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../../errors/errors.ts";
import { terms } from "../../../errors/language.ts";
import { count, kindOf, pathText, quote, series } from "../../../errors/words.ts";
import { bytesOf } from "../../../kernels/strings/text.ts";
import { toDense } from "../../../ops/convert/to-tensor.ts";
import type { Param } from "../../../values/op.ts";
import { isPlainObject } from "../../../values/options.ts";
import { wrongKind } from "../../../values/params.ts";
import { makeTensor, Tensor } from "../../../values/tensor.ts";
import { productOf, shapeText, TensorShape } from "../../../values/tensor-shape.ts";
import { valuesIn } from "../../../values/walk.ts";
import {
  type AnyFeature,
  type FeatureDType,
  FixedLenFeature,
  FixedLenSequenceFeature,
  isStorable,
  RaggedFeature,
  SparseFeature,
  unstorable,
  VarLenFeature,
} from "./features.ts";
import { StoredPartition } from "./partitions.ts";

/** Which part of a record a spec describes. */
export type Section = "features" | "context" | "featureLists";

const ALLOWED = {
  features: { FixedLenFeature, FixedLenSequenceFeature, VarLenFeature, RaggedFeature, SparseFeature },
  context: { FixedLenFeature, VarLenFeature, RaggedFeature },
  featureLists: { FixedLenSequenceFeature, VarLenFeature, RaggedFeature },
};

/** A key to read from every record. */
export interface Wanted {
  readonly key: string;
  readonly bytes: Uint8Array;
  readonly dtype: FeatureDType;
  readonly form: "dense" | "sparse" | "ragged";
}

/** One result. `dims` is the `shape` of a fixed-length spec, and otherwise empty. */
export interface Output {
  readonly name: string;
  readonly feature: AnyFeature;
  readonly dims: readonly number[];
}

const specOf = (name: string): string => `The spec for ${quote(name)}`;

function badSpec(name: string, problem: string, code: string, fix: string, Refusal = ValueError): Error {
  return new Refusal(`${specOf(name)} ${problem}.`, { code, path: [name], fix });
}

function fixedDims(name: string, feature: FixedLenFeature | FixedLenSequenceFeature, section: Section): number[] {
  const given = feature.shape instanceof Tensor ? feature.shape.toList() : feature.shape;
  const { dims } = given instanceof TensorShape ? given : new TensorShape((given ?? null) as number[] | null);
  if (dims !== null && !dims.includes(null)) return [...dims] as number[];
  const inKernel = dims !== null && feature instanceof FixedLenSequenceFeature && section === "features";
  const fix = "Give every size. For a number of values that varies, use `RaggedFeature`.";
  const Refusal = inKernel ? InvalidArgumentError : ValueError;
  throw badSpec(name, `has the open shape ${shapeText(dims)}`, "feature-shape-open", fix, Refusal);
}

function checkSequenceOptions(name: string, feature: FixedLenSequenceFeature, section: Section): void {
  if (section === "features" && !feature.allowMissing) {
    const problem = "is a `FixedLenSequenceFeature`, which in an `Example` cannot insist on its key";
    throw badSpec(name, problem, "sequence-needs-allow-missing", "Set `allowMissing`.");
  }
  if (section === "featureLists" && feature.defaultValue !== null) {
    const problem = "has a `defaultValue`, but a feature list is always padded with zeros or empty strings";
    throw badSpec(
      name,
      problem,
      "feature-list-default",
      "Leave it out; `allowMissing` accepts a record without the key.",
    );
  }
}

/** A parse spec for one section, checked. It holds no tensors, so a trace passes it on untouched. */
export class Plan {
  readonly section: Section;
  readonly outputs: Output[] = [];
  readonly wanted: Wanted[] = [];

  constructor(section: Section, features: Record<string, unknown>) {
    this.section = section;
    for (const [name, feature] of Object.entries(features)) {
      if (Object.values(ALLOWED[section]).some((type) => feature instanceof type))
        this.#add(name, feature as AnyFeature);
      else {
        const choices = series(
          Object.keys(ALLOWED[section]).map((type) => `\`tf.io.${type}\``),
          "or",
        );
        const place = { features: "", context: "In the context, ", featureLists: "For a feature list, " }[section];
        throw badSpec(
          name,
          `is ${kindOf(feature)}`,
          "not-a-feature-spec",
          `${place}${place ? "use" : "Use"} ${choices}.`,
        );
      }
    }
  }

  toString(): string {
    return `{ ${this.outputs.map(({ name, feature }) => `${name}: ${feature[Symbol.toStringTag]}`).join(", ")} }`;
  }

  #add(name: string, feature: AnyFeature): void {
    const isDense = feature instanceof FixedLenFeature || feature instanceof FixedLenSequenceFeature;
    if (feature instanceof FixedLenSequenceFeature) checkSequenceOptions(name, feature, this.section);
    this.outputs.push({ name, feature, dims: isDense ? fixedDims(name, feature, this.section) : [] });
    if (feature instanceof RaggedFeature) {
      this.#want(name, feature.valueKey ?? name, feature.dtype, "ragged");
      for (const partition of feature.partitions) {
        if (partition instanceof StoredPartition) this.#want(name, partition.key, "int64", "ragged");
      }
    } else if (feature instanceof SparseFeature) {
      const { indexKey, size } = feature;
      if (indexKey.length === 0 || indexKey.length !== size.length || size.some((length) => length < 1)) {
        const problem = `has ${count(indexKey.length, "index key")} and the size ${shapeText(size)}`;
        throw badSpec(name, problem, "sparse-feature-size", "Give one positive size for each index key.");
      }
      this.#want(name, feature.valueKey, feature.dtype, "sparse");
      for (const key of indexKey) this.#want(name, key, "int64", "sparse");
    } else this.#want(name, name, feature.dtype, isDense ? "dense" : "sparse");
  }

  #want(name: string, key: string, dtype: DType, form: Wanted["form"]): void {
    if (!isStorable(dtype)) throw new InvalidArgumentError(...unstorable(dtype, specOf(name)));
    const earlier = this.wanted.find((wanted) => wanted.key === key);
    if (earlier === undefined) this.wanted.push({ key, bytes: bytesOf(key), dtype, form });
    else if (earlier.dtype !== dtype || earlier.form !== form) {
      const problem = `reads ${quote(key)} as ${form} ${dtype}, but another reads it as ${earlier.form} ${earlier.dtype}`;
      throw badSpec(name, problem, "key-parsed-twice", "Read each stored key with one kind of spec and one dtype.");
    }
  }
}

/** A parse spec as the ops take it. The defaults stand beside the plan because they may be symbolic. */
export interface Request {
  readonly plan: Plan;
  readonly defaults: readonly (Tensor | null)[];
}

function defaultOf({ name, feature, dims }: Output): Tensor | null {
  const given = "defaultValue" in feature ? feature.defaultValue : null;
  if (given === null) return null;
  const value = toDense(given, `features${pathText([name])}.defaultValue`, { dtype: feature.dtype, named: true });
  const shape = feature instanceof FixedLenFeature ? dims : [];
  const isLiteral = valuesIn([given]).length === 0;
  // A literal is reshaped, and so is a padding value.
  const fits =
    isLiteral || shape !== dims
      ? (value.shape.numElements() ?? 1) === productOf(shape)
      : value.shape.isCompatibleWith(shape);
  if (fits && value.dtype === feature.dtype) return isLiteral ? makeTensor(value.dtype, shape, value.storage) : value;
  const [expected, actual] = [`${feature.dtype} ${shapeText(shape)}`, `${value.dtype} ${shapeText(value.shape.dims)}`];
  throw new InvalidArgumentError(`${specOf(name)} needs a \`defaultValue\` of ${expected}, but it has ${actual}.`, {
    code: "default-does-not-fit",
    path: [name],
    expected,
    actual,
    fix:
      shape === dims
        ? `Give ${count(productOf(shape), `${feature.dtype} value`)}: a default is not broadcast.`
        : "Give the one value to pad with.",
  });
}

export function request(section: Section): Param<Request> {
  return {
    convert(features, name) {
      const given = features ?? {};
      if (!isPlainObject(given)) throw wrongKind(name, `${terms.aDict} with a spec for each key`, features);
      const plan = new Plan(section, given);
      return { plan, defaults: plan.outputs.map(defaultOf) };
    },
  };
}
