/** Offsets into a cell's source, in UTF-16 units; `end` is exclusive. */
export interface SourceRange {
  start: number;
  end: number;
}

/** Lines and columns count from 1, as the editor shows them. */
export function lineAndColumn(source: string, offset: number): { line: number; column: number } {
  const lines = source.slice(0, offset).split("\n");
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
