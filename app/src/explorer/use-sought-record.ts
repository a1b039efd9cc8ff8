import { type RefObject, useEffect } from "react";
import { useSought } from "../files/sought.ts";
import type { Browser } from "./use-browser.ts";

const USER_MOVES = ["wheel", "pointerdown", "keydown"];

/**
 * Opens the record that an error names, and holds it at the top of the window until the user moves. Returns the key at
 * fault, while that record is the open one.
 */
export function useSoughtRecord(
  files: readonly File[],
  { goTo, opened }: Browser,
  explorer: RefObject<HTMLElement | null>,
): string | undefined {
  const place = useSought((sought) => sought.place);
  const file = files.findIndex(({ name }) => name === place?.file);
  useEffect(() => {
    if (file !== -1) goTo({ file, index: place?.record ?? 0 });
  }, [file, place, goTo]);
  useEffect(() => {
    const figure = explorer.current;
    if (place?.record === undefined || !figure) return;
    // The schema and the images above it come in their own time, and push it down.
    const observer = new ResizeObserver(() =>
      figure.querySelector(".explorer-record")?.scrollIntoView({ block: "start" }),
    );
    observer.observe(figure);
    function release(): void {
      observer.disconnect();
      for (const type of USER_MOVES) removeEventListener(type, release, true);
    }
    for (const type of USER_MOVES) addEventListener(type, release, true);
    return release;
  }, [place, explorer]);
  return opened?.file === file && opened.entry.index === place?.record ? place.key : undefined;
}
