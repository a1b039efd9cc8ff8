import { type KeyboardEvent, useEffect, useState } from "react";

const NOTICE_MS = 1500;

export interface Copier {
  /** What would be copied, if anything. */
  readonly text: string | null;
  readonly outcome: "copied" | "failed" | null;
  copy(): void;
}

export function useCopy(text: string | null): Copier {
  const [last, setLast] = useState<{ text: string; outcome: Copier["outcome"] } | null>(null);
  useEffect(() => {
    if (last === null) return;
    const timer = setTimeout(() => setLast(null), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [last]);
  async function copy(): Promise<void> {
    if (text === null) return;
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: "copied" });
    } catch {
      setLast({ text, outcome: "failed" });
    }
  }
  return { text, outcome: last?.text === text ? last.outcome : null, copy };
}

/**
 * The keys that every picture shares: copy, and Escape to unpin. `onKey` takes the others and says whether it used
 * one. A used key goes no further, so that it neither scrolls the page nor moves between the notebook's cells.
 */
export function pictureKeys(copier: Copier, unpin: (() => void) | null, onKey: (key: string) => boolean) {
  return (event: KeyboardEvent): void => {
    const command = event.ctrlKey || event.metaKey;
    if (command && event.key === "c" && copier.text !== null) copier.copy();
    else if (event.key === "Escape" && unpin) unpin();
    else if (command || event.altKey || (event.shiftKey && event.key !== "+") || !onKey(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
