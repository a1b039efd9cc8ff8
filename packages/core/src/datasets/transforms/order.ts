import * as p from "../../ops/params.ts";
import { numberOf } from "../../ops/partition/params.ts";
import { dataset, defineStage, optionalCount, tunable } from "../declare.ts";
import { withOrders } from "../pass-generators.ts";
import { INFINITE_CARDINALITY, whenCounted } from "../stage.ts";
import type { Count, NameOption } from "../types.ts";

declare module "../dataset.ts" {
  interface Dataset<E> {
    /**
     * Starts over at the end, `count` times in all, or without end.
     * @example tf.data.Dataset.range(2).repeat({ count: 2 }) // 0, 1, 0, 1
     */
    repeat(options?: NameOption & { count?: Count | null }): Dataset<E>;
    /** The same elements. TensorFlow prepares some ahead on another thread, which Rowsplit does not. */
    prefetch(bufferSize: Count, options?: NameOption): Dataset<E>;
  }
}

defineStage({
  name: "repeat",
  params: { self: dataset },
  options: { count: optionalCount },
  plan({ self: { stage }, count }) {
    const times = count === null ? -1 : numberOf(count);
    const isEmpty = times === 0 || stage.cardinality === 0;
    return {
      cardinality: isEmpty ? 0 : times < 0 ? INFINITE_CARDINALITY : whenCounted(stage, (length) => length * times),
      open(pass) {
        let [pull, passes, madeBefore] = [pass.input(), 0, 0];
        const lap = times < 0 ? pass.scope.lap : null;
        lap?.join();
        return () => {
          while (passes !== times) {
            if (lap?.unfinished === 0) {
              pass.scope.run.cut ??= "one-pass";
              break;
            }
            const element = pull();
            if (element !== null) return pass.forward(element);
            if (lap && passes === 0) lap.unfinished--;
            if (times < 0 && pass.made === madeBefore && lap?.unfinished !== 0) break;
            [pull, passes, madeBefore] = [pass.input(), passes + 1, pass.made];
            // TensorFlow starts one pass more than it reads, unless it drops the `repeat` or fuses it with a `shuffle`.
            if (passes === times && times > 1 && stage.name !== "shuffle") withOrders(stage, pull);
          }
          return null;
        };
      },
    };
  },
});

defineStage({
  name: "prefetch",
  params: { self: dataset, bufferSize: p.intScalar },
  plan({ self, bufferSize }) {
    tunable(0, bufferSize, "bufferSize");
    return {
      cardinality: self.stage.cardinality,
      open(pass) {
        const pull = pass.input();
        return () => pass.forward(pull());
      },
    };
  },
});
