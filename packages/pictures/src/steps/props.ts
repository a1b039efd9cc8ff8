import type { Origins, ResultPart, StepHead, StepRequest, StepView } from "./schema.ts";

export interface StepProps {
  head: StepHead;
  view: StepView;
  /** Those of the part that `onPoint` last named, once they have arrived. */
  origins: Origins | undefined;
  onPoint(part: ResultPart | null): void;
  /** Asks for other windows. What `change` leaves out stays as it was. */
  onRequest(change: StepRequest): void;
}
