import { ResourceLog } from "@rowsplit/core/internal";

/** What a run and the runs above it did to resources, from the top. */
type History = readonly ResourceLog[];

function within<Result>(history: History, work: () => Result): Result {
  for (const log of history) log.redo();
  try {
    return work();
  } finally {
    for (const log of history.toReversed()) log.undo();
  }
}

/**
 * The variables, tables, layers and seeds that cells use. Whenever no cell runs, each is as it was made, and it is put as
 * some run left it only while that is needed. So no run can see what a lower or a dropped one did.
 */
export class CellResources {
  readonly #histories = new WeakMap<object, History>();
  /** Set while a cell runs, which may wait, and so let a picture be asked for. */
  #running?: History;

  /** Whether `run` would find every resource that it used as it did before, if it ran again after `above`. */
  stillHold(run: object, above: object | undefined): boolean {
    return within(this.#historyOf(above), () => this.#historyOf(run).at(-1)?.stillHolds() ?? false);
  }

  /** Takes an earlier run as the one after `above`. */
  move(run: object, above: object | undefined): void {
    this.#histories.set(run, [...this.#historyOf(above), ...this.#historyOf(run).slice(-1)]);
  }

  async during<Run extends object>(above: object | undefined, start: () => Promise<Run>): Promise<Run> {
    const history = [...this.#historyOf(above), new ResourceLog()];
    this.#resume(history);
    try {
      const run = await start();
      this.#histories.set(run, history);
      return run;
    } finally {
      this.#suspend();
    }
  }

  /** What `work` changes is taken back. What it reads, the run's pictures depend on from now on. */
  asLeftBy<Result>(run: object, work: () => Result): Result {
    const [interrupted, history, look] = [this.#suspend(), this.#historyOf(run), new ResourceLog()];
    try {
      return within(history, () => {
        const result = look.aside(work);
        history.at(-1)?.include(look);
        return result;
      });
    } finally {
      if (interrupted) this.#resume(interrupted);
    }
  }

  #historyOf(run: object | undefined): History {
    return (run && this.#histories.get(run)) ?? [];
  }

  #resume(history: History): void {
    for (const log of history) log.redo();
    history.at(-1)?.open();
    this.#running = history;
  }

  #suspend(): History | undefined {
    const history = this.#running;
    history?.at(-1)?.close();
    for (const log of history?.toReversed() ?? []) log.undo();
    this.#running = undefined;
    return history;
  }
}
