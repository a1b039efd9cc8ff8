// What passes between the engine and `_rowsplit.cells` in Python: numbers and JSON, but never a proxy.
import type { SourceRange } from "../document/position.ts";
import type { SetAside } from "../session/set-aside.ts";

export type Span = [start: number, end: number];

export function rangeOfSpan([start, end]: Span): SourceRange {
  return { start, end };
}

export interface WrittenArgument extends SourceRange {
  /** Whether a `.method()` can follow it as it is. */
  tight: boolean;
  /** If it is a call, the last name in front of its brackets. */
  calls?: string | null;
  /** If it is a list or a tuple, those of its items that are written out. */
  items?: WrittenArgument[];
}

/** A call, an operator or a subscript. The operands of the last two are its `args`. */
export interface WrittenSite extends SourceRange {
  kind: "Call" | "BinOp" | "UnaryOp" | "Compare" | "Subscript" | "AugAssign";
  operator?: string;
  callee?: SourceRange & { name: string };
  receiver?: WrittenArgument | null;
  args: WrittenArgument[];
  keywords: Record<string, WrittenArgument>;
  /** Where the last argument ends, with any brackets around it. Null if there is none. */
  argumentsEnd?: number | null;
  /** Whether a `*` or `**` hides which argument is which. */
  spread: boolean;
}

export interface RaisedFrame {
  run: number;
  line: number;
  span: Span;
  inside: string | null;
  text: string;
  omitted: number;
  /** For a line of one of the user's modules, which has no run. */
  file?: string;
}

export interface Raised {
  kind: "syntax" | "thrown" | "blocked" | "stopped";
  name: string;
  message: string;
  fix?: string;
  expected?: string;
  actual?: string;
  span?: Span;
  frames?: RaisedFrame[];
}

export interface Ending {
  raised: Raised | null;
  unfinished: string[];
  /** The runs whose objects this one may have changed for good. */
  touched: number[];
  usedRandom: boolean;
  setAside: SetAside | null;
}

/** The functions of `_rowsplit.cells.notebook`. A run is known by its number. */
export interface PythonCells {
  begin(kept: number, aliveJson: string): void;
  replay(run: number): boolean;
  /** Gives an `Ending`. */
  run(run: number, source: string, seed: number): string;
  /** Calls the host's `work`. */
  visit(run: number, series: string, isFirst: boolean): void;
  /** Gives the runs that own something which this run's datasets can reach, and whose changes cannot be undone. */
  exposed(run: number): string;
  /** The user's innermost place on the stack, and then the innermost in the running cell: `run start end start end`. */
  where(): string;
  /** Gives a `WrittenSite` or null. */
  site(run: number, start: number, end: number): string;
  /** Gives a `Span` or null. */
  locate(run: number, key: string, pathJson: string): string;
}

export const CELL_FUNCTIONS = ["begin", "replay", "run", "visit", "exposed", "where", "site", "locate"] as const;

/** What Python calls back. A value is fetched through the binding while the call lasts. */
export interface CellsHost {
  write(level: "log" | "warn", line: string): void;
  /** Says whether the value is kept. `kind` is the picture to prefer, or empty. */
  output(key: string, expression: string, kind: string): boolean;
  /** The cell failed with an error that core threw. */
  thrown(): void;
  work(): void;
  /** The path of a `%cd` line, or nothing for any other. */
  folderOf(line: string): string;
}
