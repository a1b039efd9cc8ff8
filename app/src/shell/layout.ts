import { useSyncExternalStore } from "react";
import { create } from "zustand";
import { readLocal, writeLocal } from "../storage/local.ts";

const KEY = "rail";

function mediaHook(query: string): () => boolean {
  const media = matchMedia(query);
  function subscribe(onChange: () => void) {
    media.addEventListener("change", onChange);
    return () => media.removeEventListener("change", onChange);
  }
  return () => useSyncExternalStore(subscribe, () => media.matches);
}

/** Too narrow for the rail beside a cell's code and picture. */
export const useHasDrawer = mediaHook("(width < 1160px)");
export const useIsPhone = mediaHook("(width < 700px)");

export const useRail = create(() => ({ isCollapsed: readLocal(KEY) === "collapsed", isDrawerOpen: false }));

export function toggleRail(): void {
  const isCollapsed = !useRail.getState().isCollapsed;
  useRail.setState({ isCollapsed });
  writeLocal(KEY, isCollapsed ? "collapsed" : undefined);
}
