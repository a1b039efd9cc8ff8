import { isInteger } from "../../dtypes/dtype.ts";
import { defineComposite } from "../../values/compose.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { greater, minimum, multiply } from "../math/binary.ts";
import { cast } from "../math/cast.ts";
import { where } from "../math/select.ts";
import { relu } from "../math/unary.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";

/** Each cell, clipped to lie from 0 to 6. */
export const relu6: <T extends AnyTensorLike>(features: T) => SameKind<T> = defineComposite({
  name: "nn.relu6",
  params: { features: p.tensor },
  origin: sameCell("features"),
  run: ({ features }) => minimum(relu(features), 6),
});

/** Each cell, times `alpha` where it is negative. Integers give float32. */
export const leakyRelu: <T extends AnyTensorLike>(features: T, options?: { alpha?: number }) => SameKind<T> =
  defineComposite({
    name: "nn.leakyRelu",
    params: { features: p.tensor },
    options: { alpha: p.withDefault(p.number, 0.2) },
    origin: sameCell("features"),
    run({ features, alpha }) {
      const floats = isInteger(features.dtype) ? cast(features, "float32") : features;
      return where(greater(floats, 0), floats, multiply(floats, alpha));
    },
  });
