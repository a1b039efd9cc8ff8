import { useEffect, useEffectEvent, useState } from "react";
import type { Path } from "../view/request.ts";

export interface Pointer<P extends Path> {
  readonly hovered: P | null;
  /** Set by a click or by the keyboard. It is a path, so it outlives a re-run. */
  readonly pinned: P | null;
  hover(path: P | null): void;
  pin(path: P | null): void;
}

export function usePointer<P extends Path>(): Pointer<P> {
  const [hovered, hover] = useState<P | null>(null);
  const [pinned, setPinned] = useState<P | null>(null);
  function pin(path: P | null): void {
    setPinned(path);
    hover(null);
  }
  return { hovered, pinned, hover, pin };
}

/** Tells `onPoint` of each new path, and of null when nothing is pointed at any more. */
export function usePointReport(path: Path | null, onPoint: (path: (string | number)[] | null) => void): void {
  const report = useEffectEvent(onPoint);
  const key = path && JSON.stringify(path);
  useEffect(() => {
    if (key === null) return;
    report(JSON.parse(key));
    return () => report(null);
  }, [key]);
}
