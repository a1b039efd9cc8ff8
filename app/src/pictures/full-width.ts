import type { View } from "@rowsplit/notebook";

/** Whether a picture lays out stages side by side, and so goes below its cell's code. */
export function needsFullWidth(view: View): boolean {
  if (view.kind === "nest") return view.leaf !== undefined && needsFullWidth(view.leaf);
  return (
    view.kind === "dataset" ||
    view.kind === "encoder" ||
    (view.kind === "extension" && view.batching?.encoder !== undefined)
  );
}
