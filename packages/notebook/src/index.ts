// The page's side of a notebook. Nothing here loads core or the parser: those are behind "@rowsplit/notebook/session".

export { checksumOf } from "./document/checksum.ts";
export {
  isLanguage,
  type Language,
  type Notebook,
  type NotebookCell,
  notebookSchema,
  type OpenedNotebook,
  titleOf,
} from "./document/notebook.ts";
export { lineAndColumn, type SourceRange } from "./document/position.ts";
export { isNotebookFile, MAX_FILE_LENGTH, readNotebookFile } from "./document/read-file.ts";
export { writeNotebookFile } from "./document/write-file.ts";
export { fileBytesSchema, fileOriginSchema, pieceSchema, type WrittenFiles } from "./files/schema.ts";
export type { Fix } from "./fixes/fix.ts";
export { validFixes } from "./fixes/fix.ts";
export { applyFix } from "./fixes/spell.ts";
export { readScript } from "./interchange/script.ts";
export { readFragment, writeFragment } from "./link/fragment.ts";
export { MAX_LINK_CELLS } from "./link/limits.ts";
export { type LinkTarget, splitTarget, withTarget } from "./link/target.ts";
export { reproductionsSchema } from "./reproduce/schema.ts";
export { type FailureNotebook, failureNotebook, type Refusal } from "./reproduce/verify.ts";
export { type RemoteSession, Runner, type RunnerOptions } from "./runner/runner.ts";
export type { Host } from "./session/host.ts";
export {
  type CellInput,
  type CellResult,
  type CheckedCause,
  type CheckReport,
  checkReportSchema,
  type Failure,
  failedResult,
  LAST_EXPRESSION,
  type Output,
  plainFailure,
  reportSchema,
  type Session,
  type StepQuestions,
  stoppedFailure,
  type ValuePath,
} from "./session/protocol.ts";
export type { SetAside } from "./session/set-aside.ts";
export { KEYWORDS, maskedPython, pythonLines, type Token, tokensOf } from "./syntax/tokens.ts";
export { startsObjectLiteral } from "./typescript/compile/object-literal.ts";
