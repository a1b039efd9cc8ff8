import { type RefObject, useEffect } from "react";
import { useSought } from "../files/sought.ts";
import type { Browser } from "./use-browser.ts";

/** Opens the record that an error names. `isLaidOut` says that what stands above `list` has come. */
export function useSoughtRecord(
  files: readonly File[],
  { goTo }: Browser,
  list: RefObject<HTMLElement | null>,
  isLaidOut: boolean,
): void {
  const place = useSought((sought) => sought.place);
  useEffect(() => {
    const file = files.findIndex(({ name }) => name === place?.file);
    if (file !== -1) goTo({ file, index: place?.record ?? 0 });
  }, [files, place, goTo]);
  useEffect(() => {
    if (place?.record === undefined || !isLaidOut) return;
    // The heading says which record it is, and a record may be taller than the window.
    list.current?.querySelector(".explorer-record")?.scrollIntoView({ block: "start" });
  }, [place, isLaidOut, list]);
}
