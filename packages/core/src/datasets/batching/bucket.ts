import { InternalError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { indexed } from "../../errors/language.ts";
import { count, grouped } from "../../errors/words.ts";
import * as p from "../../ops/params.ts";
import { numberOf } from "../../ops/partition/params.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { TensorShape } from "../../values/tensor-shape.ts";
import { atLeast, dataset, defineStage } from "../declare.ts";
import { scalarFrom, scalarFunction } from "../functions/params.ts";
import { groupsOf, madeUp } from "../groups.ts";
import type { Pass } from "../pass.ts";
import { elementText } from "../places.ts";
import { type Element, UNKNOWN_CARDINALITY } from "../stage.ts";
import type { ElementFunction } from "../types.ts";
import { batchRefusal } from "./clash.ts";
import type { Stacker } from "./odd-members.ts";
import { type PaddingOptions, paddedStructure, padding } from "./padded.ts";
import { paddedShapes, paddingValues } from "./padding.ts";
import { batchedStructure, emitBatch, stacking } from "./stack.ts";

interface BucketOptions<E> extends PaddingOptions<E> {
  /** Pads open sizes to one less than the bucket's boundary. Every length must then be below the last boundary. */
  padToBucketBoundary?: boolean;
  /** Stacks as `batch` does, for ragged and sparse values. */
  noPadding?: boolean;
}

declare module "../dataset.ts" {
  interface Dataset<E> {
    /**
     * Makes padded batches of elements of similar length, to waste less on padding. A bucket runs from one boundary up to
     * but not including the next, so there is one more batch size than there are boundaries.
     * @example ds.bucketBySequenceLength((ids) => tf.shape(ids).get(0), [10, 20], [64, 32, 16])
     */
    bucketBySequenceLength(
      elementLengthFunc: ElementFunction<E, Tensor>,
      bucketBoundaries: readonly number[],
      bucketBatchSizes: readonly number[],
      options?: BucketOptions<E>,
    ): Dataset<E>;
  }
}

/** With `noPadding`, the elements need not be ones that could be padded. */
function unlessUnpadded<T>(param: Param<T[]>): Param<T[]> {
  return { convert: (value, name, written) => (written.noPadding === true ? [] : param.convert(value, name, written)) };
}

function pastLastBoundary(pass: Pass, element: Element, length: number, boundaries: readonly number[]): Error {
  const last = boundaries.at(-1) ?? 0;
  return batchRefusal({ pass, leaf: 0 }, [element], {
    Refusal: InternalError,
    problem: `has no size to pad ${elementText(element.trail)} to: its length, ${grouped(length)}, is not below the last boundary, ${grouped(last)}.`,
    brief: `Its length, ${grouped(length)}, is not below the last boundary, ${grouped(last)}.`,
    diagnosis: {
      code: "past-last-boundary",
      path: undefined,
      expected: `less than ${last}`,
      actual: length,
      fix: "`padToBucketBoundary` pads to one less than a bucket's boundary, so make the last boundary greater than the longest length.",
    },
  });
}

defineStage({
  name: "bucketBySequenceLength",
  params: {
    self: dataset,
    elementLengthFunc: scalarFunction(
      "int32",
      `Return a size such as ${indexed("tf.shape(x)", 0)}, or convert it with \`tf.cast\`.`,
      WrongTypeError,
    ),
    bucketBoundaries: p.listOf(p.int),
    bucketBatchSizes: p.listOf(p.int),
  },
  options: {
    paddedShapes: unlessUnpadded(paddedShapes),
    paddingValues: unlessUnpadded(paddingValues),
    padToBucketBoundary: p.flag,
    noPadding: p.flag,
    dropRemainder: p.flag,
  },
  structure({ self: { structure }, bucketBoundaries, bucketBatchSizes, noPadding, paddedShapes: shapes }) {
    const [expected, actual] = [bucketBoundaries.length + 1, bucketBatchSizes.length];
    if (expected === actual)
      return noPadding ? batchedStructure(structure, null) : paddedStructure(structure, shapes, null);
    throw new ValueError(
      `\`bucketBoundaries\` makes ${count(expected, "bucket")}, but \`bucketBatchSizes\` has ${count(actual, "size")}.`,
      {
        code: "bucket-count",
        path: ["bucketBatchSizes"],
        expected,
        actual,
        fix: "Give one more size than there are boundaries.",
      },
      { marks: [{ param: "bucketBoundaries" }, { param: "bucketBatchSizes" }] },
    );
  },
  plan(args) {
    const { bucketBoundaries: boundaries, bucketBatchSizes: sizes } = args;
    const lengthOf = ({ leaves }: Element): number => numberOf(scalarFrom(args.elementLengthFunc, leaves));
    function bucketOf(element: Element): number {
      const length = lengthOf(element);
      const bucket = boundaries.findIndex((boundary) => length < boundary);
      return bucket === -1 ? boundaries.length : bucket;
    }
    function stackerOf(bucket: number): Stacker {
      if (args.noPadding) return stacking(args.self.structure, null);
      if (!args.padToBucketBoundary) return padding(args.paddedShapes, args.paddingValues);
      if (bucket === boundaries.length) {
        return (pass, [first]) => {
          throw pastLastBoundary(pass, first, lengthOf(first), boundaries);
        };
      }
      const filled = args.paddedShapes.map(
        (shape) => new TensorShape(shape.asList().map((size) => size ?? boundaries[bucket] - 1)),
      );
      return padding(filled, args.paddingValues);
    }
    return {
      cardinality: UNKNOWN_CARDINALITY,
      role: "stacks",
      open(pass) {
        const nextGroup = groupsOf(pass.input(), bucketOf, (bucket) => atLeast(1, sizes[bucket], "bucketBatchSizes"));
        return () => {
          for (let group = nextGroup(); group !== null; group = nextGroup()) {
            const { key, size, members } = group;
            const all = madeUp(pass, members, size);
            // TensorFlow refuses a bucket that has no boundary even if it would drop it.
            const isUnpaddable = args.padToBucketBoundary && !args.noPadding && key === boundaries.length;
            if (!args.dropRemainder || all.length === size || isUnpaddable) return emitBatch(pass, all, stackerOf(key));
            for (const member of members) pass.drop(member);
          }
          return null;
        };
      },
    };
  },
});
