import { eachOf, takeRuns } from "../buffers/copy.ts";
import type { Storage } from "../buffers/storage.ts";
import { allCells, type CellMap, cellAt } from "./cell-map.ts";
import { denseLevels, itemsAt, Level } from "./level.ts";
import { multiplesOf } from "./splits.ts";
import { takeRows } from "./tree.ts";

/** For each item of the result, the operand's item that it shows. Null when they correspond one to one. */
export type Sources = CellMap | null;

export function sourceAt(sources: Sources, cell: number): number {
  return sources === null ? cell : cellAt(sources, cell);
}

export interface Broadcast {
  readonly levels: readonly Level[];
  /** For each operand, the sources of the result's values. */
  readonly sources: readonly Sources[];
  /** Each place where a uniform axis met a ragged one whose rows all happened to have its size. */
  readonly pairings?: readonly Pairing[];
}

export interface Pairing {
  readonly axis: number;
  readonly uniform: number;
  readonly ragged: number;
  /** Whether the uniform operand had been repeated along an earlier axis. */
  readonly repeated: boolean;
}

/** Where two operands cannot be made equal. Axes and rows are the result's, unless named otherwise. */
export interface Clash {
  readonly axis: number;
  /** Null when both axes are uniform, so that no row is more at fault than another. */
  readonly row: number | null;
  /** The result's levels before `axis`. */
  readonly levels: readonly Level[];
  readonly sides: readonly { readonly operand: number; readonly length: number; readonly ownRow: number }[];
}

/** Shapes line up from the right, so a shorter one gains axes of size 1 on the left. */
export function withRank(levels: readonly Level[], rank: number): readonly Level[] {
  if (levels.length === rank) return levels;
  return [...denseLevels(new Array<number>(rank - levels.length).fill(1)), ...levels];
}

/** The sources of the items of `level`, given the operand's own level and the sources of the rows. */
function sourcesBelow(own: Level, rows: Int32Array | null, level: Level): Sources {
  const stretches = own.length === 1 && level.length !== 1;
  // A row of length 1 holds the item with the row's own number.
  if (stretches) return { rows: level, starts: rows ?? multiplesOf(1, level.nrows), step: 0 };
  return rows && { rows: level, starts: own.startsOf(rows), step: 1 };
}

const FIRST = new Int32Array(1);

const sameLevels = (a: readonly Level[], b: readonly Level[]): boolean =>
  a.length === b.length &&
  a.every((level, axis) => level.length === b[axis].length && level.firstDifference(b[axis]) === -1);

/** The usual case, in a fraction of the time: operands of one shape, and scalars. Null for any other. */
function broadcastAlike(operands: readonly (readonly Level[])[]): Broadcast | null {
  const levels = operands.find((operand) => operand.length > 0) ?? [];
  if (!operands.every((operand) => operand === levels || operand.length === 0 || sameLevels(operand, levels)))
    return null;
  const everywhere = (): CellMap => ({
    rows: Level.uniform(1, itemsAt(levels, levels.length)),
    starts: FIRST,
    step: 0,
  });
  return { levels, sources: operands.map((operand) => (operand.length === levels.length ? null : everywhere())) };
}

/**
 * The one broadcasting rule, for shapes and for values, dense and ragged. Axis by axis from the outermost, a uniform
 * size of 1 stretches to match the others, and all the others must be equal row by row.
 * With `fixed`, that operand never stretches: it is the shape to broadcast to.
 */
export function broadcastLevels(operands: readonly (readonly Level[])[], fixed = -1): Broadcast | Clash {
  return (fixed === -1 ? broadcastAlike(operands) : null) ?? broadcastByAxis(operands, fixed);
}

function broadcastByAxis(operands: readonly (readonly Level[])[], fixed: number): Broadcast | Clash {
  const rank = Math.max(...operands.map((levels) => levels.length));
  const aligned = operands.map((levels) => withRank(levels, rank));
  const levels: Level[] = [];
  const pairings: Pairing[] = [];
  let sources: Sources[] = operands.map(() => null);
  for (let axis = 0; axis < rank; axis++) {
    const own = aligned.map((operand) => operand[axis]);
    const rows = sources.map((source) => source && allCells(source));
    const seen = own.map((level, at) => (rows[at] === null ? level : takeRows(level, eachOf(rows[at]))));
    const firm = [...own.keys()].filter((at) => own[at].length !== 1 || at === fixed);
    for (const other of firm.slice(1)) {
      const [a, b] = [seen[firm[0]], seen[other]];
      const uniform = a.length !== null && b.length !== null;
      const row = uniform ? (a.length === b.length ? -1 : 0) : a.firstDifference(b);
      if (row === -1) continue;
      const sides = [firm[0], other].map((operand) => ({
        operand,
        length: seen[operand].rowLength(row),
        ownRow: rows[operand]?.[row] ?? row,
      }));
      return { axis, row: uniform ? null : row, levels, sides };
    }
    const ragged = firm.find((at) => seen[at].length === null);
    const level = seen[ragged ?? firm[0] ?? 0];
    for (const uniform of firm) {
      if (ragged === undefined || own[uniform].length === null || level.nrows === 0) continue;
      pairings.push({ axis, uniform, ragged, repeated: own[uniform].nrows !== level.nrows });
    }
    sources = own.map((mine, at) => sourcesBelow(mine, rows[at], level));
    levels.push(level);
  }
  return { levels, sources, pairings };
}

export function isClash(outcome: Broadcast | Clash): outcome is Clash {
  return "sides" in outcome;
}

/** An operand's values, stretched to the result's shape. */
export function stretch(storage: Storage, sources: Sources): Storage {
  return sources === null ? storage : takeRuns(storage, eachOf(allCells(sources)));
}
