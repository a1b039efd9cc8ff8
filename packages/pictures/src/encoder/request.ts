import type { BaseRequest } from "../shared/view/request.ts";

/** What the page may ask of the pictures of variants, extension types and encoders. */
export interface EncoderRequest extends BaseRequest {
  /** By `id`, the row or cell that an inner grid must hold, or the flat position that a list of boxes must. */
  readonly windows?: Readonly<Record<string, readonly number[]>>;
  /** The index of the box of a variant tensor to open in full. */
  readonly box?: readonly number[];
  /** Whether a batchable value also shows how its rows are batched. */
  readonly batching?: boolean;
  /** The broken law whose counterexample is drawn, or "none" for the samples. By default, the smallest one is. */
  readonly law?: string;
  /** The sample that must be among those drawn. */
  readonly sample?: number;
}
