import { eachOf, itemsOfRuns, takeRuns } from "./copy.ts";
import { denseLevels, type Level } from "./level.ts";
import { allocateInts, type Storage } from "./storage.ts";
import { childRuns, takeRows } from "./tree.ts";

/** For each item of the result, the operand's item that it shows. Null when they correspond one to one. */
export type Sources = Int32Array | null;

export interface Broadcast {
  readonly levels: readonly Level[];
  /** For each operand, the sources of the result's values. */
  readonly sources: readonly Sources[];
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
export function withRank(levels: readonly Level[], rank: number): Level[] {
  return [...denseLevels(new Array<number>(rank - levels.length).fill(1)), ...levels];
}

function stretchedSources(sources: Sources, level: Level): Int32Array {
  const stretched = allocateInts(level.nvals);
  for (let row = 0, at = 0; row < level.nrows; row++) {
    // A row of length 1 holds the item with the row's own number.
    const source = sources === null ? row : sources[row];
    for (const end = level.start(row + 1); at < end; at++) stretched[at] = source;
  }
  return stretched;
}

/**
 * The one broadcasting rule, for shapes and for values, dense and ragged. Axis by axis from the outermost, a uniform
 * size of 1 stretches to match the others, and all the others must be equal row by row.
 * With `fixed`, that operand never stretches: it is the shape to broadcast to.
 */
export function broadcastLevels(operands: readonly (readonly Level[])[], fixed = -1): Broadcast | Clash {
  const rank = Math.max(...operands.map((levels) => levels.length));
  const aligned = operands.map((levels) => withRank(levels, rank));
  const levels: Level[] = [];
  let sources: Sources[] = operands.map(() => null);
  for (let axis = 0; axis < rank; axis++) {
    const own = aligned.map((operand) => operand[axis]);
    const seen = own.map((level, at) => (sources[at] === null ? level : takeRows(level, eachOf(sources[at]))));
    const firm = [...own.keys()].filter((at) => own[at].length !== 1 || at === fixed);
    for (const other of firm.slice(1)) {
      const [a, b] = [seen[firm[0]], seen[other]];
      const uniform = a.length !== null && b.length !== null;
      const row = uniform ? (a.length === b.length ? -1 : 0) : a.firstDifference(b);
      if (row === -1) continue;
      const sides = [firm[0], other].map((operand) => ({
        operand,
        length: seen[operand].rowLength(row),
        ownRow: sources[operand]?.[row] ?? row,
      }));
      return { axis, row: uniform ? null : row, levels, sides };
    }
    const level = seen[firm.find((at) => seen[at].length === null) ?? firm[0] ?? 0];
    sources = sources.map((source, at) => {
      if (!firm.includes(at)) return level.length === 1 ? source : stretchedSources(source, level);
      return source === null ? null : itemsOfRuns(childRuns(own[at], eachOf(source)));
    });
    levels.push(level);
  }
  return { levels, sources };
}

export function isClash(outcome: Broadcast | Clash): outcome is Clash {
  return "sides" in outcome;
}

/** An operand's values, stretched to the result's shape. */
export function stretch(storage: Storage, sources: Sources): Storage {
  return sources === null ? storage : takeRuns(storage, eachOf(sources));
}
