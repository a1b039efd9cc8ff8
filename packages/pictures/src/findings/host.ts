import { createContext } from "react";
import type { FindingView } from "./schema.ts";

/** What the page around a picture adds to its findings. Without one, a dismissal lasts as long as the picture. */
export interface FindingsHost {
  /** The keys of those that were dismissed. */
  readonly dismissed: ReadonlySet<string>;
  setDismissed(keys: readonly string[], isDismissed: boolean): void;
  /** Each is undefined where the source is not the one that ran. */
  placeOf?(finding: FindingView): { readonly text: string; open(): void } | undefined;
  fixOf?(finding: FindingView): { readonly label: string; readonly written: string; apply(): void } | undefined;
}

export const FindingsContext = createContext<FindingsHost | undefined>(undefined);

/** Each finding by a key that holds no count and no position, so that it stays the same while the cell is edited. */
export function keyed(findings: readonly FindingView[]): Map<string, FindingView> {
  const byKey = new Map<string, FindingView>();
  for (const finding of findings) {
    let key = `${finding.place?.cellId ?? ""} ${finding.code} ${finding.stageName}`;
    while (byKey.has(key)) key += "+";
    byKey.set(key, finding);
  }
  return byKey;
}
