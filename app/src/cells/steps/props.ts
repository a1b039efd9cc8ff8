import type { StepHead } from "@rowsplit/pictures/views";
import type { ShownSteps } from "../../state/store.ts";

export interface StepsProps {
  cellId: string;
  steps: ShownSteps;
  /** Says which step's place in the source to underline, instead of the chosen one's. */
  onPoint(step: StepHead | undefined): void;
}
