import { Dataset } from "../../../datasets/dataset.ts";
import { optionalCount } from "../../../datasets/declare.ts";
import { elementRules } from "../../../datasets/structure.ts";
import { ValueError } from "../../../errors/errors.ts";
import { listText, quote } from "../../../errors/words.ts";
import * as p from "../../../ops/params.ts";
import { defineComposite } from "../../../values/compose.ts";
import { fresh } from "../../../values/define.ts";
import type { Tensor } from "../../../values/tensor.ts";
import { type FeatureSpecs, parseExample } from "../../examples/parse/parse-example.ts";
import { paths } from "../input.ts";
import "../disk/ops.ts";
import { type EpochOptions, epochOptions, inEpochs } from "../epochs.ts";
import { TFRecordDataset } from "./dataset.ts";

export interface BatchedFeaturesOptions extends EpochOptions {
  /** Gives the records of one file. Unless given, they are those of a plain TFRecord file. */
  readonly reader?: ((filename: Tensor, ...readerArgs: never[]) => Dataset<Tensor>) | null;
  readonly readerArgs?: readonly unknown[] | null;
  /** With it, a batch is the other features and this one. */
  readonly labelKey?: string | null;
  /** Takes one record from each of this many files in turn. */
  readonly readerNumThreads?: number | null;
  /** These two change no element here. */
  readonly parserNumThreads?: number | null;
  readonly sloppyOrdering?: boolean;
  readonly dropFinalBatch?: boolean;
}

/**
 * Shuffled and parsed batches of the `Example`s in the files that match. It never ends unless `numEpochs` says so.
 * @example tf.data.experimental.makeBatchedFeaturesDataset("train-*", 32, { ids: new tf.io.RaggedFeature("int64") })
 */
export const makeBatchedFeaturesDataset: (
  filePattern: string | readonly string[] | Tensor,
  batchSize: number,
  features: FeatureSpecs,
  options?: BatchedFeaturesOptions,
) => Dataset = defineComposite({
  name: "data.experimental.makeBatchedFeaturesDataset",
  pythonParams: "...",
  params: { filePattern: paths, batchSize: p.intScalar, features: p.anything },
  options: {
    reader: p.optional(p.callback),
    labelKey: p.optional(p.text),
    readerArgs: p.optional(p.listOf(p.anything)),
    ...epochOptions,
    readerNumThreads: p.withDefault(p.int, 1),
    parserNumThreads: optionalCount,
    sloppyOrdering: p.flag,
    dropFinalBatch: p.flag,
  },
  stateful: true,
  run(args) {
    const { filePattern, features, reader, readerArgs, labelKey, shuffle, shuffleSeed, readerNumThreads } = args;
    const read = reader ?? ((...given) => Reflect.construct(TFRecordDataset, given));
    const records = Dataset.listFiles(filePattern, { shuffle, seed: shuffleSeed }).interleave(
      (file) => read(file, ...(readerArgs ?? [])) as Dataset,
      { cycleLength: readerNumThreads },
    );
    return inEpochs(records, args, (batch) => {
      const parsed = parseExample(batch, features as FeatureSpecs);
      if (labelKey === null) return parsed;
      const { [labelKey]: label, ...others } = parsed;
      if (Object.hasOwn(parsed, labelKey)) return elementRules().tuple([others, label]);
      const keys = listText(Object.keys(parsed).map(quote));
      throw new ValueError(`\`labelKey\` is ${quote(labelKey)}, but \`features\` has only ${keys}.`, {
        code: "unknown-label-key",
        path: ["labelKey"],
        fix: "Add the label to `features`.",
      });
    });
  },
  origin: fresh,
});
