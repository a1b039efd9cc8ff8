import { errors, failedCallOf, isStackOverflow, noteDraw, type Recorder } from "@rowsplit/core/internal";
import { describeFailure } from "@rowsplit/pictures/describe";
import type { Fix } from "../fixes/fix.ts";
import { BlockedError } from "../session/binding.ts";
import { pipelineFailure, rememberPlace } from "../session/call-places.ts";
import { Log } from "../session/console.ts";
import type { Host } from "../session/host.ts";
import { InfiniteDatasetGuard } from "../session/infinite-dataset.ts";
import { Pacer } from "../session/pacer.ts";
import { type CellInput, type Failure, plainFailure, stoppedFailure } from "../session/protocol.ts";
import { seededRandom } from "../session/random.ts";
import type { StepLog } from "../steps/step-log.ts";
import { Blame } from "./blame.ts";
import { CallPlace } from "./compile/call-place.ts";
import type { CompiledCell } from "./compile/compile.ts";
import { rangeOf, type Site } from "./compile/instrument.ts";
import { asCondition } from "./conditions.ts";
import { type Accessors, type CellHooks, evaluate } from "./evaluate.ts";
import { operandChecks } from "./operand-checks.ts";
import type { Scope } from "./scope.ts";
import { CellTimers } from "./timers.ts";

const TOO_DEEP = "The call stack is full: a function may be calling itself without end.";

/** The site that any cell's code reached last. A function reports to the cell that wrote it, whoever calls it. */
let latestSite: Site | undefined;

/** One cell's code while it runs: its log, timers and random numbers, and how it ends. */
export class Execution {
  readonly log = new Log();
  readonly timers: CellTimers;
  readonly recorder: Recorder<CallPlace> = {
    place: () => new CallPlace(this.#source, this.site, latestSite),
    record: (step) => {
      rememberPlace(this.#cellId, step);
      this.#steps.record(step);
    },
  };
  readonly endless = new InfiniteDatasetGuard();
  variables: Accessors[] = [];
  result: unknown;
  usedRandom = false;

  readonly #compiled: CompiledCell;
  readonly #cellId: string;
  readonly #source: string;
  readonly #host: Host;
  readonly #steps: StepLog;
  readonly #random: () => number;
  readonly #blame: Blame;
  #siteIndex = -1;
  #end: ((failure?: Failure) => void) | undefined;

  constructor(compiled: CompiledCell, { id, source }: CellInput, seed: number, host: Host, steps: StepLog) {
    this.#compiled = compiled;
    this.#blame = new Blame(compiled);
    this.#cellId = id;
    this.#source = source;
    this.#host = host;
    this.#steps = steps;
    this.#random = seededRandom(seed);
    this.timers = new CellTimers(host, (thrown) => this.#fail(thrown));
  }

  /** The call or loop that this cell's own code reached last. While an op starts, it is that op's call. */
  get site(): Site | undefined {
    return this.#compiled.sites[this.#siteIndex];
  }

  async run(scope: Scope, tf: object): Promise<Failure | undefined> {
    for (const warning of this.#compiled.warnings) this.log.write("warn", [warning]);
    const failure = await new Promise<Failure | undefined>((resolve) => {
      this.#end = (outcome) => {
        this.#end = undefined;
        resolve(outcome);
      };
      this.#evaluate(scope, tf);
    });
    if (this.timers.cancelAll() && !failure) {
      this.log.write("warn", ["A timer was still waiting when the cell ended, and was dropped. Use await to wait."]);
    }
    return failure;
  }

  /** The cell's code is left waiting for ever, so that no `catch` or `finally` in it can carry on. */
  stop(): void {
    this.#end?.({ ...stoppedFailure(), range: this.site && rangeOf(this.site) });
  }

  random(): number {
    this.usedRandom = true;
    const drawn = this.#random();
    noteDraw("Math.random", drawn);
    return drawn;
  }

  async #evaluate(scope: Scope, tf: object): Promise<void> {
    try {
      await evaluate(this.#compiled.body, scope, this.#hooks(tf));
      if (this.result instanceof Promise) this.result = await this.result;
      // Promises that the cell did not await get to finish, as part of this cell.
      await this.#host.nextTask();
      this.#end?.();
    } catch (thrown) {
      this.#fail(thrown);
    }
  }

  #hooks(tf: object): CellHooks {
    const pacer = new Pacer();
    const { sites } = this.#compiled;
    return {
      ...operandChecks(this.#source, sites, this.#blame),
      tf,
      share: (variables) => {
        this.variables = variables;
      },
      result: (value) => {
        this.result = value;
      },
      at: (value, site) => {
        this.#siteIndex = site;
        latestSite = sites[site];
        return value;
      },
      condition: (site, value) => {
        try {
          return asCondition(value);
        } catch (error) {
          throw this.#blame.place(error, site);
        }
      },
      returned: (value) => value,
      throwing: (thrown, site) => this.#blame.place(thrown, site),
      leaving: (thrown, site) => this.#blame.pass(thrown, site),
      due: () => pacer.due(),
      pause: async (site) => {
        this.#siteIndex = site;
        this.endless.paused();
        await this.#host.nextTask();
        if (!this.#end) await new Promise(() => {});
      },
    };
  }

  #fail(thrown: unknown): void {
    if (!this.#end) return;
    const range = this.#blame.rangeOf(thrown) ?? (this.site && rangeOf(this.site));
    const inPipeline = thrown instanceof errors.RowsplitError ? pipelineFailure(thrown, this.#cellId) : undefined;
    if (inPipeline) {
      this.#end({ ...inPipeline, range: inPipeline.range ?? range });
      return;
    }
    const { place, fixes } = this.#noteRefusal(thrown);
    this.#end(
      thrown instanceof BlockedError
        ? { ...plainFailure("blocked", "Waiting", thrown.message), range }
        : {
            kind: "thrown",
            view: describeFailure(isStackOverflow(thrown) ? new RangeError(TOO_DEEP) : thrown, place),
            range,
            fixes,
          },
    );
  }

  /** Makes the call that threw the last step, and gives the fixes that have a place in its text. */
  #noteRefusal(thrown: unknown): { place?: CallPlace; fixes?: Fix[] } {
    const call = failedCallOf(thrown);
    if (call === null || call.op.getter || !(thrown instanceof errors.RowsplitError)) return {};
    const here = this.#blame.siteOf(thrown) ?? this.site;
    const place = new CallPlace(this.#source, here, this.#blame.aroseElsewhere(thrown) ? undefined : here);
    this.#steps.recordFailure(call.op, place);
    return { place, fixes: place.fixes(call.op, thrown.exhibits.edits ?? []) };
  }
}
