import { type PullHook, setPullHook, setRecorder, unrecorded } from "@rowsplit/core/internal";
import { LIMITS } from "@rowsplit/pictures/views";
import { type Binding, PythonExit } from "@rowsplit/python/internal";
import { CellRun } from "../session/cell-run.ts";
import type { Engine, Slice } from "../session/engine.ts";
import { isUnchangeable } from "../session/frozen.ts";
import { InfiniteDatasetGuard } from "../session/infinite-dataset.ts";
import { type CellInput, stoppedFailure } from "../session/protocol.ts";
import { seededRandom, withRandom } from "../session/random.ts";
import { withinLimits } from "../session/set-aside.ts";
import { folderOf } from "../syntax/magics.ts";
import { type CellsHost, type Ending, type PythonCells, rangeOfSpan, type Span } from "./cells.ts";
import { drawable } from "./drawn.ts";
import { Execution } from "./execution.ts";
import type { StopSignal } from "./stop-signal.ts";

/** Runs Python cells. Python keeps their variables, and undoes what a dropped run did: see `_rowsplit.cells`. */
export class PythonEngine implements Engine {
  readonly #binding: Binding;
  readonly #signal: StopSignal;
  readonly #cells: PythonCells;
  /** The runs that Python still knows, by their numbers there. */
  readonly #runs = new Map<number, CellRun>();
  readonly #numbers = new WeakMap<CellRun, number>();
  #lastNumber = 0;
  #current?: Execution;
  #work?: () => void;

  constructor(binding: Binding, signal: StopSignal, load: (host: CellsHost) => PythonCells) {
    this.#binding = binding;
    this.#signal = signal;
    this.#cells = load({
      write: (level, line) => this.#current?.log.write(level, [line]),
      output: (key, expression, kind) => this.#addOutput(key, expression, kind),
      thrown: () => {
        if (this.#current) this.#current.thrown = this.#take();
      },
      work: () => this.#work?.(),
      folderOf,
    });
  }

  begin(kept: number, alive: Iterable<CellRun>): void {
    const staying = new Set(alive);
    for (const [number, run] of this.#runs) if (!staying.has(run)) this.#runs.delete(number);
    this.#cells.begin(kept, JSON.stringify([...this.#runs.keys()]));
  }

  reuse(run: CellRun): boolean {
    return this.#cells.replay(this.#numbers.get(run) ?? 0);
  }

  async run(cell: CellInput, seed: number): Promise<CellRun> {
    const [run, number] = [new CellRun(cell), ++this.#lastNumber];
    this.#runs.set(number, run);
    this.#numbers.set(run, number);
    run.text = locatorOf(this.#cells, number);

    const execution = new Execution(run, number, this.#cells);
    const { raised, unfinished, touched, usedRandom, setAside } = this.#execute(execution, number, seed);
    if (usedRandom) run.seed = seed;
    run.unfinished.push(...unfinished.filter((key) => key.length <= LIMITS.expression));
    for (const owner of touched) this.#runs.get(owner)?.touchedBy.add(run);
    let failure = raised ? execution.failure(raised, (other) => this.#runs.get(other)?.id) : undefined;
    // The user's code may have caught Stop and raised something else, or ended quietly.
    if (this.#signal.raised) failure = { ...stoppedFailure(), range: failure?.range };
    run.ending = { logs: execution.log.lines, omittedLogs: execution.log.omitted, failure };
    if (setAside) run.ending.setAside = withinLimits(setAside);
    return run;
  }

  asLeftBy<Result>(run: CellRun, work: () => Result, slice?: Slice): Result | undefined {
    if ([...run.values.values()].every((value) => isUnchangeable(value))) return work();
    // An exception cannot pass through Python, so it waits here.
    let outcome = (): Result => {
      throw new Error("Python did not answer.");
    };
    this.#work = () => {
      try {
        const result = work();
        outcome = () => result;
      } catch (thrown) {
        outcome = () => {
          throw thrown;
        };
      }
    };
    const series = slice ? `check ${slice.key}` : "picture";
    this.#signal.during(() => this.#cells.visit(this.#numbers.get(run) ?? 0, series, slice?.restart ?? true));
    this.#work = undefined;
    return this.#signal.raised ? undefined : outcome();
  }

  exposedBy(run: CellRun): CellRun[] {
    const owners: number[] = JSON.parse(this.#cells.exposed(this.#numbers.get(run) ?? 0));
    return owners.flatMap((owner) => this.#runs.get(owner) ?? []);
  }

  /** Python runs without a pause, so by the time that this is heard there is nothing left to stop. */
  stop(): void {}

  #execute(execution: Execution, number: number, seed: number): Ending {
    const [endless, random] = [new InfiniteDatasetGuard(this.#binding), seededRandom(seed)];
    const onPull: PullHook = (resumable, stage) => {
      if (this.#signal.isDue()) throw new PythonExit("Stopped", "");
      endless.hook(resumable, stage);
    };
    onPull.given = endless.hook.given;
    const draw = () => {
      execution.run.seed = seed;
      return random();
    };
    this.#current = execution;
    setRecorder(execution.recorder);
    setPullHook(onPull);
    try {
      const run = () => this.#cells.run(number, execution.run.source, seed);
      return JSON.parse(withRandom(draw, () => this.#signal.during(run)));
    } finally {
      setRecorder(null);
      setPullHook(null);
      this.#current = undefined;
    }
  }

  #take(): unknown {
    return unrecorded(() => this.#binding.call("_rowsplit.cells.notebook:take"));
  }

  #addOutput(key: string, expression: string, kind: string): boolean {
    const run = this.#current?.run;
    if (!run || key.length > LIMITS.expression) return false;
    try {
      run.values.set(key, drawable(this.#take()));
    } catch (thrown) {
      run.values.set(key, thrown);
    }
    if (key !== expression || key === "") run.expressions.set(key, expression);
    if (kind) run.preferredKinds.set(key, kind);
    return true;
  }
}

function locatorOf(cells: PythonCells, number: number): CellRun["text"] {
  return {
    locate(name, path) {
      const span: Span | null = JSON.parse(cells.locate(number, name ?? "", JSON.stringify(path)));
      return span ? rangeOfSpan(span) : undefined;
    },
  };
}
