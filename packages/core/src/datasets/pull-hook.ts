// How a host hears of a pipeline's reads, so that it can stop one that would never end.
import type { Value } from "../values/value.ts";
import type { Element, Pull, Stage } from "./stage.ts";

/**
 * Called before each read of a source, which every endless loop in a pipeline passes through. It stops the pipeline by
 * throwing. If `resumable`, no element is lost by that, and the next pull goes on from the same place. `reading` is
 * the last stage of the outermost pipeline that is being pulled.
 */
export interface PullHook {
  (resumable: boolean, reading?: Stage): void;
  /** Called with each element that the outermost pipeline gives. */
  given?(stage: Stage, leaves: readonly Value[]): void;
}

let hook: PullHook | null = null;
let reading: Stage | undefined;

/** Returns the hook that it replaces. */
export function setPullHook(next: PullHook | null): PullHook | null {
  const previous = hook;
  hook = next;
  return previous;
}

export function beforeRead(resumable: boolean): void {
  hook?.(resumable, reading);
}

/** Pulls once from the pipeline that ends in `last`. */
export function hookedPull(last: Stage, pull: Pull): Element | null {
  const outer = reading;
  reading ??= last;
  try {
    const element = pull();
    if (element !== null && outer === undefined) hook?.given?.(last, element.leaves);
    return element;
  } finally {
    reading = outer;
  }
}
