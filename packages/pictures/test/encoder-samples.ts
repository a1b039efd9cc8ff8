import * as tf from "@rowsplit/core";

export class Doc extends tf.BatchableExtensionType({ tokens: tf.RaggedTensor, label: tf.Tensor }) {}

export function docs(): Doc[] {
  return [
    new Doc({ tokens: tf.ragged.constant([[3, 1, 4], [1]]), label: 1 }),
    new Doc({ tokens: tf.ragged.constant([[5], [9, 2]]), label: 0 }),
  ];
}

/** One box for each row. */
export function boxed(rows: tf.RaggedTensor): tf.Tensor {
  return tf.rawOps.raggedTensorToVariant(rows.nestedRowSplits, rows.flatValues, true);
}

/** What an encoder does wrong to the one tensor that it packs a span into. */
interface Faults {
  encoded?(both: tf.Tensor, minimumRank?: number): tf.Tensor;
  decoding?(both: tf.Tensor): tf.Tensor;
}

/** Spans whose custom encoder is right, but for `faults`. */
export function spans({ encoded = (both) => both, decoding = (both) => both }: Faults = {}, count = 2) {
  class Packed extends tf.ExtensionTypeBatchEncoder<Span, tf.Tensor> {
    override encode(_: tf.SpecOf<Span>, { lo, hi }: Span, { minimumRank }: tf.EncodeOptions = {}) {
      return encoded(tf.stack([lo, hi], { axis: -1 }), minimumRank);
    }
    override decode(_: tf.SpecOf<Span>, given: tf.Tensor): Span {
      const both = decoding(given);
      return new Span({ lo: both.get("...", 0), hi: both.get("...", 1) });
    }
    override encodingSpecs({ lo }: tf.SpecOf<Span>): tf.TensorSpec {
      return new tf.TensorSpec(lo.shape.concatenate([2]), { dtype: lo.dtype });
    }
  }
  class Span extends tf.BatchableExtensionType({ lo: tf.Tensor, hi: tf.Tensor }) {
    static override batchEncoder: Packed = new Packed();
  }
  return Array.from({ length: count }, (_, at) => new Span({ lo: at, hi: 10 + at }));
}

export const reversingBatches = (both: tf.Tensor) => (both.shape.rank === 2 ? tf.reverse(both, [0]) : both);

export function throwing(): never {
  throw new TypeError("not written yet");
}
