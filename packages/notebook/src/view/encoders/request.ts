/** What the page may ask of the pictures of variants, extension types and encoders. */
export interface EncoderRequest {
  /** The row or cell that each inner grid must hold, by the grid's `id`. */
  readonly windows?: Readonly<Record<string, readonly number[]>>;
  /** The box of a variant tensor to open in full. */
  readonly box?: readonly number[];
  /** Whether a batchable value also shows how its rows are batched. */
  readonly batching?: boolean;
  /** The law whose counterexample is drawn, or "all" for every sample. By default, the smallest counterexample. */
  readonly law?: string;
  /** The sample that must be among those drawn. */
  readonly sample?: number;
}
