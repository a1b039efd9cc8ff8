import * as v from "valibot";
import type { SourceRange } from "../document/position.ts";
import { failureViewSchema, type View, type ViewRequest, viewSchema } from "../view/schema.ts";

// What passes between the page and a session. A cell's code can tamper with the session that runs it,
// so the page checks every answer against these schemas.

/** The key of a cell's last expression among its outputs. The key of a variable is its name. */
export const LAST_EXPRESSION = "";

export const MAX_OUTPUTS = 40;
export const MAX_LOG_LINES = 200;
export const MAX_LOG_LINE_LENGTH = 2000;
export const MAX_EXPRESSION_LENGTH = 500;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (limit: number) => v.pipe(v.string(), v.maxLength(limit));

export const rangeSchema = v.object({ start: count, end: count });

const outputSchema = v.object({
  key: text(MAX_EXPRESSION_LENGTH),
  /** Source text that evaluates to the value. */
  expression: text(MAX_EXPRESSION_LENGTH),
  view: viewSchema,
});

const logLineSchema = v.object({ level: v.picklist(["log", "warn", "error"]), text: text(MAX_LOG_LINE_LENGTH) });

const failureSchema = v.object({
  /** `blocked`: the cell needs a variable from a cell above that failed. */
  kind: v.picklist(["syntax", "thrown", "blocked", "stopped"]),
  view: failureViewSchema,
  range: v.optional(rangeSchema),
});

const cellResultSchema = v.object({
  outputs: v.pipe(v.array(outputSchema), v.maxLength(MAX_OUTPUTS)),
  omittedOutputs: count,
  /** The keys of outputs that look half-typed: a property that is missing, or a method that is not called yet. */
  unfinished: v.pipe(v.array(text(MAX_EXPRESSION_LENGTH)), v.maxLength(MAX_OUTPUTS)),
  logs: v.pipe(v.array(logLineSchema), v.maxLength(MAX_LOG_LINES)),
  omittedLogs: count,
  failure: v.optional(failureSchema),
});

/** `result` is left out when the page already holds this revision. */
export const reportSchema = v.object({ revision: count, result: v.optional(cellResultSchema) });

export type Output = v.InferOutput<typeof outputSchema>;
export type LogLine = v.InferOutput<typeof logLineSchema>;
export type Failure = v.InferOutput<typeof failureSchema>;
export type CellResult = v.InferOutput<typeof cellResultSchema>;
export type Report = v.InferOutput<typeof reportSchema>;
export type ValuePath = readonly (string | number)[];

export interface CellInput {
  id: string;
  source: string;
  /** The window or folds wanted for each output, by its key. */
  requests?: ReadonlyMap<string, ViewRequest>;
}

/**
 * Runs a notebook's code cells. The page pulls one cell at a time and hands over no callback,
 * because a function shared through comlink would let a cell's code reach into the page.
 */
export interface Session {
  /** Begins a pass over these cells. The last `next` must have settled. */
  plan(cells: readonly CellInput[]): Promise<void>;
  /** Runs or reuses the next cell of the pass. */
  next(knownRevision?: number): Promise<Report>;
  /** Makes a pending `next` settle as stopped, as soon as the cell's code lets the session hear of it. */
  stop(): Promise<void>;
  /** Another window on an output, or nothing if the value may have changed since and the cell must run again. */
  describe(cellId: string, key: string, request: ViewRequest): Promise<View | undefined>;
  /** Where the part of an output at `path` is written in the cell's source, if it is. */
  locate(cellId: string, key: string, path: ValuePath): Promise<SourceRange | undefined>;
}

/** A failure that no exception stands behind. */
export function plainFailure(kind: Failure["kind"], name: string, message: string, fix?: string): Failure {
  return { kind, view: { name, message, fix } };
}

export function stoppedFailure(): Failure {
  return plainFailure("stopped", "Stopped", "This cell was stopped before it finished.", "Edit it, or run it again.");
}

export function failedResult(failure: Failure): CellResult {
  return { outputs: [], omittedOutputs: 0, unfinished: [], logs: [], omittedLogs: 0, failure };
}
