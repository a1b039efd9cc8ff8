// What the passes of one iteration share.
import { RowsplitError } from "../../errors/errors.ts";
import type { Value } from "../../values/value.ts";
import { entryIn } from "../maps.ts";
import type { Element, FilePlace, Stage } from "../stage.ts";
import type { Structure } from "../structure.ts";
import type { Lap } from "./lap.ts";

/**
 * In a check, a bad element is noted where it fails, and this is thrown in its place. The stages after it count it as
 * an element, so that every other one keeps its position, its partner in a `zip` and its batch.
 */
export const HOLE = new RowsplitError("A bad element stood here.", { code: "hole" });

/** How one stage has fared, over all of its passes. */
export class History {
  /** How many elements, or rows of batches, it was given; for a source, how many it read. */
  seen = 0;
  failed = 0;
  /** An input that it has passed. */
  good: readonly Value[] | null = null;
  /** The same, if its inputs are batches whose rows were tried one by one. */
  goodRow: readonly Value[] | null = null;
  /** The most rows in a batch that it has passed. */
  fullSize = 0;
  /** For a stage that batches: an element with the shapes that most batches have had, and by how many they lead. */
  usual: { element: Element; lead: number } | null = null;
  /** The shapes that have clashed with the usual ones. */
  readonly oddShapes = new Set<string>();
  readonly #outer = new Map<Stage, History>();
  /** By the stage's size, and then its name. */
  readonly #inner: Record<string, History>[] = [];

  get passed(): number {
    return Math.max(0, this.seen - this.failed);
  }

  /** The history of a stage inside this one. The stages of an inner dataset are new for each element, so go by name. */
  of(stage: Stage, isInner: boolean): History {
    if (!isInner) return entryIn(this.#outer, stage, () => new History());
    this.#inner[stage.size] ??= {};
    const named = this.#inner[stage.size];
    named[stage.name] ??= new History();
    return named[stage.name];
  }
}

/** An element, or a row of one, that a stage cannot take. */
export interface Culprit {
  readonly error: RowsplitError;
  /** Null for a source. */
  readonly element: Element | null;
  readonly row?: number;
  /** Of that row. */
  readonly leaves?: readonly Value[];
  /** What the failing stage itself was reading. */
  readonly places?: readonly FilePlace[];
}

/** One failure of a stage. It is told by its first culprit. */
export interface Fault {
  readonly culprits: readonly Culprit[];
  /** How many good elements fail with them, for being in the same batch. */
  readonly bystanders?: number;
  readonly good?: readonly Value[];
  /** For culprits that are rows: the stage whose input they are rows of, and the structure of one. */
  readonly rows?: { readonly stage: Stage; readonly structure: Structure };
}

/** Where a pass runs. */
export interface Scope {
  readonly run: Run;
  /** The pass whose function made this dataset, if one did. */
  readonly outer: Runner | null;
  /** Whether an `ignoreErrors` follows. */
  readonly isHidden: boolean;
  /** In a check, if nothing that follows would end an endless dataset. */
  readonly lap: Lap | null;
  /** Whether a `repeat` that follows will read it again. */
  readonly isRepeated: boolean;
}

/** What others may know of a pass. */
export interface Runner {
  readonly stage: Stage;
  readonly scope: Scope;
  readonly history: History;
  readonly current: Element | null;
  readonly made: number;
}

export class Run {
  /** Whether a pause loses nothing. */
  readonly resumable: boolean;
  /** Hears of each fault in a check. */
  readonly report: ((at: Runner, fault: Fault) => void) | null;
  readonly history = new History();
  reads = 0;
  /** How many records of files were read, the damaged ones included. */
  records = 0;
  unit: "record" | "line" = "record";
  /** How many good elements were dropped because an `ignoreErrors` dropped their batch. */
  lost = 0;
  /** How a check has ended what would never end. */
  cut: "one-pass" | "start" | null = null;

  constructor(resumable = false, report: Run["report"] = null) {
    this.resumable = resumable;
    this.report = report;
  }
}
