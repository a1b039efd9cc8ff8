import { type DType, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { allocate, numbersOf } from "../../kernels/buffers/storage.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, makeTensor, type Tensor } from "../../values/tensor.ts";
import { knownCounts, requireDtype } from "../checks.ts";
import { checkCastable } from "../math/cast.ts";
import * as p from "../params.ts";

/**
 * For each length, a row that is true for that many positions: which cells of a padded batch are real.
 * @example tf.sequenceMask([1, 3]) // [[true, false, false], [true, true, true]]
 */
export const sequenceMask: (lengths: TensorLike, options?: { maxlen?: TensorLike; dtype?: DType }) => Tensor = defineOp(
  {
    name: "sequenceMask",
    params: { lengths: p.dense },
    options: { maxlen: p.optional(p.intScalar), dtype: p.withDefault(p.dtype, "bool") },
    spec({ lengths, maxlen, dtype }) {
      requireDtype({ param: "lengths", value: lengths }, NUMBER_DTYPES);
      checkCastable("bool", dtype);
      const width = maxlen && (knownCounts(maxlen, "maxlen")?.[0] ?? null);
      return denseSpec(lengths.shape.concatenate([width]).dims, dtype);
    },
    run({ lengths, dtype }, spec) {
      const counts = Float64Array.from(numbersOf(lengths.storage), (length) => Math.max(0, Math.trunc(length)));
      const width = spec.shape.get(-1) ?? counts.reduce((most, length) => Math.max(most, length), 0);
      const mask = allocate("bool", counts.length * width) as Uint8Array;
      for (const [row, length] of counts.entries()) mask.fill(1, row * width, row * width + Math.min(length, width));
      return makeTensor(dtype, [...lengths.dims, width], castStorage(mask, "bool", dtype));
    },
    origin: {
      kind: "combined",
      prepare: (_, result) => (cell) => [
        { param: "lengths", cell: Math.floor(cell / ((result as Tensor).shape.get(-1) as number)) },
      ],
    },
  },
);
