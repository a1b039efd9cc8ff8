import {
  checkProgressSchema,
  failureViewSchema,
  frameSchema,
  LIMITS,
  type Origins,
  type ResultPart,
  rangeSchema,
  type StepCard,
  type StepRequest,
  type StepView,
  stepListSchema,
  type View,
  type ViewRequest,
  viewSchema,
} from "@rowsplit/pictures/views";
import * as v from "valibot";
import type { SourceRange } from "../document/position.ts";
import {
  type FileOrigin,
  fileNotesSchema,
  type OpenedFile,
  type OpenOptions,
  writtenFilesSchema,
} from "../files/schema.ts";
import { fixSchema, MAX_FIXES } from "../fixes/fix.ts";
import type { Reproduction } from "../reproduce/schema.ts";
import { setAsideSchema } from "./set-aside.ts";

// What passes between the page and a session. A cell's code can tamper with the session that runs it,
// so the page checks every answer against these schemas.

/** The key of a cell's last expression among its outputs. The key of a variable is its name. */
export const LAST_EXPRESSION = "";

export const MAX_OUTPUTS = 40;
export const MAX_LOG_LINES = 200;
export const MAX_LOG_LINE_LENGTH = 2000;
export const MAX_FRAMES = 12;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (limit: number) => v.pipe(v.string(), v.maxLength(limit));

const outputSchema = v.object({
  key: text(LIMITS.expression),
  /** Source text that evaluates to the value. */
  expression: text(LIMITS.expression),
  view: viewSchema,
});

const logLineSchema = v.object({ level: v.picklist(["log", "warn", "error"]), text: text(MAX_LOG_LINE_LENGTH) });

const failureSchema = v.object({
  /** `blocked`: the cell needs a variable from a cell above that failed. */
  kind: v.picklist(["syntax", "thrown", "blocked", "stopped"]),
  view: failureViewSchema,
  range: v.optional(rangeSchema),
  /** The call at fault, where an earlier cell wrote it. */
  elsewhere: v.optional(v.object({ cellId: text(LIMITS.expression), range: rangeSchema })),
  /** Edits to the source that holds the call, each certain to cure this fault. */
  fixes: v.optional(v.pipe(v.array(fixSchema), v.maxLength(MAX_FIXES))),
  /** The diagnosis's code, for a failure of a running pipeline. */
  pipelineCode: v.optional(text(LIMITS.expression)),
  /** Python's, outermost first. */
  traceback: v.optional(v.pipe(v.array(frameSchema), v.maxLength(MAX_FRAMES))),
});

const cellResultSchema = v.object({
  outputs: v.pipe(v.array(outputSchema), v.maxLength(MAX_OUTPUTS)),
  omittedOutputs: count,
  /** The keys of outputs that look half-typed: a property that is missing, or a method that is not called yet. */
  unfinished: v.pipe(v.array(text(LIMITS.expression)), v.maxLength(MAX_OUTPUTS)),
  logs: v.pipe(v.array(logLineSchema), v.maxLength(MAX_LOG_LINES)),
  omittedLogs: count,
  failure: v.optional(failureSchema),
  steps: stepListSchema,
  files: v.optional(writtenFilesSchema),
  fileNotes: v.optional(fileNotesSchema),
  setAside: v.optional(setAsideSchema),
});

/** A run has a revision for each way that it is drawn. `result` is left out when the page already holds this one. */
export const reportSchema = v.object({ run: count, revision: count, result: v.optional(cellResultSchema) });

export const checkReportSchema = v.object({
  progress: checkProgressSchema,
  failure: v.optional(failureSchema),
  fileNotes: v.optional(fileNotesSchema),
});

export type CheckReport = v.InferOutput<typeof checkReportSchema>;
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

/** One of the causes that the check of the output `key` has found, by its position. */
export interface CheckedCause {
  key: string;
  cause: number;
}

/** What the page can ask about the steps of a cell's latest run. There is no answer once that run is gone. */
export interface StepQuestions {
  stepCards(cellId: string): Promise<StepCard[] | undefined>;
  describeStep(cellId: string, step: number, request: StepRequest): Promise<StepView | undefined>;
  /** Which input cells made a part of a result. `request` says which of them the page is showing. */
  origins(cellId: string, step: number, part: ResultPart, request: StepRequest): Promise<Origins | undefined>;
}

/**
 * Runs a notebook's code cells. The page pulls one cell at a time and hands over no callback,
 * because a function shared through comlink would let a cell's code reach into the page.
 */
export interface Session extends StepQuestions {
  /** The files that cells can read. It ends the pass, and the next one runs every cell again. */
  openFiles(files: readonly OpenedFile[], options?: OpenOptions): Promise<void>;
  /** A file as a cell's latest run left it. */
  writtenBytes(cellId: string, name: string): Promise<Uint8Array | undefined>;
  /**
   * Begins a pass over these cells. It skips those at the top whose results the caller has, by `knownRevisions`,
   * and says how many they are, so that an edit does not cost a round trip for each cell above it.
   * The last `next` must have settled.
   */
  plan(cells: readonly CellInput[], knownRevisions?: readonly (number | undefined)[]): Promise<number>;
  /** Runs or reuses the next cell of the pass. */
  next(knownRevision?: number): Promise<Report>;
  /** Makes a pending `next` settle as stopped, as soon as the cell's code lets the session hear of it. */
  stop(): Promise<void>;
  /** Another window on an output, or nothing if the value may have changed since and the cell must run again. */
  describe(cellId: string, key: string, request: ViewRequest): Promise<View | undefined>;
  /** Runs one slice of the whole of an output that is a dataset: the first if `restart`, and otherwise the next. */
  check(cellId: string, key: string, restart: boolean): Promise<CheckReport | undefined>;
  /** Small notebooks that may fail as the cell did, or as a check of one of its outputs did. */
  reproduce(cellId: string, checked: CheckedCause | undefined): Promise<Reproduction[] | undefined>;
  /** A piece of that check's list of bad elements, or of a copy of `file` without its bad records. Null after the last. */
  checkPiece(
    cellId: string,
    key: string,
    file: string | undefined,
    restart: boolean,
  ): Promise<Uint8Array | string | null | undefined>;
  /** The file that a path means to a cell's latest run. */
  fileOrigin(cellId: string, path: string): Promise<FileOrigin | undefined>;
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
  const steps = { total: 0, heads: [] };
  return { outputs: [], omittedOutputs: 0, unfinished: [], logs: [], omittedLogs: 0, failure, steps };
}
