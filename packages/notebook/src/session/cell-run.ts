import type { CompiledCell } from "../compile/compile.ts";
import { StepLog } from "../steps/step-log.ts";
import { describeValue } from "../view/describers/value.ts";
import type { View, ViewRequest } from "../view/schema.ts";
import type { Binding, Owner } from "./binding.ts";
import { DatasetOutputs } from "./dataset-outputs.ts";
import { isUnchangeable } from "./frozen.ts";
import {
  type CellInput,
  type CellResult,
  type Failure,
  MAX_EXPRESSION_LENGTH,
  MAX_OUTPUTS,
  type Output,
  stoppedFailure,
} from "./protocol.ts";

/** One run of one cell: what it used, what it made and how that was drawn. The session keeps it for reuse. */
export class CellRun implements Owner {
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
  text?: Pick<CompiledCell, "locate">;
  /** Set only if the cell drew random numbers. */
  seed?: number;
  ending: Pick<CellResult, "logs" | "omittedLogs" | "failure" | "files"> = { logs: [], omittedLogs: 0 };

  readonly #drawn = new Map<string, { request: string | undefined; output: Output; failure?: Failure }>();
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
    return [...this.#drawn].every(
      ([key, { request }]) => request === JSON.stringify(requests?.get(key)) || this.#isIntact(key),
    );
  }

  describe(key: string, request: ViewRequest): View | undefined {
    if (!this.#isIntact(key)) return undefined;
    const { view, failure } = this.#describe(key, request);
    // A view alone cannot tell the page that the cell has begun or ceased to fail.
    return Boolean(failure) === Boolean(this.#drawn.get(key)?.failure) ? view : undefined;
  }

  /** The result, if it is drawn for these requests already. */
  drawnFor(requests: CellInput["requests"]): CellResult | undefined {
    const isCurrent = [...this.#drawn].every(([key, { request }]) => request === JSON.stringify(requests?.get(key)));
    return isCurrent ? this.#result : undefined;
  }

  /** Gives the very same object for as long as the requests stay the same. */
  draw(requests: CellInput["requests"]): CellResult {
    for (const key of [...this.values.keys()].slice(-MAX_OUTPUTS)) {
      const request = JSON.stringify(requests?.get(key));
      const drawn = this.#drawn.get(key);
      if (drawn && drawn.request === request) continue;
      const { view, failure } = this.#describe(key, requests?.get(key));
      this.#drawn.set(key, { request, output: { key, expression: this.#expressionFor(key), view }, failure });
      this.#result = undefined;
    }
    const outputs = Array.from(this.#drawn.values(), ({ output }) => output);
    const omittedOutputs = this.values.size - outputs.length;
    const unfinished = this.unfinished.slice(-MAX_OUTPUTS);
    const failure = this.ending.failure ?? [...this.#drawn.values()].find((drawn) => drawn.failure)?.failure;
    this.#result ??= { ...this.ending, failure, outputs, omittedOutputs, unfinished, steps: this.steps.list() };
    return this.#result;
  }

  /** For a run that was stopped while it was drawn. */
  abandon(): CellResult {
    this.ending = { ...this.ending, failure: stoppedFailure() };
    this.values.clear();
    this.#drawn.clear();
    this.#result = undefined;
    return this.draw(undefined);
  }

  #describe(key: string, request: ViewRequest | undefined): { view: View; failure?: Failure } {
    return this.datasets.describe(key, request) ?? { view: describeValue(this.values.get(key), request) };
  }

  #isIntact(key: string): boolean {
    return this.values.has(key) && (isUnchangeable(this.values.get(key)) || this.pristine);
  }

  /** An expression too long to copy is called `value`. */
  #expressionFor(key: string): string {
    if (!this.expressions.has(key)) return key;
    const text = this.expressions.get(key);
    return text && text.length <= MAX_EXPRESSION_LENGTH ? text : "value";
  }
}
