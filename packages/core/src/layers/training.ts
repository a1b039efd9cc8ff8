// Keras hands `training` down from a layer to the layers that it calls, whether or not its `call` passes it on.
import { untypedInteger } from "../dtypes/typed-number.ts";
import * as p from "../ops/params.ts";
import type { Param } from "../values/op.ts";

let inherited: boolean | null = null;

/** Left out, it is the calling layer's or else `fallback`. An explicit null stays, and means "not training". */
export function trainingOr(fallback: boolean | null): Param<boolean | null> {
  return {
    convert(value, name, written) {
      if (value === undefined) return inherited ?? fallback;
      if (value === null) return null;
      const number = untypedInteger(value);
      return number === 0 || number === 1 ? number === 1 : p.bool.convert(value, name, written);
    },
  };
}

export function withTraining<T>(training: boolean | null, body: () => T): T {
  const outer = inherited;
  inherited = training;
  try {
    return body();
  } finally {
    inherited = outer;
  }
}
