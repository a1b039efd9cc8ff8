import { CircleAlert, CircleDashed, EyeOff, Lightbulb } from "lucide-react";
import { useMemo } from "react";
import { useNotebook } from "../../state/store.ts";
import { dismissalKey, useDismissed } from "../../storage/dismissed.ts";
import { type Remark, remarksOf } from "./remarks.ts";

export const REMARK_ICONS = { error: CircleAlert, finding: Lightbulb, hidden: EyeOff, unchecked: CircleDashed };

export function useRemarks(): Remark[] {
  const cells = useNotebook((state) => state.cells);
  const outcomes = useNotebook((state) => state.outcomes);
  const dismissed = useDismissed();
  return useMemo(
    () => remarksOf({ cells, outcomes }, (finding) => dismissed.has(dismissalKey(finding))),
    [cells, outcomes, dismissed],
  );
}
