import type { CellFiles } from "../files/cell-files.ts";
import { CellResources } from "./cell-resources.ts";
import type { CellRun } from "./cell-run.ts";
import type { Engine, Slice } from "./engine.ts";
import type { CellInput } from "./protocol.ts";
import { intactPrefix, untouchedPrefix } from "./reuse.ts";

/**
 * The runs of a notebook's cells, from the top. Looking at a dataset may use up a generator, or change what a cell made in
 * another way that cannot be undone. Such runs are spent, and are made again before anything else can see them.
 */
export class Pass {
  cells: readonly CellInput[] = [];
  readonly #engine: Engine;
  readonly #files: CellFiles;
  readonly #resources = new CellResources();
  /** The latest run of each cell, by the cell's id. */
  readonly #latest = new Map<string, CellRun>();
  /** The runs that make up this pass so far, and those that it takes over from the pass before. */
  #runs: CellRun[] = [];
  /** How many of them the engine has in force. It has fewer once it has gone back for a look. */
  #inForce = 0;

  constructor(engine: Engine, files: CellFiles) {
    this.#engine = engine;
    this.#files = files;
  }

  latest(cellId: string): CellRun | undefined {
    return this.#latest.get(cellId);
  }

  /** Begins a pass over other cells. Gives the runs that stand as they are. */
  plan(cells: readonly CellInput[]): readonly CellRun[] {
    this.cells = cells;
    this.#runs = this.#runs.slice(0, intactPrefix(this.#runs.slice(0, this.#inForce), cells));
    const ids = new Set(cells.map(({ id }) => id));
    for (const id of this.#latest.keys()) if (!ids.has(id)) this.#latest.delete(id);
    this.#keep(this.#runs.length);
    return this.#runs;
  }

  /** The run of the cell at `index`. Undefined if a cell above had to run again, and was stopped. */
  async runAt(index: number): Promise<CellRun | undefined> {
    if (index < this.#runs.length) return this.#runs[index];
    if (this.#inForce < index && !(await this.#remake(index))) return undefined;
    let run = this.#reused(index, true);
    if (run === undefined) {
      if (this.#runs.some(({ spent }) => spent) && !(await this.#remake(index))) return undefined;
      run = await this.#ran(index);
    }
    return this.#put(index, run);
  }

  /** Does `work` as if the cells below `run` had not run. Undefined if it was stopped. */
  asLeftBy<Result>(run: CellRun, work: () => Result, slice?: Slice): Result | undefined {
    const inEngine = () => (this.#engine.asLeftBy ? this.#engine.asLeftBy(run, work, slice) : work());
    return this.#resources.asLeftBy(run, () => this.#files.asLeftBy(run, inEngine, slice));
  }

  /**
   * Does `work`, which calls the user's functions, on just what a fresh run down to this cell leaves. Undefined if it was
   * stopped, or if the pass has not reached the cell.
   */
  async look<Result>(cellId: string, work: (run: CellRun) => Result, slice?: Slice): Promise<Result | undefined> {
    const count = this.#runs.findIndex(({ id }) => id === cellId) + 1;
    if (count === 0) return undefined;
    const above = new Set<object>(this.#runs.slice(0, count));
    const isFresh = ({ spent, touchedBy }: CellRun) => !spent && [...touchedBy].every((other) => above.has(other));
    const isReady = this.#inForce >= count && this.#engine.exposedBy(this.#runs[count - 1]).every(isFresh);
    if (!isReady && !(await this.#remake(count))) return undefined;
    const run = this.#runs[count - 1];
    const exposed = this.#engine.exposedBy(run);
    for (const each of exposed.length > 0 ? [...exposed, run] : []) each.spent = true;
    return this.asLeftBy(run, () => work(run), slice);
  }

  /** Puts what the run's paths were taken to mean so far into its result. */
  noteFiles(run: CellRun): void {
    const fileNotes = this.#files.notesOf(run);
    if (fileNotes) run.ending.fileNotes = fileNotes;
  }

  #keep(count: number): void {
    this.#inForce = count;
    this.#engine.begin(count, this.#latest.values());
    for (const run of this.#runs.slice(0, count)) this.#engine.pass?.(run);
  }

  #put(index: number, run: CellRun): CellRun {
    this.#runs[index] = run;
    this.#inForce = index + 1;
    this.#engine.pass?.(run);
    return run;
  }

  /** Puts the first `count` cells as a fresh run leaves them. They keep their pictures. False if that was stopped. */
  async #remake(count: number): Promise<boolean> {
    if (this.#runs.length < count) return false;
    this.#keep(untouchedPrefix(this.#runs.slice(0, Math.min(count, this.#inForce)), ({ spent }) => !spent));
    for (let index = this.#inForce; index < count; index++) {
      const run = this.#reused(index, false) ?? (await this.#ran(index));
      if (run.ending.failure?.kind === "stopped") {
        this.#runs.length = index;
        return false;
      }
      run.takePictures(this.#runs[index]);
      this.#put(index, run);
    }
    return true;
  }

  #reused(index: number, maybeSpent: boolean): CellRun | undefined {
    const [cell, above] = [this.cells[index], this.#runs[index - 1]];
    const last = this.#latest.get(cell.id);
    if (!last?.matches(cell, index) || !last.pristine || !last.canDraw(cell.requests)) return undefined;
    if (last.spent && !maybeSpent) return undefined;
    if (!this.#files.stillHold(last, above) || !this.#resources.stillHold(last, above)) return undefined;
    if (!this.#engine.reuse(last)) return undefined;
    this.#resources.move(last, above);
    return last;
  }

  async #ran(index: number): Promise<CellRun> {
    const [cell, above] = [this.cells[index], this.#runs[index - 1]];
    this.#latest.delete(cell.id);
    const run = await this.#resources.during(above, () =>
      this.#files.during(above, () => this.#engine.run(cell, index)),
    );
    const written = this.#files.writtenBy(run);
    if (written) run.ending.files = written;
    this.noteFiles(run);
    this.#latest.set(cell.id, run);
    return run;
  }
}
