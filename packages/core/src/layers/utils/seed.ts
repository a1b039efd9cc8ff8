import { setSeed } from "../../ops/random/seed.ts";
import { uniform } from "../../ops/random/uniform.ts";
import { defineOp, fresh } from "../../values/define.ts";
import { atLeast } from "../params.ts";

/** For a utility that was given none. After `setRandomSeed` it repeats, though it is not the one that Keras picks. */
export function anySeed(): number {
  return uniform([], { maxval: 1_000_000, dtype: "int32" }).toList() as number;
}

/**
 * Seeds every random op. In Python it also seeds `random` and numpy.
 * @example tf.keras.utils.setRandomSeed(1)
 */
export const setRandomSeed: (seed: number) => void = defineOp({
  name: "keras.utils.setRandomSeed",
  pythonParams: "...",
  params: { seed: atLeast(0) },
  spec: null,
  run: ({ seed }) => setSeed(seed),
  origin: fresh,
});
