// What the functions that make a whole input pipeline do after they have read their files.
import type { Dataset } from "../../datasets/dataset.ts";
import { AUTOTUNE, optionalCount } from "../../datasets/declare.ts";
import * as p from "../../ops/params.ts";
import type { ArgsOf } from "../../values/define.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Value } from "../../values/value.ts";

export interface EpochOptions {
  /** How many times to read the files. Unless given it never ends, and every batch is full. */
  readonly numEpochs?: number | null;
  /** Whether to shuffle the files and the records. True unless given. */
  readonly shuffle?: boolean;
  readonly shuffleBufferSize?: number;
  readonly shuffleSeed?: number | null;
  /** Changes no element. */
  readonly prefetchBufferSize?: number | null;
}

export const epochOptions = {
  numEpochs: p.optional(p.int),
  shuffle: p.withDefault(p.bool, true),
  shuffleBufferSize: p.withDefault(p.int, 10_000),
  shuffleSeed: optionalCount,
  prefetchBufferSize: optionalCount,
};

/** Shuffles, repeats and batches `records`, and maps each batch through `finish`. */
export function inEpochs<E>(
  records: Dataset<E>,
  args: ArgsOf<typeof epochOptions> & { batchSize: Tensor; dropFinalBatch?: boolean },
  finish: (...batch: Tensor[]) => unknown,
): Value {
  const { numEpochs: count, shuffleSeed: seed } = args;
  const shuffled = args.shuffle ? records.shuffle(args.shuffleBufferSize, { seed }) : records;
  const repeated = count === 1 ? shuffled : shuffled.repeat({ count });
  return repeated
    .batch(args.batchSize, { dropRemainder: count === null || args.dropFinalBatch === true })
    .map(finish as () => Tensor)
    .prefetch(args.prefetchBufferSize ?? AUTOTUNE);
}
