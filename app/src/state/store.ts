import type { CellResult, Failure, Language, Notebook, NotebookCell, Output, SourceRange } from "@rowsplit/notebook";
import type { CheckState } from "@rowsplit/pictures";
import type { StepHead, StepList } from "@rowsplit/pictures/views";
import { create } from "zustand";
import type { LessonLink } from "./lesson-link.ts";

export interface LiveCell extends NotebookCell {
  /** Stays the same while the cell is edited or moved. It is not saved. */
  readonly id: string;
}

export interface ShownOutput extends Output {
  /** Left from an earlier run, because this one failed before making it. */
  stale: boolean;
}

export interface ShownSteps extends StepList {
  /** The text that made them: their ranges refer to it. */
  source: string;
  /** Left from an earlier run, because this one failed before its first call. */
  stale: boolean;
}

export type StepChoice = Pick<StepHead, "number" | "op" | "ordinal">;

export interface AppliedFix {
  cellId: string;
  label: string;
  /** The cell's whole text, before the fix and after it. */
  before: string;
  after: string;
  /** Where the change begins. */
  start: number;
}

/** A run of the whole of a dataset, and the fault that it found. */
export interface Check extends CheckState {
  readonly failure?: Failure;
  readonly fileNotes?: readonly string[];
}

/** What the latest finished run of a code cell shows. */
export interface Outcome {
  /** The text that ran: the result's ranges refer to it. */
  source: string;
  result: CellResult;
  outputs: ShownOutput[];
  steps: ShownSteps;
  /** By the key of the output. */
  checks?: ReadonlyMap<string, Check>;
}

export type RunStatus = { kind: "running" | "stopped" | "none" } | { kind: "finished"; milliseconds: number };

/** A request to move the keyboard focus. Each is a new object, so that asking twice works. */
export interface FocusRequest {
  cellId: string;
  /** `command` focuses the cell itself, and `edit` its editor. */
  mode: "command" | "edit";
  offset?: number;
}

export interface NotebookState {
  language: Language;
  cells: readonly LiveCell[];
  /** Newest last, each with the place that it had and the cells that it was among. */
  deleted: readonly { cell: LiveCell; index: number; among: readonly string[] }[];
  /** The cells as the last delete left them. Undo is offered in place until they change again. */
  afterDelete?: readonly LiveCell[];
  selectedId?: string;
  focus?: FocusRequest;
  /** The cells that were entered and not left by key. A text cell among them shows its source. */
  openTexts: ReadonlySet<string>;
  /** A message about the notebook as a whole, such as a damaged link. */
  notice?: string;
  /** Like a notice, but nothing is wrong. */
  remark?: string;
  /** The lesson that this notebook is, or began as. */
  lesson?: LessonLink;
  /** Nothing runs until the user asks, because this code was running when a tab crashed. */
  paused?: boolean;

  outcomes: Readonly<Record<string, Outcome | undefined>>;
  /** The code cells whose outcome is not up to date. */
  waiting: ReadonlySet<string>;
  runStatus: RunStatus;
  /** The text behind the part of a picture that is pointed at. */
  pointed?: { cellId: string; range: SourceRange };
  /** The chosen step of each cell whose steps are open. */
  openSteps: Readonly<Record<string, StepChoice | undefined>>;
  appliedFix?: AppliedFix;
  dialog?: "help" | "embed";
}

export const useNotebook = create<NotebookState>(() => ({
  language: "typescript",
  cells: [],
  deleted: [],
  openTexts: new Set(),
  outcomes: {},
  openSteps: {},
  waiting: new Set(),
  runStatus: { kind: "none" },
}));

export function currentNotebook(): Notebook {
  const { language, cells } = useNotebook.getState();
  return { language, cells: cells.map(({ kind, source }) => ({ kind, source })) };
}
