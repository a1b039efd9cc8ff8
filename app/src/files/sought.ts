import type { Place } from "@rowsplit/pictures/views";
import { create } from "zustand";
import { useFiles } from "../state/files.ts";

/** The record that the explorer was opened for, by the name that its file has there. */
export const useSought = create<{ place?: Place }>(() => ({}));

useFiles.subscribe(({ shownId }, before) => {
  if (shownId !== before.shownId) useSought.setState({ place: undefined });
});
