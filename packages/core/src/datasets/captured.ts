import type { Preview } from "./inspect/preview.ts";

/** What stands for the call of a stage that real TensorFlow ran. */
export interface Captured {
  /** Its short arguments. */
  readonly text: string;
  readonly keepsRows: boolean;
  /** The user's variable that holds the pipeline up to here. */
  readonly variable?: string;
  /** For a pipeline's last stage: what was read, and how many lines of elements that is enough for. */
  readonly preview?: () => Preview;
  readonly lines?: number;
}

declare module "./stage.ts" {
  interface Stage {
    readonly captured?: Captured;
  }
}
