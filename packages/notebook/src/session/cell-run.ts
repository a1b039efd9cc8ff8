import { describeValue } from "@rowsplit/pictures/describe";
import type { View, ViewRequest } from "@rowsplit/pictures/views";
import { LIMITS } from "@rowsplit/pictures/views";
import { StepLog } from "../steps/step-log.ts";
import type { CompiledCell } from "../typescript/compile/compile.ts";
import type { Binding, Owner } from "./binding.ts";
import { DatasetOutputs } from "./dataset-outputs.ts";
import { isUnchangeable } from "./frozen.ts";
import { type CellInput, type CellResult, type Failure, MAX_OUTPUTS, type Output, stoppedFailure } from "./protocol.ts";

/** One output as it is drawn. Drawing a dataset runs it, which may fail. */
export interface Picture {
  readonly view: View;
  readonly failure?: Failure;
}

let lastSerial = 0;

/** One run of one cell: what it used, what it made and how that was drawn. The session keeps it for reuse. */
export class CellRun implements Owner {
  /** Tells it from other runs, but not from one that it only repeats. */
  serial = ++lastSerial;
  readonly id: string;
  readonly source: string;
  readonly touchedBy = new Set<object>();
  /** What each name that the cell mentions stood for: a variable from above, or nothing. */
  readonly inputs = new Map<string, Binding | undefined>();
  readonly bindings = new Map<string, Binding>();
  /** The values to draw, by output key. */
  readonly values = new Map<string, unknown>();
  readonly unfinished: string[] = [];
  readonly steps = new StepLog();
  /** The text behind each output whose key is no name. */
  readonly expressions = new Map<string, string | undefined>();
  /** The picture that a call such as `plt.imshow` asks for, by output key. The reader's own choice comes first. */
  readonly preferredKinds = new Map<string, string>();
  text?: Pick<CompiledCell, "locate">;
  /** Set only if the cell drew random numbers. */
  seed?: number;
  /** Whether looking at a dataset may have changed, for good, something that this run made. */
  spent = false;
  ending: Pick<CellResult, "logs" | "omittedLogs" | "failure" | "files" | "fileNotes" | "setAside"> = {
    logs: [],
    omittedLogs: 0,
  };

  #drawn = new Map<string, { request: string | undefined; output: Output; failure?: Failure }>();
  #datasets?: DatasetOutputs;
  #result?: CellResult;

  constructor({ id, source }: CellInput) {
    this.id = id;
    this.source = source;
  }

  /** For use once the cell has ended. */
  get datasets(): DatasetOutputs {
    this.#datasets ??= new DatasetOutputs(this.id, this.values);
    return this.#datasets;
  }

  /** Whether the cell would do the same again, given the same variables. */
  matches(cell: CellInput, seed: number): boolean {
    const isSame = this.id === cell.id && this.source === cell.source && (this.seed ?? seed) === seed;
    return isSame && this.ending.failure?.kind !== "stopped";
  }

  /** Whether nothing that the cell made or used can have been changed by any other cell. */
  get pristine(): boolean {
    return this.touchedBy.size === 0 && [...this.inputs.values()].every((input) => !input?.owner.touchedBy.size);
  }

  /** Whether the outputs that these requests change are still as the cell left them. */
  canDraw(requests: CellInput["requests"]): boolean {
    return this.undrawn(requests).every((key) => !this.#drawn.has(key) || this.canRedraw(key));
  }

  /** Whether this output is as the cell left it. A dataset is put so before it is read. */
  canRedraw(key: string): boolean {
    if (!this.values.has(key)) return false;
    return isUnchangeable(this.values.get(key)) || this.datasets.callsUser(key) || (this.pristine && !this.spent);
  }

  /** The keys of the outputs that have no picture for these requests. */
  undrawn(requests: CellInput["requests"]): string[] {
    const isDrawn = (key: string) =>
      this.#drawn.has(key) && this.#drawn.get(key)?.request === JSON.stringify(requests?.get(key));
    return this.#shownKeys.filter((key) => !isDrawn(key));
  }

  picture(key: string, request: ViewRequest | undefined): Picture {
    const preferred = { ...request, as: request?.as ?? this.preferredKinds.get(key) };
    return this.datasets.describe(key, request) ?? { view: describeValue(this.values.get(key), preferred, key) };
  }

  keep(key: string, request: ViewRequest | undefined, { view, failure }: Picture): void {
    const output = { key, expression: this.#expressionFor(key), view };
    this.#drawn.set(key, { request: JSON.stringify(request), output, failure });
    this.#result = undefined;
  }

  /** Whether drawing this output made the cell fail. */
  fails(key: string): boolean {
    return this.#drawn.get(key)?.failure !== undefined;
  }

  /** For a run that only repeats `earlier`. */
  takePictures(earlier: CellRun): void {
    this.serial = earlier.serial;
    this.#drawn = earlier.#drawn;
    this.#result = earlier.#result;
  }

  /** The result, if it is drawn for these requests already. */
  drawnFor(requests: CellInput["requests"]): CellResult | undefined {
    return this.undrawn(requests).length === 0 ? this.result : undefined;
  }

  /** The very same object for as long as no picture changes. */
  get result(): CellResult {
    if (this.#result) return this.#result;
    const drawn = this.#shownKeys.flatMap((key) => this.#drawn.get(key) ?? []);
    const outputs = drawn.map(({ output }) => output);
    const omittedOutputs = this.values.size - outputs.length;
    const unfinished = this.unfinished.slice(-MAX_OUTPUTS);
    const failure = this.ending.failure ?? drawn.find((each) => each.failure)?.failure;
    this.#result = { ...this.ending, failure, outputs, omittedOutputs, unfinished, steps: this.steps.list() };
    return this.#result;
  }

  /** For a run that was stopped while it was drawn. */
  abandon(): CellResult {
    this.ending = { ...this.ending, failure: stoppedFailure() };
    this.values.clear();
    this.#result = undefined;
    return this.result;
  }

  get #shownKeys(): string[] {
    return [...this.values.keys()].slice(-MAX_OUTPUTS);
  }

  /** An expression too long to copy is called `value`. */
  #expressionFor(key: string): string {
    if (!this.expressions.has(key)) return key;
    const text = this.expressions.get(key);
    return text && text.length <= LIMITS.expression ? text : "value";
  }
}
