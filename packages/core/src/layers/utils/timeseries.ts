import { Dataset } from "../../datasets/dataset.ts";
import { forgetSeeds } from "../../datasets/pass-generators.ts";
import { ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { numpyPermutation } from "../../kernels/random/permutations.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import { gather } from "../../ops/array/gather.ts";
import { requireRank } from "../../ops/checks.ts";
import { range } from "../../ops/create/range.ts";
import { add } from "../../ops/math/binary.ts";
import * as p from "../../ops/params.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import { unrecorded } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { tupleOf } from "../../values/tuple.ts";
import { atLeast, badOption, nullOr } from "../params.ts";
import { anySeed } from "./seed.ts";

export interface TimeseriesOptions {
  /** How far apart the windows start. */
  sequenceStride?: number;
  /** How far apart the steps of one window lie. */
  samplingRate?: number;
  /** 128 unless given; null gives single windows. */
  batchSize?: number | null;
  shuffle?: boolean;
  seed?: number | null;
  startIndex?: number | null;
  endIndex?: number | null;
}

/**
 * A dataset of sliding windows over the rows of `data`. `targets[i]` goes with the window that starts at row `i`.
 * @example tf.keras.utils.timeseriesDatasetFromArray([1, 2, 3, 4], [3, 4], 2)
 */
export const timeseriesDatasetFromArray: (
  data: TensorLike,
  targets: TensorLike | null,
  sequenceLength: number,
  options?: TimeseriesOptions,
) => Dataset = defineOp({
  name: "keras.utils.timeseriesDatasetFromArray",
  python: ["keras.utils.timeseries_dataset_from_array", "keras.preprocessing.timeseries_dataset_from_array"],
  pythonParams: "... format='tf'",
  params: {
    data: p.dense,
    targets: { convert: p.optional(p.dense).convert },
    sequenceLength: atLeast(0),
  },
  options: {
    sequenceStride: p.withDefault(atLeast(1), 1),
    samplingRate: p.withDefault(atLeast(1), 1),
    batchSize: nullOr(p.int, 128),
    shuffle: p.flag,
    seed: p.optional(atLeast(0)),
    startIndex: p.optional(atLeast(0)),
    endIndex: p.optional(atLeast(0)),
  },
  spec: null,
  run(args) {
    const { data, targets, sequenceLength, sequenceStride, samplingRate, batchSize, shuffle } = args;
    requireRank(data, "data", 1, Number.POSITIVE_INFINITY, ValueError);
    const [rows] = data.dims;
    for (const param of ["startIndex", "endIndex", "samplingRate", "sequenceStride"] as const) {
      const fix = `Use less than ${rows}${param === "endIndex" ? ", or leave it out to reach the end" : ""}.`;
      if ((args[param] ?? -1) >= rows)
        throw badOption(param, `\`${param}\` is ${args[param]}, but \`data\` has ${count(rows, "row")}.`, fix);
    }
    const [start, end] = [args.startIndex ?? 0, args.endIndex ?? rows];
    if (end > 0 && end <= start)
      throw badOption("endIndex", `\`endIndex\` is ${end}, which is not after \`startIndex\`.`, "Raise it.");

    const span = (sequenceLength - 1) * samplingRate;
    const windows = Math.ceil(Math.max(0, Math.min(end - start - span, targets?.dims[0] ?? rows + 1)) / sequenceStride);
    const seed = args.seed ?? (shuffle ? anySeed() : 0);
    const order = shuffle ? numpyPermutation(windows, seed) : multiplesOf(1, windows);
    const firsts = intTensor(
      order.map((window) => start + window * sequenceStride),
      "int32",
    );
    const windowAt = (first: Tensor): unknown => {
      const steps = gather(data, range(first, add(first, sequenceLength * samplingRate), samplingRate));
      return targets === null ? steps : tupleOf([steps, gather(targets, first)]);
    };
    const all = Dataset.fromTensorSlices(firsts).map((first: Tensor) => unrecorded(() => windowAt(first)));
    const mixed = shuffle ? all.shuffle(batchSize === null ? 1024 : 8 * batchSize, { seed }) : all;
    if (args.seed === null) forgetSeeds(mixed.stage);
    return batchSize === null ? mixed : mixed.batch(batchSize);
  },
  origin: unfollowed,
});
