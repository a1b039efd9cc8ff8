import { unsupported } from "../../errors/errors.ts";
import { sourceFrom } from "../../kernels/random.ts";
import * as p from "../../ops/params.ts";
import { numberOf } from "../../ops/partition/params.ts";
import { randomState, seedWords, sourceFor } from "../../ops/random/seed.ts";
import { atLeast, dataset, defineStage, optionalCount, tunable } from "../declare.ts";
import { hold } from "../groups.ts";
import { type Element, INFINITE_CARDINALITY, UNKNOWN_CARDINALITY, whenCounted } from "../stage.ts";
import type { Count, NameOption } from "../types.ts";

interface ShuffleOptions extends NameOption {
  /** Datasets of one length that are shuffled with one seed come out in the same order. */
  seed?: Count | null;
  /** Whether each pass has an order of its own. True unless given. */
  reshuffleEachIteration?: boolean;
}

declare module "../dataset.ts" {
  interface Dataset<E> {
    /**
     * Starts over at the end, `count` times in all, or without end.
     * @example tf.data.Dataset.range(2).repeat({ count: 2 }) // 0, 1, 0, 1
     */
    repeat(options?: NameOption & { count?: Count | null }): Dataset<E>;
    /**
     * Draws each element at random from a buffer of the next `bufferSize`, so only a buffer as long as the dataset mixes
     * it fully. A seed makes the order repeatable, but it is not the order that TensorFlow gives for that seed.
     * @example tf.data.Dataset.range(100).shuffle(100, { seed: 1 })
     */
    shuffle(bufferSize: Count, options?: ShuffleOptions): Dataset<E>;
    /** Keeps the elements of the first whole pass in memory, and gives those from then on. */
    cache(options?: NameOption): Dataset<E>;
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
        return () => {
          while (passes !== times) {
            const element = pull();
            if (element !== null) return pass.forward(element);
            if (times < 0 && pass.made === madeBefore) break;
            [pull, passes, madeBefore] = [pass.input(), passes + 1, pass.made];
          }
          return null;
        };
      },
    };
  },
});

defineStage({
  name: "shuffle",
  params: { self: dataset, bufferSize: p.intScalar },
  options: { seed: optionalCount, reshuffleEachIteration: p.withDefault(p.bool, true) },
  stateful: true,
  plan({ self, bufferSize, seed, reshuffleEachIteration }) {
    const whole = numberOf(bufferSize) === UNKNOWN_CARDINALITY;
    const size = whole ? Number.POSITIVE_INFINITY : atLeast(1, bufferSize, "bufferSize");
    const key = seedWords(seed === null ? Math.floor(sourceFor(null)() * 2 ** 32) : numberOf(seed));
    const salt = randomState().globalSeed ?? 0;
    return {
      cardinality: self.stage.cardinality,
      open(pass) {
        // The count of passes lives with the random sequences, so that it starts again whenever they do.
        const { kept } = randomState();
        const passes = (kept.get(pass.stage) as number | undefined) ?? 0;
        if (reshuffleEachIteration) kept.set(pass.stage, passes + 1);
        const [pull, random] = [pass.input(), sourceFrom([...key, passes, salt | 0])];
        const buffer: Element[] = [];
        return () => {
          while (buffer.length < size) {
            const element = pull();
            if (element === null) break;
            hold(buffer, element);
          }
          if (buffer.length === 0) return null;
          const at = Math.floor(random() * buffer.length);
          const chosen = buffer[at];
          buffer[at] = buffer[buffer.length - 1];
          buffer.pop();
          return pass.forward(chosen);
        };
      },
    };
  },
});

defineStage({
  name: "cache",
  params: { self: dataset },
  options: { filename: p.withDefault(p.text, "") },
  plan({ self, filename }) {
    if (filename !== "")
      throw unsupported("option", "the option `filename` of `cache`", "Leave it out to cache in memory.");
    return {
      cardinality: self.stage.cardinality,
      open(pass) {
        // Only randomness makes a cache visible, so it is forgotten when the random sequences are.
        const { kept } = randomState();
        const cached = kept.get(pass.stage) as Element[] | undefined;
        if (cached !== undefined) {
          return () => {
            pass.poll();
            return pass.forward(cached[pass.made] ?? null);
          };
        }
        const [pull, seen] = [pass.input(), [] as Element[]];
        return () => {
          const element = pull();
          if (element === null) kept.set(pass.stage, seen);
          else hold(seen, element);
          return pass.forward(element);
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
