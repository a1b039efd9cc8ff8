import { InvalidArgumentError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { fingerprint } from "../../kernels/strings/fingerprint.ts";
import { bucketsOf, murmur, sipHash } from "../../kernels/strings/hashes.ts";
import type { AnySpec, AnyTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { perStringSpec, stringsOf, withCells } from "./cells.ts";
import { strings } from "./params.ts";

function idsSpec({ input, numBuckets }: { input: AnyTensor; numBuckets: bigint }): AnySpec {
  if (numBuckets > 0) return perStringSpec(input, "int64");
  throw new InvalidArgumentError(`\`numBuckets\` is ${numBuckets}.`, {
    code: "count-too-small",
    path: ["numBuckets"],
    fix: "Use 1 or more.",
  });
}

type ToHashBucket = <T extends AnyTensorLike>(input: T, numBuckets: number | bigint) => SameKind<T>;

/**
 * An id below `numBuckets` for each string. Equal strings get equal ids, the same ones as in TensorFlow.
 * @example tf.strings.toHashBucketFast(tf.strings.split(["a rose", "a"]), 100)
 */
export const toHashBucketFast: ToHashBucket = defineOp({
  name: "strings.toHashBucketFast",
  params: { input: strings, numBuckets: p.bigInt },
  spec: idsSpec,
  run: ({ input, numBuckets }, spec) => withCells(input, spec, bucketsOf(stringsOf(input), fingerprint, numBuckets)),
  origin: sameCell("input"),
});

/**
 * Like `toHashBucketFast`, with TensorFlow's older hash, which gives other ids.
 * @example tf.strings.toHashBucket(["a", "rose"], 100)
 */
export const toHashBucket: ToHashBucket = defineOp({
  name: "strings.toHashBucket",
  params: { input: strings, numBuckets: p.bigInt },
  spec: idsSpec,
  run: ({ input, numBuckets }, spec) => withCells(input, spec, bucketsOf(stringsOf(input), murmur, numBuckets)),
  origin: sameCell("input"),
});

/**
 * Like `toHashBucketFast`, with ids that cannot be foreseen without `key`, a pair of integers.
 * @example tf.strings.toHashBucketStrong(["a", "rose"], 100, [1, 2])
 */
export const toHashBucketStrong: <T extends AnyTensorLike>(
  input: T,
  numBuckets: number | bigint,
  key: readonly (number | bigint)[],
) => SameKind<T> = defineOp({
  name: "strings.toHashBucketStrong",
  params: { input: strings, numBuckets: p.bigInt, key: p.listOf(p.bigInt) },
  spec(args) {
    if (args.key.length === 2) return idsSpec(args);
    throw new InvalidArgumentError(`\`key\` has ${count(args.key.length, "integer")}.`, {
      code: "wrong-length",
      path: ["key"],
      expected: 2,
      actual: args.key.length,
      fix: "Give two, as in `[1, 2]`.",
    });
  },
  run: ({ input, numBuckets, key }, spec) =>
    withCells(input, spec, bucketsOf(stringsOf(input), sipHash(key), numBuckets)),
  origin: sameCell("input"),
});
