import * as p from "../../ops/params.ts";
import { intScalar } from "../../values/any-tensor.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { defineStage, optionalCount } from "../declare.ts";
import { withGenerators } from "../pass-generators.ts";
import { INFINITE_CARDINALITY } from "../stage.ts";
import { Structure } from "../structure.ts";
import type { Count, NameOption } from "../types.ts";

export interface RandomPassOptions {
  seed?: Count | null;
  /** Whether each pass draws numbers of its own. Unless it is true, all passes are alike. */
  rerandomizeEachIteration?: boolean | null;
}

declare module "../dataset.ts" {
  namespace Dataset {
    /**
     * Random whole numbers below 2^32, as int64 scalars, without end. Pairs of them are seeds for stateless ops.
     * @example tf.data.Dataset.random({ seed: 4 }).batch(2).take(3)
     */
    function random(options?: NameOption & RandomPassOptions): Dataset<Tensor>;
  }
}

defineStage({
  name: "random",
  params: {},
  options: { seed: optionalCount, rerandomizeEachIteration: p.optional(p.bool) },
  stateful: true,
  structure: () => Structure.of(denseSpec([], "int64")),
  plan({ seed, rerandomizeEachIteration }) {
    return {
      cardinality: INFINITE_CARDINALITY,
      open: withGenerators(
        seed,
        rerandomizeEachIteration === true,
        (bits) => (pass) => () => pass.emit([intScalar(bits.next(), "int64")], []),
      ),
    };
  },
});
