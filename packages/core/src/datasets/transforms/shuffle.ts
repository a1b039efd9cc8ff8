import { RowsplitError } from "../../errors/errors.ts";
import * as p from "../../ops/params.ts";
import { numberOf } from "../../ops/partition/params.ts";
import { atLeast, dataset, defineStage, optionalCount } from "../declare.ts";
import { hold } from "../groups.ts";
import { attempt } from "../pass.ts";
import { withGenerators } from "../pass-generators.ts";
import { type Element, UNKNOWN_CARDINALITY } from "../stage.ts";
import type { Count, NameOption } from "../types.ts";

interface ShuffleOptions extends NameOption {
  /** Datasets of one length that are shuffled with one seed come out in the same order, which is TensorFlow's. */
  seed?: Count | null;
  /** Whether each pass has an order of its own. True unless given. */
  reshuffleEachIteration?: boolean;
}

declare module "../dataset.ts" {
  interface Dataset<E> {
    /**
     * Draws each element at random from a buffer of the next `bufferSize`, so only a buffer as long as the dataset mixes
     * it fully.
     * @example tf.data.Dataset.range(100).shuffle(100, { seed: 1 })
     */
    shuffle(bufferSize: Count, options?: ShuffleOptions): Dataset<E>;
  }
}

defineStage({
  name: "shuffle",
  params: { self: dataset, bufferSize: p.intScalar },
  options: { seed: optionalCount, reshuffleEachIteration: p.withDefault(p.bool, true) },
  stateful: true,
  plan({ self, bufferSize, seed, reshuffleEachIteration }) {
    const whole = numberOf(bufferSize) === UNKNOWN_CARDINALITY;
    const size = whole ? Number.POSITIVE_INFINITY : atLeast(1, bufferSize, "bufferSize");
    return {
      cardinality: self.stage.cardinality,
      open: withGenerators(seed, reshuffleEachIteration, (bits) => (pass) => {
        const pull = pass.input();
        // A queue in a ring, which grows only while it is first filled. The front element takes the chosen one's place.
        const ring: (Element | RowsplitError)[] = [];
        let [front, length] = [0, 0];
        return () => {
          for (; length < size; length++) {
            const element = pass.leavesHoles ? attempt(pull) : pull();
            if (element === null) break;
            if (length === ring.length) hold(ring, element);
            else ring[(front + length) % ring.length] = element;
          }
          if (length === 0) return null;
          const at = (front + (bits.next() % length--)) % ring.length;
          const chosen = ring[at];
          ring[at] = ring[front];
          front = (front + 1) % ring.length;
          if (chosen instanceof RowsplitError) throw chosen;
          return pass.forward(chosen);
        };
      }),
    };
  },
});
