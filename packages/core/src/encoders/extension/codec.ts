// Batches an extension type by asking its encoder, and then encoding whatever that returns until all is dense.
import type { PathStep } from "../../errors/diagnosis.ts";
import { AttributeError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { count, kindOf, pathText, quote } from "../../errors/words.ts";
import { leafPaths, type Outline, outlineOf, refill } from "../../nest/outline.ts";
import { nestRules } from "../../nest/rules.ts";
import { TypeSpec } from "../../values/type-spec.ts";
import { Value } from "../../values/value.ts";
import { componentsOf, decode, encode, registerCodec } from "../batching.ts";
import { cannotBatch, clashIn } from "../clash.ts";
import type { Component } from "../codec.ts";
import { ExtensionTypeBatchEncoder } from "./batch-encoder.ts";
import { ExtensionTypeSpec, stateOf } from "./spec.ts";
import type { ExtensionValue } from "./value.ts";

type Encoder = ExtensionTypeBatchEncoder<ExtensionValue, unknown>;

const nameOf = (spec: ExtensionTypeSpec): string => quote(stateOf(spec).layout.typeName);

/** Refuses a type that is not batchable. */
function encoderOf(spec: ExtensionTypeSpec): Encoder {
  const encoder = stateOf(spec).layout.type.batchEncoder;
  if (encoder instanceof ExtensionTypeBatchEncoder) return encoder;
  if (encoder === undefined) {
    throw new AttributeError(
      `Cannot batch or unbatch ${nameOf(spec)}: a plain \`ExtensionType\` has no batch encoder, so its spec cannot gain or lose an axis.`,
      { code: "not-batchable", fix: `Derive ${nameOf(spec)} from \`BatchableExtensionType\`.` },
    );
  }
  throw new WrongTypeError(`The \`batchEncoder\` of ${nameOf(spec)} is ${kindOf(encoder)}.`, {
    code: "not-a-batch-encoder",
    fix: "Set it to an instance of a class that extends `ExtensionTypeBatchEncoder`.",
  });
}

function badResult(spec: ExtensionTypeSpec, method: string, expected: string, result: unknown): WrongTypeError {
  const actual = kindOf(result);
  return new WrongTypeError(`In the batch encoder of ${nameOf(spec)}, \`${method}\` returned ${actual}.`, {
    code: "bad-encoder-result",
    path: [method],
    expected,
    actual,
    fix: `Return ${expected}.`,
  });
}

function returnedSpec(spec: ExtensionTypeSpec, method: string, result: unknown): TypeSpec {
  if (result instanceof TypeSpec) return result;
  throw badResult(spec, method, "a spec", result);
}

/** One leaf of what an encoder returns. */
interface Part {
  readonly spec: TypeSpec;
  readonly path: readonly PathStep[];
  readonly components: readonly Component[];
}

interface Plan {
  readonly encoder: Encoder;
  readonly outline: Outline;
  /** Where the leaves are in the encoder's nest. */
  readonly places: string;
  readonly parts: readonly Part[];
}

/** A dataset asks about one spec for every element. */
const plans = new WeakMap<ExtensionTypeSpec, Plan>();

function planOf(spec: ExtensionTypeSpec): Plan {
  const encoder = encoderOf(spec);
  const known = plans.get(spec);
  if (known?.encoder === encoder) return known;
  const outline = outlineOf(nestRules(), encoder.encodingSpecs(spec));
  const { layout, leaves } = stateOf(spec);
  const byField = encoder.encodingSpecs === ExtensionTypeBatchEncoder.prototype.encodingSpecs;
  const paths = byField ? layout.paths.filter((_, at) => leaves[at] instanceof TypeSpec) : leafPaths(outline);
  const parts = outline.leaves.map((leaf, at): Part => {
    if (!(leaf instanceof TypeSpec)) throw badResult(spec, "encodingSpecs", "a nest of specs", leaf);
    if (leaf.equals(spec)) throw badResult(spec, "encodingSpecs", "the specs of the value's parts, not its own", leaf);
    return { spec: leaf, path: paths[at], components: componentsOf(leaf) };
  });
  const plan = { encoder, outline, places: placesIn(outline), parts };
  plans.set(spec, plan);
  return plan;
}

const placesIn = (outline: Outline): string =>
  leafPaths(outline)
    .map((path) => pathText(path) || "the top")
    .join(", ");

/** The specs that the encoder says it returns, flat. */
export function encodingPartsOf(spec: ExtensionTypeSpec): readonly Part[] {
  return planOf(spec).parts;
}

/** What the encoder returns for `value`, leaf by leaf, beside what it says that it returns. */
export function encodedParts(spec: ExtensionTypeSpec, value: Value, minimumRank: number): (Part & { value: Value })[] {
  const { encoder, parts, places } = planOf(spec);
  const outline = outlineOf(nestRules(), encoder.encode(spec, value as ExtensionValue, { minimumRank }));
  const odd = outline.leaves.findIndex((leaf) => !(leaf instanceof Value));
  if (odd !== -1) throw badResult(spec, "encode", "a nest of tensors or extension values", outline.leaves[odd]);
  const actual = placesIn(outline);
  if (actual === places) return parts.map((part, at) => ({ ...part, value: outline.leaves[at] as Value }));
  const found =
    outline.leaves.length === parts.length
      ? `has values at ${actual}, but \`encodingSpecs\` has specs at ${places}`
      : `returned ${count(outline.leaves.length, "value")}, but \`encodingSpecs\` describes ${parts.length}`;
  throw new ValueError(`In the batch encoder of ${nameOf(spec)}, \`encode\` ${found}.`, {
    code: "encoding-structure-mismatch",
    expected: places,
    actual,
    fix: "Override both, and return the same nest from each.",
  });
}

registerCodec<ExtensionTypeSpec>(ExtensionTypeSpec, {
  batch: (spec, batchSize) => returnedSpec(spec, "batch", encoderOf(spec).batch(spec, batchSize)),
  unbatch: (spec) => returnedSpec(spec, "unbatch", encoderOf(spec).unbatch(spec)),
  components: (spec) =>
    planOf(spec).parts.flatMap(({ path, components }) =>
      components.map((inner) => ({ path: [...path, ...inner.path], spec: inner.spec })),
    ),
  encode: (spec, value, minimumRank) =>
    encodedParts(spec, value, minimumRank).flatMap((part) => encode(part.spec, part.value, minimumRank)),
  decode(spec, tensors) {
    const { encoder, outline, parts } = planOf(spec);
    const expected = parts.reduce((sum, part) => sum + part.components.length, 0);
    if (tensors.length !== expected) {
      throw new ValueError(
        `The batch encoder of ${nameOf(spec)} describes ${count(expected, "tensor")} for \`${spec}\`, but there are ${tensors.length} to decode.`,
        {
          code: "encoding-structure-mismatch",
          expected,
          actual: tensors.length,
          fix: "Make `encodingSpecs` return the same nest for a value and for a batch.",
        },
      );
    }
    let next = 0;
    const values = parts.map((part) => {
      const own = tensors.slice(next, next + part.components.length);
      next += own.length;
      try {
        return decode(part.spec, own);
      } catch (error) {
        const clash = clashIn(error);
        throw clash === null ? error : cannotBatch(clash, [...part.path, ...(clash.path ?? [])]);
      }
    });
    const decoded = encoder.decode(spec, refill(outline, values));
    if (decoded instanceof Value) return decoded;
    throw badResult(spec, "decode", `a ${nameOf(spec)}`, decoded);
  },
});
