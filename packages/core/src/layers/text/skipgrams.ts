// `tf.keras.preprocessing.sequence`: the pairs of words that word2vec trains on.
import { IndexError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { pythonBelow, pythonOrder, pythonPermutation } from "../../kernels/random/permutations.ts";
import { mersenneTwister } from "../../kernels/random/twister.ts";
import { requireRank } from "../../ops/checks.ts";
import * as p from "../../ops/params.ts";
import { type ArgsOf, defineOp, fresh, unfollowed } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { tupleOf } from "../../values/tuple.ts";
import { atLeast } from "../params.ts";
import { anySeed } from "../utils/seed.ts";

/**
 * For each rank of frequency, the chance that `skipgrams` keeps the word. Common words get a low one.
 * @example tf.keras.preprocessing.sequence.makeSamplingTable(4)
 */
export const makeSamplingTable: (size: number, options?: { samplingFactor?: number }) => Tensor = defineOp({
  name: "keras.preprocessing.sequence.makeSamplingTable",
  pythonParams: "...",
  params: { size: atLeast(1) },
  options: { samplingFactor: p.withDefault(p.number, 1e-5) },
  spec: null,
  run({ size, samplingFactor }) {
    checkSize(size);
    const chances = Float64Array.from({ length: size }, (_, at) => {
      const rank = Math.max(at, 1);
      const rarity = rank * (Math.log(rank) + 0.577) + 0.5 - 1 / (12 * rank);
      return Math.min(1, Math.sqrt(samplingFactor * rarity));
    });
    return makeTensor("float64", [size], chances);
  },
  origin: fresh,
});

export interface SkipgramOptions {
  /** How far a neighbour may be on each side. 4 unless given. */
  windowSize?: number;
  /** How many random pairs to add for each true one. 1 unless given. */
  negativeSamples?: number;
  /** True unless given, and then it needs a `seed`. */
  shuffle?: boolean;
  /** Whether the labels are one-hot. */
  categorical?: boolean;
  samplingTable?: TensorLike;
  seed?: number;
}

const params = { sequence: p.ints, vocabularySize: atLeast(2) };
const options = {
  windowSize: p.withDefault(atLeast(0), 4),
  negativeSamples: p.withDefault(p.number, 1),
  shuffle: p.withDefault(p.bool, true),
  categorical: p.flag,
  samplingTable: p.optional(p.denseOf("float64")),
  seed: p.optional(atLeast(0)),
};

/** `next` gives 32 random bits, for the draws that `seed` does not fix. */
function pairsOf(args: ArgsOf<typeof params & typeof options>, next: () => number): unknown {
  const { sequence, vocabularySize, windowSize, negativeSamples, shuffle, categorical, samplingTable, seed } = args;
  requireRank(sequence, "sequence", 1, 1, ValueError);
  if (shuffle && seed === null)
    throw new WrongTypeError("Keras cannot shuffle skip-grams without a seed.", {
      code: "bad-option",
      path: ["seed"],
      fix: "Give `seed`.",
    });
  const [ids, table] = [Array.from(numbersOf(sequence.storage)), samplingTable && numbersOf(samplingTable.storage)];
  const isKept = (id: number): boolean => {
    if (table === null) return true;
    const chance = table.at(id);
    if (chance !== undefined) return chance >= ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
    throw new IndexError(`\`samplingTable\` has no entry for the id ${id}.`, {
      code: "index-out-of-range",
      path: ["samplingTable"],
      fix: "Give it one for each word of the vocabulary.",
    });
  };
  checkSize(Math.ceil(ids.length * Math.min(ids.length, 2 * windowSize) * (1 + Math.max(negativeSamples, 0))));
  const pairs = ids.flatMap((id, at) => {
    if (id === 0 || !isKept(id)) return [];
    const near = [...ids.slice(Math.max(0, at - windowSize), at), ...ids.slice(at + 1, at + 1 + windowSize)];
    return near.filter((other) => other !== 0).map((other) => [id, other]);
  });
  const truePairs = pairs.length;
  const targets = negativeSamples > 0 ? pythonOrder(truePairs, next) : [];
  for (let at = 0; at < Math.trunc(truePairs * negativeSamples); at++)
    pairs.push([pairs[targets[at % truePairs]][0], 1 + pythonBelow(vocabularySize - 1, next)]);
  const order = Array.from(shuffle ? pythonPermutation(pairs.length, seed as number) : pairs.keys());
  const labels = order.map((at) => Number(at < truePairs));
  return tupleOf([order.map((at) => pairs[at]), categorical ? labels.map((label) => [1 - label, label]) : labels]);
}

/** Python calls this one, with the bits of its own `random`. */
const skipgramsDrawn = defineOp({
  name: "keras.preprocessing.sequence.skipgramsDrawn",
  python: [],
  params: { next: p.anything, ...params },
  options,
  spec: null,
  run: (args) => pairsOf(args, args.next as () => number),
  origin: unfollowed,
});

/**
 * Pairs of word ids and their labels: 1 for a word and a neighbour, 0 for a word and a random one. The id 0 is skipped.
 * @example tf.keras.preprocessing.sequence.skipgrams([1, 2, 3], 9, { windowSize: 1, seed: 1 })
 */
export const skipgrams: (
  sequence: TensorLike,
  vocabularySize: number,
  options?: SkipgramOptions,
) => readonly [number[][], number[] | number[][]] = defineOp({
  name: "keras.preprocessing.sequence.skipgrams",
  pythonParams: "...",
  params,
  options,
  spec: null,
  run: ({ sequence, vocabularySize, ...rest }) =>
    skipgramsDrawn(mersenneTwister(anySeed()), sequence, vocabularySize, rest),
  origin: unfollowed,
});
