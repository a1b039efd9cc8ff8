import type { RowsplitError } from "../../errors/errors.ts";
import type { Watcher } from "../pass.ts";
import type { Stage } from "../stage.ts";
import { type Budget, Inspection, type Status } from "./inspection.ts";
import { stagesOf } from "./stages.ts";

/** How far one stage has come. */
export interface Tally {
  made: number;
  /** How many elements of its input it has discarded. */
  dropped: number;
  /** How often it gave an error in place of an element. Only under `ignoreErrors` is that more than once. */
  errors: number;
  /** Whether a pass over it has reached its end. */
  ended: boolean;
}

export interface CheckProgress {
  readonly status: Status;
  readonly error: RowsplitError | null;
  /** In the order of `stagesOf`. Set beside a stage's cardinality, `made` gives the share that is done. */
  readonly tallies: readonly Readonly<Tally>[];
}

/** Counts what each stage does, and shows its elements to `observe`. Returns the watcher of the last stage. */
export function tallying(
  last: Stage,
  observe: (at: number) => Partial<Pick<Watcher, "made" | "dropped">> = () => ({}),
): { watcher: Watcher; tallies: Tally[] } {
  const watchers: Watcher[] = [];
  const tallies = stagesOf(last).map(({ inputs }, at) => {
    const [tally, observer] = [{ made: 0, dropped: 0, errors: 0, ended: false }, observe(at)];
    watchers.push({
      inputs: inputs.map((input) => watchers[input]),
      made(element) {
        tally.made++;
        observer.made?.(element);
      },
      dropped(element) {
        tally.dropped++;
        observer.dropped?.(element);
      },
      erred() {
        tally.errors++;
      },
      ended() {
        tally.ended = true;
      },
    });
    return tally;
  });
  return { watcher: watchers[watchers.length - 1], tallies };
}

/**
 * Starts a run of a whole pipeline that keeps no element. Each call of the result runs one more slice; to abandon the
 * check, stop calling it.
 */
export function startCheck(last: Stage): (budget: Budget) => CheckProgress {
  const { watcher, tallies } = tallying(last);
  const inspection = new Inspection(last, watcher);
  return (budget) => ({
    status: inspection.advance(budget),
    error: inspection.error,
    tallies: tallies.map((tally) => ({ ...tally })),
  });
}
