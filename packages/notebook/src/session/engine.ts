import type { CellRun } from "./cell-run.ts";
import type { CellInput } from "./protocol.ts";

/** A part of the check of one output. Unless it restarts, it goes on from the part before. */
export interface Slice {
  key: string;
  restart: boolean;
}

/** One language's way to run cells. The session decides which cells to run, and answers all questions about them. */
export interface Engine {
  /** Begins a pass whose first `kept` runs are those of the pass before. It may forget every run but `alive`. */
  begin(kept: number, alive: Iterable<CellRun>): void;
  /** Takes a run from an earlier pass as the next of this one, if it would do the same again. */
  reuse(run: CellRun): boolean;
  run(cell: CellInput, seed: number): Promise<CellRun>;
  /** Called for each run of a pass in order, whether it is new or not. */
  pass?(run: CellRun): void;
  /** Does `work`, which may call the user's functions, as if the cells below `run` had not run. Undefined if stopped. */
  asLeftBy?<Result>(run: CellRun, work: () => Result, slice?: Slice): Result | undefined;
  /** The runs whose values the user's functions in `run`'s datasets could change for good, as by using up a generator. */
  exposedBy(run: CellRun): CellRun[];
  stop(): void;
}
