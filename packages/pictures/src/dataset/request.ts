import type { BaseRequest } from "../shared/view/request.ts";

export interface DatasetRequest extends BaseRequest {
  /** About how many lines of elements each stage shows. */
  readonly lines?: number;
  /** Asks for larger thumbnails. */
  readonly large?: boolean;
  /** Asks for the ways of batching side by side, at this batch size. */
  readonly compare?: number;
  /** Draws a dataset in full although a longer pipeline of its cell holds it. */
  readonly alone?: boolean;
}
