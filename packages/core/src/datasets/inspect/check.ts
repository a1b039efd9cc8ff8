import { isGap, ResourceExhaustedError, type RowsplitError } from "../../errors/errors.ts";
import { type Fault, Run, type Runner } from "../blame/run.ts";
import { FindingsWatch, type PlacedFinding } from "../findings/capture/watch.ts";
import type { Watcher } from "../pass.ts";
import type { FilePlace, Stage } from "../stage.ts";
import { listOf } from "./bad-list.ts";
import { type Budget, Inspection, type Status } from "./inspection.ts";
import { type BadCause, type BadElement, causeFrom, errorOf, Ledger } from "./ledger.ts";
import { stagesOf } from "./stages.ts";

/** How far one stage has come. */
export interface Tally {
  made: number;
  /** How many elements of its input it has discarded. */
  dropped: number;
  /** How often it gave an error in place of an element. Only under `ignoreErrors` or in a check is that more than once. */
  errors: number;
  /** Whether a pass over it has reached its end. */
  ended: boolean;
}

/** A file with bad records. */
export interface BadFile {
  readonly file: string;
  readonly count: number;
  readonly unit: FilePlace["unit"];
  /** Whether the pipeline has a `zip`, whose other side would be out of step with a shorter file. */
  readonly isPaired: boolean;
  /** Whether its header or a title failed too. Those are not counted, and stay in the copy. */
  readonly keepsHeading: boolean;
  /** The file without them, in pieces and in its own compression. */
  copy(): Iterable<Uint8Array>;
}

export interface CheckProgress {
  /** `failed` only at the end, if a bad element is not ignored. */
  readonly status: Status;
  /** The first failure that is not ignored. */
  readonly error: RowsplitError | null;
  /** In the order of `stagesOf`. Set beside a stage's cardinality, `made` gives the share that is done. */
  readonly tallies: readonly Readonly<Tally>[];
  /**
   * `one-pass`: an endless `repeat` was ended after its first pass. `start`: a source that never ends was. `halted`: a
   * failure could not be passed.
   */
  readonly extent: "whole" | "one-pass" | "start" | "halted";
  /** Records of files, or without those the elements of the first source. */
  readonly read: number;
  readonly unit: "record" | "line" | "source element";
  /** Leaves out those that only Rowsplit refuses, which `causes` lists all the same. */
  readonly bad: number;
  /** How many bad elements `ignoreErrors` hides, and how many good ones it drops with them. */
  readonly ignored: number;
  readonly lost: number;
  readonly causes: readonly BadCause[];
  /** The first failure of each cause. */
  readonly errors: readonly RowsplitError[];
  readonly files: readonly BadFile[];
  /** From what has been read so far. */
  readonly findings: readonly PlacedFinding[];
  /** Every bad element, as pieces of a CSV file. `spell` turns core's words into those of the user's language. */
  list(spell?: (prose: string) => string): Iterable<string>;
}

type Observe = (at: number) => Partial<Pick<Watcher, "made" | "dropped" | "erred">>;

export interface CheckOptions {
  /** Hears once of each bad element, as it is found. */
  readonly onBad?: (bad: BadElement) => void;
}

/** Counts what each stage does, and shows its elements to `observe`. Returns the watcher of the last stage. */
export function tallying(last: Stage, observe: Observe = () => ({})): { watcher: Watcher; tallies: Tally[] } {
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
      erred(error) {
        tally.errors++;
        observer.erred?.(error);
      },
      ended() {
        tally.ended = true;
      },
    });
    return tally;
  });
  return { watcher: watchers[watchers.length - 1], tallies };
}

/** It is not an error, so that nothing on the way takes it for a bad element. */
const HALT = Symbol("halt");
/** A stage that fails so often without a read in between, and finds nothing new, will do so for ever. */
const MOST_IDLE_FAILURES = 1000;

/** A buffer that is full would refuse every later element. A function or a reader meets a limit with one element only. */
function isAtLimit({ stage }: Runner, { culprits: [{ error }] }: Fault): boolean {
  return error instanceof ResourceExhaustedError && stage.name !== "map" && stage.copierOf === undefined;
}

/**
 * Starts a run of a whole pipeline that keeps no element, and goes on past bad ones. Each call of the result runs one
 * more slice; to abandon the check, stop calling it.
 */
export function startCheck(last: Stage, { onBad }: CheckOptions = {}): (budget: Budget) => CheckProgress {
  const stages = stagesOf(last).map(({ stage }) => stage);
  const watch = new FindingsWatch(last);
  const observe: Observe = (at) => ({ made: (element) => watch.made(at, element) });
  const [{ watcher, tallies }, ledger] = [tallying(last, observe), new Ledger(stages, onBad)];
  let [idle, reads, isHalted] = [0, 0, false];
  const run = new Run(true, (at, fault) => {
    idle = ledger.note(at, fault) || run.reads > reads ? 0 : idle + 1;
    reads = run.reads;
    if (isAtLimit(at, fault) || idle > Math.max(MOST_IDLE_FAILURES, reads)) throw HALT;
  });
  const inspection = new Inspection(last, watcher, run);
  const isPaired = stages.some(({ name }) => name === "zip");
  return (budget) => {
    try {
      if (!isHalted) watch.during(() => inspection.advance(budget));
    } catch (thrown) {
      if (thrown !== HALT) throw thrown;
      isHalted = true;
    }
    const errors = ledger.entries.map(errorOf);
    const causes = ledger.entries.map((entry, at) => causeFrom(entry, errors[at]));
    const total = (ignored: boolean): number =>
      causes.reduce((sum, cause, at) => sum + (cause.ignored === ignored && !isGap(errors[at]) ? cause.count : 0), 0);
    const error = errors[causes.findIndex(({ ignored }) => !ignored)] ?? null;
    const isOver = isHalted || inspection.status === "ended";
    return {
      status: isOver ? (error ? "failed" : "ended") : inspection.status,
      error,
      tallies: tallies.map((tally) => ({ ...tally })),
      extent: isHalted ? "halted" : (run.cut ?? "whole"),
      read: run.records || tallies[0].made + tallies[0].errors,
      unit: run.records > 0 ? run.unit : "source element",
      bad: total(false),
      ignored: total(true),
      lost: run.lost,
      causes,
      errors,
      findings: watch.findings(tallies),
      get files() {
        return [...ledger.files].flatMap(([file, { records, copier, unit, keepsHeading = false }]) => {
          const copy = () => copier.copy((record) => records.has(record));
          return records.size > 0 ? { file, count: records.size, unit, isPaired, keepsHeading, copy } : [];
        });
      },
      list: (spell = (prose) => prose) => listOf(ledger.entries, spell),
    };
  };
}
