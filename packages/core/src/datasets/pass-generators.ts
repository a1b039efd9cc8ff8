import { Philox } from "../kernels/random/philox.ts";
import { numberOf } from "../ops/partition/params.ts";
import { stageSeeds } from "../ops/random/seed.ts";
import { Position } from "../values/random-state.ts";
import { Tensor } from "../values/tensor.ts";

/** For a stage that is now made: gives each of its passes a generator, which is a new one only if `isRenewed`. */
export function generatorsOfPasses(seed: Tensor | number | null, isRenewed: boolean): () => Philox {
  const start = Philox.seeded(...stageSeeds(seed instanceof Tensor ? numberOf(seed) : seed));
  const passes = new Position(0);
  return () => {
    if (!isRenewed) return start.skipping(0);
    // The seeds of each pass are the next two words of the stage's own sequence.
    const earlier = passes.state++;
    const bits = start.skipping(Math.floor(earlier / 2));
    const words = [bits.next(), bits.next(), bits.next(), bits.next()].slice(2 * (earlier % 2));
    return Philox.seeded(words[0], words[1]);
  };
}
