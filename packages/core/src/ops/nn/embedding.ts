import { unsupported } from "../../errors/errors.ts";
import { defineComposite } from "../../values/compose.ts";
import type { AnyTensorLike, SameKind, TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { gather } from "../array/gather.ts";
import { clipByNorm } from "../linalg/norm.ts";
import * as p from "../params.ts";
import { pending } from "../pending.ts";

/** In TensorFlow a list stands for the shards of one table, and never for its rows. */
const table: Param<Tensor> = {
  convert(value, name, written) {
    if (!Array.isArray(value)) return p.dense.convert(value, name, written);
    if (value.length === 1) return p.dense.convert(value[0], name, written);
    const fix = "Pass one tensor: make it with `tf.constant`, or join the shards with `tf.concat`.";
    throw unsupported("option", "a list as the table of an embedding, which TensorFlow reads as shards", fix);
  },
};

function lookUp(params: Tensor, ids: Tensor, maxNorm: Tensor | null): Tensor {
  const rows = gather(params, ids);
  if (maxNorm === null) return rows;
  const [rank, outer] = [rows.shape.rank, ids.shape.rank];
  if (rank === null || outer === null) return pending(null, rows.dtype);
  return clipByNorm(rows, maxNorm, { axes: Array.from({ length: rank - outer }, (_, at) => outer + at) });
}

/**
 * The rows of the table `params` that `ids` name, each shrunk to the length `maxNorm` if it is longer.
 * @example tf.nn.embeddingLookup(tf.eye(3), tf.ragged.constant([[2, 0], [1]]))
 */
export const embeddingLookup: <T extends AnyTensorLike>(
  params: Tensor,
  ids: T,
  options?: { maxNorm?: TensorLike },
) => SameKind<T> = defineComposite({
  name: "nn.embeddingLookup",
  params: { params: table, ids: p.indices },
  options: { maxNorm: p.optional(p.floatsLike("params")) },
  run: ({ params, ids, maxNorm }) =>
    ids instanceof RaggedTensor
      ? ids.withFlatValues(lookUp(params, ids.flatValues, maxNorm))
      : lookUp(params, ids, maxNorm),
});
