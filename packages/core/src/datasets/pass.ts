import { RowsplitError } from "../errors/errors.ts";
import { enterFrame, Frame } from "../values/random-state.ts";
import type { Value } from "../values/value.ts";
import { Lap, lapBefore, START_READS } from "./blame/lap.ts";
import { fromInside, located } from "./blame/locate.ts";
import { type Fault, type History, HOLE, type Runner, type Scope } from "./blame/run.ts";
import { pipelineFailureOf } from "./failure.ts";
import { MadeElement, MadeTrail } from "./made.ts";
import { beforeRead } from "./pull-hook.ts";
import { type Element, INFINITE_CARDINALITY, isEndless, type Pull, type Stage, type Trail } from "./stage.ts";

/** Sees what one stage does. A stage that a pipeline uses twice has two. */
export interface Watcher {
  readonly inputs: readonly Watcher[];
  made(element: Element): void;
  /** The stage discarded an element of its input. */
  dropped(element: Element): void;
  /** The stage gave an error, its own or an earlier stage's, in place of an element. */
  erred(error: RowsplitError): void;
  ended(): void;
}

let opensAtOnce = false;

/** One pass over one stage: what a stage needs to read its inputs and to hand on its elements. */
export class Pass implements Runner {
  readonly stage: Stage;
  readonly scope: Scope;
  readonly history: History;
  /** The input element that an error would be about: the last one read, unless the stage says otherwise. */
  current: Element | null = null;
  /** How many elements the stage has made. */
  made = 0;
  /** The pass over the input that was started last. */
  earlier: Pass | null = null;
  #hasFailed = false;
  readonly #watcher: Watcher | null;
  readonly #frame: Frame;

  constructor(stage: Stage, watcher: Watcher | null, scope: Scope, frame: Frame) {
    this.stage = stage;
    this.scope = scope;
    this.history = (scope.outer ?? scope.run).history.of(stage, scope.outer !== null);
    this.#watcher = watcher;
    this.#frame = frame;
  }

  /** Whether a bad element becomes a `HOLE` here, and not an error. */
  get leavesHoles(): boolean {
    return this.scope.run.report !== null && !this.scope.isHidden;
  }

  /** Whether a preview or a check sees what it does. */
  get isWatched(): boolean {
    return this.#watcher !== null;
  }

