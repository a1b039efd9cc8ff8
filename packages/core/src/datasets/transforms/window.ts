import { ValueError, WrongTypeError } from "../../errors/errors.ts";
import * as p from "../../ops/params.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { type Dataset, DatasetSpec } from "../dataset.ts";
import { atLeast, dataset, defineStage, heldDataset, optionalCount, structureIn } from "../declare.ts";
import { innerStructure, scalarFrom, scalarFunction } from "../functions/params.ts";
import { callTraced, returningScalar, type Traced, traceFunction } from "../functions/traced.ts";
import { groupsOf, hold, repeatedUp } from "../groups.ts";
import { exactly } from "../sources/range.ts";
import { type Element, type Pull, type Trail, UNKNOWN_CARDINALITY, whenCounted } from "../stage.ts";
import { Structure } from "../structure.ts";
import type { Count, ElementFunction, Leafwise, NameOption, RemainderOption } from "../types.ts";

interface WindowOptions extends RemainderOption {
  /** How far each window starts after the one before. It is `size` unless given. */
  shift?: Count | null;
  /** The distance between the elements of one window. It is 1 unless given. */
  stride?: Count;
}

declare module "../dataset.ts" {
  interface Dataset<E> {
    /**
     * Gathers neighbouring elements into small datasets, one for each value in an element.
     * @example tf.data.Dataset.range(4).window(2, { shift: 1 }).flatMap((w) => w.batch(2)) // [0, 1], [1, 2], [2, 3], [3]
     */
    window(size: Count, options?: WindowOptions): Dataset<Leafwise<E, "window">>;
    /**
     * Sorts elements into windows by an int64 key, and gives the elements of what `reduceFunc` makes of each full window.
     * @example ds.groupByWindow((x) => tf.floormod(x, 2), (key, window) => window.batch(3), { windowSize: 3 })
     */
    groupByWindow<Result>(
      keyFunc: ElementFunction<E, Tensor | number>,
      reduceFunc: (key: Tensor, window: Dataset<E>) => Dataset<Result>,
      options: NameOption & ({ windowSize: Count } | { windowSizeFunc: (key: Tensor) => Count }),
    ): Dataset<Result>;
  }
}

defineStage({
  name: "window",
  params: { self: dataset, size: p.intScalar },
  options: { shift: optionalCount, stride: optionalCount, dropRemainder: p.flag },
  structure: ({ self }) => self.structure.map((spec) => new DatasetSpec(Structure.of(spec))),
  plan(args, { specs }) {
    const size = atLeast(1, args.size, "size");
    const [shift, stride] = [atLeast(1, args.shift ?? size, "shift"), atLeast(1, args.stride ?? 1, "stride")];
    const span = (size - 1) * stride + 1;
    const least = args.dropRemainder ? span : 1;
    return {
      cardinality: whenCounted(args.self.stage, (length) => Math.max(0, Math.floor((length - least) / shift) + 1)),
      role: "stacks",
      open(pass) {
        const pull = pass.input();
        const buffer: Element[] = [];
        let gap = 0;
        return () => {
          while (buffer.length < span) {
            const element = pull();
            if (element === null) break;
            if (gap-- > 0) pass.drop(element);
            else hold(buffer, element);
          }
          if (buffer.length < least) return null;
          const members = repeatedUp(
            pass,
            buffer.filter((_, at) => at % stride === 0),
            size,
          );
          gap = shift - buffer.splice(0, shift).length;
          const windows = specs.map((spec, leaf) => heldDataset(pass.stage, spec as DatasetSpec, members, leaf));
          return pass.emit(
            windows,
            members.map(({ trail }) => trail),
          );
        };
      },
    };
  },
});

export const KEY = denseSpec([], "int64");
export const TO_INT64 = 'Convert it with `tf.cast(…, "int64")`.';

const sizeFunction: Param<Traced> = {
  convert: (value, name) =>
    returningScalar(
      traceFunction(value, name, { inputs: [Structure.of(KEY)], hint: "int64" }),
      name,
      "int64",
      TO_INT64,
    ),
};

const windowFunction: Param<Traced> = {
  convert: (value, name, written) =>
    traceFunction(value, name, { inputs: [Structure.of(KEY), Structure.of(new DatasetSpec(structureIn(written)))] }),
};

defineStage({
  name: "groupByWindow",
  params: { self: dataset, keyFunc: scalarFunction("int64", TO_INT64), reduceFunc: windowFunction },
  options: { windowSize: optionalCount, windowSizeFunc: p.optional(sizeFunction) },
  structure({ reduceFunc, windowSize, windowSizeFunc }) {
    if ((windowSize === null) !== (windowSizeFunc === null))
      return innerStructure(reduceFunc, "reduceFunc", WrongTypeError);
    throw new ValueError(
      `\`groupByWindow\` got ${windowSize ? "both `windowSize` and" : "neither `windowSize` nor"} \`windowSizeFunc\`.`,
      {
        code: windowSize ? "conflicting-options" : "missing-argument",
        fix: "Give one of them.",
      },
    );
  },
  plan: ({ self, keyFunc, reduceFunc, windowSize, windowSizeFunc }) => ({
    cardinality: UNKNOWN_CARDINALITY,
    open(pass) {
      const keyTensor = (key: bigint): Tensor => new Tensor(KEY, BigInt64Array.of(key));
      const nextGroup = groupsOf(
        pass.input(),
        ({ leaves }) => exactly(scalarFrom(keyFunc, leaves), 0n),
        (key) => atLeast(1, windowSize ?? scalarFrom(windowSizeFunc as Traced, [keyTensor(key)]), "windowSize"),
      );
      let pull: Pull = () => null;
      let from: Trail[] = [];
      return () => {
        for (;;) {
          const element = pull();
          if (element !== null) return pass.emit(element.leaves, from, { inner: element.trail, batch: element.batch });
          const group = nextGroup();
          if (group === null) return null;
          const window = heldDataset(pass.stage, self.spec, repeatedUp(pass, group.members, group.size));
          pass.current = group.members[0];
          from = group.members.map(({ trail }) => trail);
          pull = pass.inner((callTraced(reduceFunc, [keyTensor(group.key), window])[0] as Dataset).stage);
        }
      };
    },
  }),
});
