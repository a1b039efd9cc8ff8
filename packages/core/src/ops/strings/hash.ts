import { InvalidArgumentError } from "../../errors/errors.ts";
import { allocate } from "../../kernels/storage.ts";
import { fingerprint } from "../../kernels/strings/fingerprint.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { perStringSpec, stringsOf, withCells } from "./cells.ts";
import { strings } from "./params.ts";

/**
 * An id below `numBuckets` for each string. Equal strings get equal ids, the same ones as in TensorFlow.
 * @example tf.strings.toHashBucketFast(tf.strings.split(["a rose", "a"]), 100)
 */
export const toHashBucketFast: <T extends AnyTensorLike>(input: T, numBuckets: number | bigint) => SameKind<T> =
  defineOp({
    name: "strings.toHashBucketFast",
    params: { input: strings, numBuckets: p.bigInt },
    spec({ input, numBuckets }) {
      if (numBuckets > 0) return perStringSpec(input, "int64");
      throw new InvalidArgumentError(`\`numBuckets\` is ${numBuckets}.`, {
        code: "count-too-small",
        path: ["numBuckets"],
        fix: "Use 1 or more.",
      });
    },
    run({ input, numBuckets }, spec) {
      const texts = stringsOf(input);
      const ids = allocate("int64", texts.length) as BigInt64Array;
      for (let at = 0; at < ids.length; at++) ids[at] = fingerprint(texts.bytesAt(at)) % numBuckets;
      return withCells(input, spec, ids);
    },
    origin: sameCell("input"),
  });