  /** Starts a new pass over an input. */
  input(at = 0): Pull {
    const { stage, history } = this;
    this.earlier = new Pass(stage.inputs[at], this.#watcher?.inputs[at] ?? null, scopeBefore(this), this.#frameOf(at));
    const pull = this.earlier.open();
    // The names that a reader is given are not among its records.
    const [areCounted, isStacking] = [stage.copierOf === undefined, stage.role === "stacks"];
    return () => {
      if (!this.#hasFailed && this.current !== null) history.good = this.current.leaves;
      const element = pull();
      if (element === null) return null;
      if (areCounted) history.seen += isStacking ? 1 : element.trail.rows;
      this.#hasFailed = false;
      this.current = element;
      return element;
    };
  }

  /** Starts a pass over a dataset that the stage's function returned. */
  inner(stage: Stage): Pull {
    const { run, isHidden, isRepeated, lap } = this.scope;
    const scope = { run, outer: this, isHidden, isRepeated, lap: lap && new Lap() };
    return new Pass(stage, null, scope, this.#frameOf(this.stage.inputs.length)).open();
  }

  /** Every pass over one input shares a site, so that its random ops go on from one epoch of a `repeat` to the next. */
  #frameOf(at: number): Frame {
    return new Frame(() => this.#frame.site.ofInput(at));
  }

  /** For a stage that has an input, but for now reads from somewhere else. */
  poll(): void {
    beforeRead(this.scope.run.resumable);
    this.scope.run.reads++;
  }

  emit(leaves: readonly Value[], from: readonly Trail[], { parts, inner, batch }: Details = NO_DETAILS): Element {
    const element = new MadeElement(leaves, new MadeTrail(this.stage, this.made++, from, parts, inner), batch);
    this.#watcher?.made(element);
    return element;
  }

  /** Hands on an input element as it is, or the end. */
  forward(element: Element | null): Element | null {
    return element && this.emit(element.leaves, [element.trail], { batch: element.batch });
  }

  drop(element: Element): void {
    this.#watcher?.dropped(element);
  }

  /** Notes a fault of this stage, and returns what to throw. */
  blame(fault: Fault): RowsplitError {
    const { run, isHidden } = this.scope;
    this.#hasFailed = true;
    for (const { element, row } of fault.culprits) {
      if (element === null) this.history.seen++;
      this.history.failed +=
        element === null || row !== undefined || this.stage.role === "stacks" ? 1 : element.trail.rows;
    }
    if (isHidden) run.lost += fault.bystanders ?? 0;
    run.report?.(this, fault);
    return this.leavesHoles ? HOLE : located(this, fault);
  }

  /** An error as it leaves the stage: as it was if an input raised it, and otherwise saying where it arose. */
  #leaving(error: RowsplitError): RowsplitError {
    if (error === HOLE) return error;
    const from = pipelineFailureOf(error)?.by?.scope;
    if (from?.run !== this.scope.run) return this.blame({ culprits: [{ error, element: this.current }] });
    return from.outer === this.scope.outer ? error : fromInside(error, this);
  }

  /** Whether a check has read enough of a source that never ends, and that no `repeat` beside it will end. */
  #isCut(): boolean {
    const { lap, run } = this.scope;
    const isCut = lap?.repeats === 0 && run.reads >= START_READS;
    if (isCut) run.cut = "start";
    return isCut;
  }

  open(): Pull {
    const [{ stage }, watcher] = [this, this.#watcher];
    const isSource = stage.inputs.length === 0;
    let pull = opensAtOnce && !isSource ? stage.open(this) : undefined;
    const mayBeCut = isSource && this.scope.lap !== null && stage.cardinality === INFINITE_CARDINALITY;
    let ended = false;
    return () => {
      if (ended || (mayBeCut && this.#isCut())) return null;
      if (isSource) this.poll();
      const outer = enterFrame(this.#frame);
      try {
        pull ??= stage.open(this);
        const element = pull();
        ended = element === null;
        if (ended) watcher?.ended();
        return element;
      } catch (error) {
        if (!(error instanceof RowsplitError)) throw error;
        // A stage that cannot start would fail in the same way for ever.
        ended = pull === undefined && this.scope.run.report !== null;
        const leaving = this.#leaving(error);
        watcher?.erred(leaving);
        throw leaving;
      } finally {
        enterFrame(outer);
      }
    };
  }
}

type Details = Pick<Trail, "parts" | "inner"> & Pick<Element, "batch">;
const NO_DETAILS: Details = {};

/**
 * Makes an `open` whose inputs start at once, and not when they are first read. So inputs that share a `shuffle` get
 * its orders in the order in which they are listed, as they do in TensorFlow.
 */
export function atOnce(open: (pass: Pass) => Pull): (pass: Pass) => Pull {
  return (pass) => {
    const outer = opensAtOnce;
    opensAtOnce = true;
    try {
      return open(pass);
    } finally {
      opensAtOnce = outer;
    }
  };
}

function scopeBefore({ stage, scope }: Pass): Scope {
  const isHidden = scope.isHidden || stage.name === "ignoreErrors";
  if (scope.run.report === null) return isHidden === scope.isHidden ? scope : { ...scope, isHidden };
  const isRepeated = scope.isRepeated || (stage.name === "repeat" && (scope.lap === null || !isEndless(stage)));
  return { ...scope, isHidden, isRepeated, lap: lapBefore(stage, scope.lap) };
}

/** Pulls once, and returns a refusal instead of throwing it. A pause is no refusal, and still unwinds. */
export function attempt(pull: Pull): Element | RowsplitError | null {
  try {
    return pull();
  } catch (error) {
    if (error instanceof RowsplitError) return error;
    throw error;
  }
}
