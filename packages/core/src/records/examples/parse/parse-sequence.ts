import type { Level } from "../../../kernels/rows/level.ts";
import * as p from "../../../ops/params.ts";
import { type AnyTensor, intTensor } from "../../../values/any-tensor.ts";
import { type ArgsOf, defineOp } from "../../../values/define.ts";
import type { TensorLike } from "../../../values/literal.ts";
import { denseSpec, type Tensor } from "../../../values/tensor.ts";
import { type Tuple, tupleOf } from "../../../values/tuple.ts";
import type { TypeSpec } from "../../../values/type-spec.ts";
import type { Value } from "../../../values/value.ts";
import type { Serialized } from "../messages/message.ts";
import { type Column, readColumns } from "./columns.ts";
import type { FixedLenFeature, FixedLenSequenceFeature, RaggedFeature, VarLenFeature } from "./features.ts";
import type { FeatureSpecs, Parsed } from "./parse-example.ts";
import { type Plan, request } from "./plan.ts";
import { batchOf, batchShape, fromItsRecord, requireSomeSpec, singleShape, strings } from "./records-argument.ts";
import { type Outer, resultsOf, specsOf } from "./results.ts";

type ContextSpecs = FeatureSpecs<FixedLenFeature | VarLenFeature | RaggedFeature>;
type SequenceSpecs = FeatureSpecs<FixedLenSequenceFeature | VarLenFeature | RaggedFeature>;
type Lengths<Specs> = {
  -readonly [Key in keyof Specs as Specs[Key] extends FixedLenSequenceFeature ? Key : never]: Tensor;
};
type NoSpecs = Record<never, never>;

const params = { serialized: strings };
const sections = { contextFeatures: request("context"), sequenceFeatures: request("featureLists") };
type SequenceArgs = ArgsOf<typeof params & typeof sections>;

/** One `T` for each feature list that is padded, and so needs its lengths told. */
function perPaddedList<T>({ wanted }: Plan, make: (key: string) => T): Record<string, T> {
  return Object.fromEntries(wanted.filter(({ form }) => form === "dense").map(({ key }) => [key, make(key)]));
}

function sequenceSpecs({ contextFeatures, sequenceFeatures }: SequenceArgs, outer: Outer): Record<string, TypeSpec>[] {
  requireSomeSpec("sequenceFeatures", contextFeatures, sequenceFeatures);
  const lengths = perPaddedList(sequenceFeatures.plan, () => denseSpec(outer, "int64"));
  return [specsOf(contextFeatures.plan, outer), specsOf(sequenceFeatures.plan, outer), lengths];
}

function sequenceResults(
  { serialized, contextFeatures, sequenceFeatures }: SequenceArgs,
  names: Tensor | null,
  specs: readonly Record<string, TypeSpec>[],
): Record<string, Value>[] {
  const batch = batchOf(serialized, names);
  const [context, lists] = readColumns(batch, [contextFeatures.plan, sequenceFeatures.plan]);
  const lengthsOf = (key: string): Tensor =>
    intTensor(((lists.get(key) as Column).steps as Level).lengths(), "int64", [...serialized.dims]);
  return [
    resultsOf(batch, contextFeatures, context, specs[0]),
    resultsOf(batch, sequenceFeatures, lists, specs[1]),
    perPaddedList(sequenceFeatures.plan, lengthsOf),
  ];
}

/**
 * Parses a vector of serialized `SequenceExample`s. Returns the context, the feature lists, and each record's number
 * of steps in the lists that a `FixedLenSequenceFeature` pads.
 * @example const [context, lists, lengths] = tf.io.parseSequenceExample(records, { sequenceFeatures: { xy: new tf.io.FixedLenSequenceFeature([2], "float32") } })
 */
export const parseSequenceExample: <Context extends ContextSpecs = NoSpecs, Lists extends SequenceSpecs = NoSpecs>(
  serialized: TensorLike,
  options: { contextFeatures?: Context; sequenceFeatures?: Lists; exampleNames?: TensorLike },
) => Tuple<[Parsed<Context>, Parsed<Lists>, Lengths<Lists>]> = defineOp({
  name: "io.parseSequenceExample",
  params,
  options: { ...sections, exampleNames: p.optional(strings) },
  spec: (args) => tupleOf(sequenceSpecs(args, batchShape(args.serialized))),
  run: (args, specs) => tupleOf(sequenceResults(args, args.exampleNames, specs)),
  origin: fromItsRecord,
});

/**
 * Parses one serialized `SequenceExample`. Returns the context, and the feature lists with the steps along axis 0.
 * @example const [context, lists] = tf.io.parseSingleSequenceExample(record, { sequenceFeatures: { words: new tf.io.RaggedFeature("string") } })
 */
export const parseSingleSequenceExample: <
  Context extends ContextSpecs = NoSpecs,
  Lists extends SequenceSpecs = NoSpecs,
>(
  serialized: Serialized,
  options: { contextFeatures?: Context; sequenceFeatures?: Lists; exampleName?: TensorLike },
) => Tuple<[Parsed<Context, AnyTensor>, Parsed<Lists>]> = defineOp({
  name: "io.parseSingleSequenceExample",
  params,
  options: { ...sections, exampleName: p.optional(strings) },
  spec: (args) => tupleOf(sequenceSpecs(args, singleShape(args.serialized, "parseSequenceExample")).slice(0, 2)),
  run: (args, specs) => tupleOf(sequenceResults(args, args.exampleName, specs).slice(0, 2)),
  origin: fromItsRecord,
});
