import { InvalidArgumentError, isGap, RowsplitError, unsupported, WrongTypeError } from "../../errors/errors.ts";
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import type { TypedArray } from "../../kernels/buffers/storage.ts";
import * as p from "../../ops/params.ts";
import { numberOf } from "../../ops/partition/params.ts";
import { type Tensor, TensorSpec } from "../../values/tensor.ts";
import { atLeast, dataset, defineStage } from "../declare.ts";
import { predicate, scalarFrom } from "../functions/params.ts";
import { resultText, type Traced } from "../functions/traced.ts";
import { countingHoles } from "../groups.ts";
import { attempt, type Pass } from "../pass.ts";
import { type Element, INFINITE_CARDINALITY, type Pull, UNKNOWN_CARDINALITY, whenCounted } from "../stage.ts";
import type { Count, ElementFunction, NameOption } from "../types.ts";

declare module "../dataset.ts" {
  interface Dataset<E> {
    /**
     * Keeps the elements for which `predicate` holds. It is traced, so it compares with ops and not with `>`.
     * @example tf.data.Dataset.range(5).filter((x) => tf.greater(x, 2)) // 3, 4
     */
    filter(predicate: ElementFunction<E, Tensor | boolean>, options?: NameOption): Dataset<E>;
    /** Ends before the first element for which `predicate` does not hold. */
    takeWhile(predicate: ElementFunction<E, Tensor | boolean>, options?: NameOption): Dataset<E>;
    /** The first `count` elements, or all of them for -1. */
    take(count: Count, options?: NameOption): Dataset<E>;
    /** All but the first `count` elements, or none for -1. */
    skip(count: Count, options?: NameOption): Dataset<E>;
    /**
     * Every `numShards`th element, starting with element `index`.
     * @example tf.data.Dataset.range(7).shard(3, 1) // 1, 4
     */
    shard(numShards: Count, index: Count, options?: NameOption): Dataset<E>;
    /** Drops each element that has come before. Elements must be single int32, int64 or string tensors. */
    unique(options?: NameOption): Dataset<E>;
    /** Drops each element that fails in an earlier stage, and goes on. A batch that fails is dropped whole. */
    ignoreErrors(options?: NameOption): Dataset<E>;
  }
}

function keeping(pass: Pass, keeps: (element: Element) => boolean): Pull {
  const pull = pass.input();
  return () => {
    for (let element = pull(); element !== null; element = pull()) {
      if (keeps(element)) return pass.forward(element);
      pass.drop(element);
    }
    return null;
  };
}

function keepingPositions(pass: Pass, keeps: (position: number) => boolean): Pull {
  const pull = pass.input();
  let position = 0;
  return () => {
    for (;;) {
      const element = pass.leavesHoles ? attempt(pull) : pull();
      if (element === null) return null;
      const isKept = keeps(position++);
      if (element instanceof RowsplitError) {
        if (isKept) throw element;
      } else if (isKept) return pass.forward(element);
      else pass.drop(element);
    }
  };
}

const holds = (test: Traced, { leaves }: Element): boolean => numberOf(scalarFrom(test, leaves)) !== 0;
const limitOf = (count: Tensor): number => (numberOf(count) < 0 ? Number.POSITIVE_INFINITY : numberOf(count));

defineStage({
  name: "filter",
  params: { self: dataset, predicate },
  plan: (args) => ({
    cardinality: UNKNOWN_CARDINALITY,
    open: (pass) => keeping(pass, (element) => holds(args.predicate, element)),
  }),
});

defineStage({
  name: "takeWhile",
  params: { self: dataset, predicate },
  plan: (args) => ({
    cardinality: UNKNOWN_CARDINALITY,
    open(pass) {
      const pull = pass.input();
      return () => {
        const element = pull();
        if (element === null || holds(args.predicate, element)) return pass.forward(element);
        pass.drop(element);
        return null;
      };
    },
  }),
});

defineStage({
  name: "take",
  params: { self: dataset, count: p.intScalar },
  plan({ self: { stage }, count }) {
    const limit = limitOf(count);
    const cutsEndless = stage.cardinality === INFINITE_CARDINALITY && Number.isFinite(limit);
    return {
      cardinality: cutsEndless ? limit : whenCounted(stage, (length) => Math.min(length, limit)),
      open(pass) {
        let holes = 0;
        const pull = countingHoles(pass.input(), () => holes++);
        return () => (pass.made + holes < limit ? pass.forward(pull()) : null);
      },
    };
  },
});

defineStage({
  name: "skip",
  params: { self: dataset, count: p.intScalar },
  plan({ self, count }) {
    const limit = limitOf(count);
    return {
      cardinality: whenCounted(self.stage, (length) => Math.max(0, length - limit)),
      open: (pass) => (Number.isFinite(limit) ? keepingPositions(pass, (position) => position >= limit) : () => null),
    };
  },
});

defineStage({
  name: "shard",
  params: { self: dataset, numShards: p.intScalar, index: p.intScalar },
  plan(args) {
    const [shards, index] = [atLeast(1, args.numShards, "numShards"), atLeast(0, args.index, "index")];
    if (index >= shards) {
      throw new InvalidArgumentError(`\`index\` is ${index}, but the shards are numbered 0 to ${shards - 1}.`, {
        code: "shard-out-of-range",
        path: ["index"],
        expected: `less than ${shards}`,
        actual: index,
        fix: "Count the shards from 0.",
      });
    }
    return {
      cardinality: whenCounted(args.self.stage, (length) => Math.max(0, Math.ceil((length - index) / shards))),
      open: (pass) => keepingPositions(pass, (position) => position % shards === index),
    };
  },
});

function fingerprint({ dims, storage }: Tensor): string {
  const cells =
    storage instanceof ByteStrings
      ? Array.from({ length: storage.length }, (_, at) => storage.bytesAt(at))
      : (storage as TypedArray);
  return `${dims} ${cells.join(";")}`;
}

defineStage({
  name: "unique",
  params: { self: dataset },
  structure({ self: { structure } }) {
    const [spec] = structure.specs;
    if (structure.isLeaf && spec instanceof TensorSpec && ["int32", "int64", "string"].includes(spec.dtype))
      return structure;
    throw new WrongTypeError(
      `\`unique\` compares single int32, int64 or string tensors, but each element is ${resultText(structure)}.`,
      {
        code: "not-comparable",
        actual: resultText(structure),
        fix: "First `map` each element to one such tensor.",
      },
    );
  },
  plan: () => ({
    cardinality: UNKNOWN_CARDINALITY,
    open(pass) {
      const seen = new Set<string>();
      return keeping(pass, ({ leaves }) => seen.size < seen.add(fingerprint(leaves[0] as Tensor)).size);
    },
  }),
});

defineStage({
  name: "ignoreErrors",
  params: { self: dataset },
  options: { logWarning: p.flag },
  plan({ logWarning }) {
    if (logWarning) throw unsupported("option", "the option `logWarning` of `ignoreErrors`", "Leave it out.");
    return {
      cardinality: UNKNOWN_CARDINALITY,
      open(pass) {
        const pull = pass.input();
        return () => {
          for (;;) {
            const element = attempt(pull);
            if (!(element instanceof RowsplitError)) return pass.forward(element);
            // TensorFlow would have kept the element, and a limit would be reached again without end.
            if (isGap(element)) throw element;
          }
        };
      },
    };
  },
});
