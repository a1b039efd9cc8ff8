import { RowsplitError } from "../errors/errors.ts";
import { collectingCalls, unrecorded } from "../values/dispatch.ts";
import { enterFrame, Frame, Site } from "../values/random-state.ts";
import type { Value } from "../values/value.ts";
import { leaving } from "./failure.ts";
import type { Element, Pull, Stage, Trail } from "./stage.ts";

/** Sees what one stage does. A stage that a pipeline uses twice has two. */
export interface Watcher {
  readonly inputs: readonly Watcher[];
  made(element: Element): void;
  /** The stage discarded an element of its input. */
  dropped(element: Element): void;
  /** The stage gave an error, its own or an earlier stage's, in place of an element. */
  erred(): void;
  ended(): void;
}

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
let opensAtOnce = false;

/** Returns the hook that it replaces. */
export function setPullHook(next: PullHook | null): PullHook | null {
  const previous = hook;
  hook = next;
  return previous;
}

// These two are classes and not literals. Once a large batch or buffer has kept many objects of one literal alive, V8
// makes all later ones in its old generation, where they keep every row that has passed through from being collected.
class MadeTrail implements Trail {
  readonly stage;
  readonly index;
  readonly from;
  readonly parts;
  readonly inner;

  constructor(stage: Stage, index: number, from: Trail["from"], parts: Trail["parts"], inner: Trail["inner"]) {
    this.stage = stage;
    this.index = index;
    this.from = from;
    this.parts = parts;
    this.inner = inner;
  }
}

class MadeElement implements Element {
  readonly leaves;
  readonly trail;
  readonly batch;

  constructor(leaves: Element["leaves"], trail: Trail, batch: Element["batch"]) {
    this.leaves = leaves;
    this.trail = trail;
    this.batch = batch;
  }
}

/** One pass over one stage: what a stage needs to read its inputs and to hand on its elements. */
export class Pass {
  readonly stage: Stage;
  /** The input element that an error would be about: the last one read, unless the stage says otherwise. */
  current: Element | null = null;
  /** How many elements the stage has made. */
  made = 0;
  readonly #watcher: Watcher | null;
  readonly #resumable: boolean;
  readonly #frame: Frame;

  constructor(stage: Stage, watcher: Watcher | null, resumable: boolean, frame: Frame) {
    this.stage = stage;
    this.#watcher = watcher;
    this.#resumable = resumable;
    this.#frame = frame;
  }

  /** Starts a new pass over an input. */
  input(at = 0): Pull {
    const pull = open(this.stage.inputs[at], this.#watcher?.inputs[at] ?? null, this.#resumable, this.#frameOf(at));
    return () => {
      const element = pull();
      this.current = element ?? this.current;
      return element;
    };
  }

  /** Starts a pass over a dataset that the stage's function returned. */
  inner(stage: Stage): Pull {
    return open(stage, null, this.#resumable, this.#frameOf(this.stage.inputs.length));
  }

  /** Every pass over one input shares a site, so that its random ops go on from one epoch of a `repeat` to the next. */
  #frameOf(at: number): Frame {
    return new Frame(() => this.#frame.site.ofInput(at));
  }

  /** For a stage that has an input, but for now reads from somewhere else. */
  poll(): void {
    hook?.(this.#resumable, reading);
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

function open(stage: Stage, watcher: Watcher | null, resumable: boolean, frame: Frame): Pull {
  const pass = new Pass(stage, watcher, resumable, frame);
  const isSource = stage.inputs.length === 0;
  let pull = opensAtOnce && !isSource ? stage.open(pass) : undefined;
  let ended = false;
  return () => {
    if (ended) return null;
    if (isSource) pass.poll();
    const outer = enterFrame(frame);
    try {
      pull ??= stage.open(pass);
      const element = pull();
      ended = element === null;
      if (ended) watcher?.ended();
      return element;
    } catch (error) {
      if (!(error instanceof RowsplitError)) throw error;
      watcher?.erred();
      throw leaving(error, stage, pass.made, pass.current);
    } finally {
      enterFrame(outer);
    }
  };
}

/** Starts a pass over a whole pipeline. Its ops run at once even inside a trace, and leave no steps. */
export function start(stage: Stage, watcher: Watcher | null = null, resumable = false): Pull {
  const pull = open(stage, watcher, resumable, new Frame(() => new Site()));
  const eager = (): Element | null => collectingCalls(null, pull);
  return () => {
    const outer = reading;
    reading ??= stage;
    try {
      const element = unrecorded(eager);
      if (element !== null && outer === undefined) hook?.given?.(stage, element.leaves);
      return element;
    } finally {
      reading = outer;
    }
  };
}

/** Starts a pass and leaves it unread, which moves each `shuffle` on to its next order. */
export function skipPass(stage: Stage): void {
  atOnce(stage.open)(new Pass(stage, null, false, new Frame(() => new Site())));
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
