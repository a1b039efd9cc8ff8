import type { Cell } from "../view/grid.ts";
import { type Index, overlaps, samePath } from "../view/paths.ts";

/** How one row or cell looks. These become `data-` attributes, and CSS holds the colours. */
export interface Paint {
  /** A slot of the row palette, taken modulo its size. */
  readonly tone?: number;
  /** From -1 to 1; beyond that for an outlier. */
  readonly heat?: number;
  readonly lit?: boolean;
  /** The very row or cell that is pointed at, among all that it lights. */
  readonly current?: boolean;
  /** A copy, drawn fainter than its source. */
  readonly faint?: boolean;
  readonly fault?: boolean;
}

/** Paints a row, or with `cell` one of its cells. */
export type Painter = (index: Index, cell?: Cell) => Paint;

const TONES = 5;

/** The tone of an op's nth input. The first two are the pair that is easiest to tell apart. */
export function sourceTone(input: number): number {
  return [0, 2, 3, 1, 4][input % TONES];
}

export function paintProps({ tone, heat, lit, current, faint, fault }: Paint) {
  return {
    "data-tone": tone === undefined ? undefined : tone % TONES,
    "data-heat": heat === undefined ? undefined : heat < 0 ? "negative" : "positive",
    "data-lit": lit || undefined,
    "data-current": current || undefined,
    "data-faint": faint || undefined,
    "data-fault": fault || undefined,
    style:
      heat === undefined ? undefined : ({ "--heat": `${Math.round(Math.min(1, Math.abs(heat)) * 100)}%` } as object),
  };
}

/** Lights what is pointed at, what lies in it and the rows around it. */
export function pointing(pointed: Index | null): Painter {
  return (index) => (pointed === null ? {} : { lit: overlaps(index, pointed), current: samePath(index, pointed) });
}

/** Colours by outermost row. Pointing at a cell lights the whole of its row. */
export function byRow(pointed: Index | null, raggedRank: number): Painter {
  const row = pointed?.slice(0, raggedRank);
  return (index) => ({ tone: index[0], lit: row && overlaps(index, row), current: samePath(index, pointed) });
}
