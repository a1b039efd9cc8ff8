import { RowsplitError } from "../../errors/errors.ts";
import { ResourceLog } from "../../values/resource.ts";
import { Run } from "../blame/run.ts";
import { attempt, type Watcher } from "../pass.ts";
import { setPullHook } from "../pull-hook.ts";
import type { Element, Pull, Stage } from "../stage.ts";
import { start } from "../start.ts";

/** How much work one slice may do. */
export interface Budget {
  /** The most reads of sources, those of inner datasets included. */
  readonly reads?: number;
  /** Asked before each read; true ends the slice. */
  readonly due?: () => boolean;
}

/** `paused`: the budget ran out, and a later slice goes on. `stuck`: it ran out inside a `reduce`, which cannot pause. */
export type Status = "paused" | "ended" | "failed" | "stuck";

/** They are not errors, so that nothing on the way takes them for a bad element. */
const PAUSE = Symbol("pause");
const STUCK = Symbol("stuck");
/** How far a `reduce` inside a function may read beyond the budget. */
const MAX_OVERRUN = 200_000;

/** A pass that runs in slices, and on its own copy of every resource, so that looking at a dataset changes no result. */
export class Inspection {
  status: Status = "paused";
  error: RowsplitError | null = null;
  /** How many elements the last stage has given. */
  elements = 0;
  /** How many reads of sources that took. */
  reads = 0;
  readonly #pull: Pull;
  /** A check has noted each failure where it arose. */
  readonly #goesOn: boolean;
  readonly #resources = new ResourceLog();

  constructor(stage: Stage, watcher: Watcher | null = null, run = new Run(true)) {
    this.#pull = start(stage, watcher, run);
    this.#goesOn = run.report !== null;
  }

  /** Pulls until the end, a failure, the end of the budget, or until `wantsMore` says no. */
  advance(
    { reads = Number.POSITIVE_INFINITY, due }: Budget,
    wantsMore: (element: Element) => boolean = () => true,
  ): Status {
    if (this.status !== "paused") return this.status;
    const [first, last] = [this.reads, this.reads + reads];
    let overrun = 0;
    // The first read is free, so that every slice gets somewhere.
    const isSpent = (): boolean => this.reads > first && (overrun > 0 || this.reads >= last || due?.() === true);
    const outer = setPullHook((resumable) => {
      outer?.(resumable);
      if (isSpent()) {
        if (resumable) throw PAUSE;
        if (++overrun > MAX_OVERRUN) throw STUCK;
      }
      this.reads++;
    });
    try {
      this.#resources.aside(() => this.#drain(isSpent, wantsMore));
    } catch (thrown) {
      if (thrown instanceof RowsplitError) [this.status, this.error] = ["failed", thrown];
      else if (thrown === STUCK) this.status = "stuck";
      else if (thrown !== PAUSE) throw thrown;
    } finally {
      setPullHook(outer);
    }
    return this.status;
  }

  #drain(isSpent: () => boolean, wantsMore: (element: Element) => boolean): void {
    for (let element = attempt(this.#pull); element !== null; element = attempt(this.#pull)) {
      if (!(element instanceof RowsplitError)) {
        this.elements++;
        if (!wantsMore(element)) return;
      } else if (!this.#goesOn) throw element;
      if (isSpent()) return;
    }
    this.status = "ended";
  }
}
