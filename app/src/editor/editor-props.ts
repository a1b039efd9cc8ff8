import type { SourceRange } from "@rowsplit/notebook";
import type { RefObject } from "react";

export interface Mark extends SourceRange {
  kind: "aside" | "error" | "step" | "pointed";
}

export interface EditorHandle {
  /** Takes the focus, and moves the caret if an offset is given. */
  focus(offset?: number): void;
}

/** What the plain editor and Monaco both take, so that one can replace the other in mid-word. */
export interface EditorProps {
  cellId: string;
  source: string;
  label: string;
  marks: readonly Mark[];
  handle: RefObject<EditorHandle | null>;
  /** The selection of an editor that went away while it had the focus. The next editor takes both over. */
  handover: RefObject<SourceRange | null>;
}
