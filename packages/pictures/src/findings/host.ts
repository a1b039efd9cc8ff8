import { createContext } from "react";
import type { FindingView } from "./schema.ts";

/** What the page around a picture adds to its findings. Without one, a dismissal lasts as long as the picture. */
export interface FindingsHost {
  isDismissed(finding: FindingView): boolean;
  setDismissed(findings: readonly FindingView[], isDismissed: boolean): void;
  /** Whether another picture shows it. */
  isElsewhere?(finding: FindingView): boolean;
  /** Each is undefined where the source is not the one that ran. */
  placeOf?(finding: FindingView): { readonly text: string; open(): void } | undefined;
  fixOf?(finding: FindingView): { readonly label: string; readonly written: string; apply(): void } | undefined;
}

export const FindingsContext = createContext<FindingsHost | undefined>(undefined);
