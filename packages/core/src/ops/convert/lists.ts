import { ValueError } from "../../errors/errors.ts";
import { checkDepth, checkSize, MAX_LIST_ITEMS } from "../../errors/limits.ts";
import { kindOf, pathText } from "../../errors/words.ts";
import { indexOfItem, Level } from "../../kernels/rows/level.ts";
import { backingOf } from "../../values/backed-lists.ts";
import { Readable } from "../../values/readable.ts";
import { Value } from "../../values/value.ts";

/** Nested JavaScript lists, read level by level. */
export interface Lists {
  readonly source: unknown;
  /** The parameter, where a message must name it because the call's data is another one. */
  readonly name?: string;
  /** One level for each depth of lists. All are ragged, whatever their lengths. */
  readonly levels: readonly Level[];
  /** The innermost lists, whose items are the scalars. */
  readonly rows: readonly ArrayLike<unknown>[];
  /** Where the scalars are plain numbers in plain arrays, whether all are int32s or some have fractions. Else null. */
  readonly numbers: "int32" | "float32" | null;
}

/** Lists this deep are rare, so looking for a cycle only from here on costs ordinary input nothing. */
const DEPTH_OF_CYCLE_CHECK = 2;

export function isList(value: unknown): value is ArrayLike<unknown> {
  if (Array.isArray(value)) return true;
  return ArrayBuffer.isView(value) && !(value instanceof Uint8Array) && !(value instanceof DataView);
}

export const standsForTensor = (item: unknown): item is Value | Readable =>
  item instanceof Value || item instanceof Readable;

function refuseCycles(source: unknown): void {
  const [open, done] = [new Set<unknown>(), new Set<unknown>()];
  const path: number[] = [];
  function visit(list: unknown[]): void {
    if (open.has(list)) {
      throw new ValueError(`The list at \`${pathText(path)}\` contains itself, so it has no end.`, {
        code: "cyclic-structure",
        path: [...path],
        fix: "Remove the item that points back.",
      });
    }
    if (done.has(list) || backingOf(list)) return;
    checkDepth(path.length + 1);
    open.add(list);
    for (let at = 0; at < list.length; at++) {
      if (!Array.isArray(list[at])) continue;
      path.push(at);
      visit(list[at] as unknown[]);
      path.pop();
    }
    open.delete(list);
    done.add(list);
  }
  visit(source as unknown[]);
}

/** Blames the item at `at` for not being like the earlier one at `like`. */
export function listEvidence(lists: unknown, at: readonly number[], like: readonly number[] | null = null) {
  return { evidence: { kind: "lists", lists, at, like } } as const;
}

function mixedDepths(
  source: unknown,
  levels: readonly Level[],
  item: number,
  first: unknown,
  odd: unknown,
): ValueError {
  const [like, at] = [0, item].map((position) => indexOfItem(levels, levels.length, position));
  return new ValueError(
    `The item at \`${pathText(at)}\` is ${kindOf(odd)}, but the one at \`${pathText(like)}\` is ${kindOf(first)}.`,
    {
      code: "mixed-depths",
      path: at,
      axis: levels.length - 1,
      expected: isList(first) ? "a list" : "a single value",
      actual: isList(odd) ? "a list" : "a single value",
      fix: "Every value of a tensor, even a ragged one, must be inside the same number of lists.",
    },
    listEvidence(source, at, like),
  );
}

const [INT32, WIDE_INTEGER, FRACTION, OTHER] = [0, 1, 2, 4];

/** The kinds of item in a row, as bits. It is a function of its own so that the engine compiles it early. */
function kindsIn(row: readonly unknown[]): number {
  let kinds = INT32;
  for (let at = 0; at < row.length; at++) {
    const item = row[at];
    if (typeof item !== "number") return OTHER;
    if ((item | 0) !== item) kinds |= Number.isInteger(item) ? WIDE_INTEGER : FRACTION;
  }
  return kinds;
}

function plainNumbers(rows: Lists["rows"]): Lists["numbers"] {
  let kinds = INT32;
  for (let at = 0; at < rows.length && kinds < OTHER; at++) {
    const row = rows[at];
    kinds |= Array.isArray(row) ? kindsIn(row) : OTHER;
  }
  return kinds >= OTHER || kinds === WIDE_INTEGER ? null : kinds === INT32 ? "int32" : "float32";
}

/** All the items of `rows`, if they are lists. */
function listsIn(rows: Lists["rows"]): ArrayLike<unknown>[] | null {
  const lists: ArrayLike<unknown>[] = [];
  for (const row of rows) {
    for (let at = 0; at < row.length; at++) {
      const item = row[at];
      if (!isList(item)) return null;
      lists.push(item);
    }
  }
  return lists;
}

/** The first item that is a tensor, or else is a list or not against `deeper`. */
function oddItem(rows: Lists["rows"], deeper: boolean): { item: unknown; position: number } | null {
  let position = 0;
  for (const row of rows) {
    if (!deeper && !Array.isArray(row)) position += row.length;
    else {
      for (let at = 0; at < row.length; at++, position++) {
        const item = row[at];
        if (!deeper && typeof item !== "object") continue;
        if (standsForTensor(item) || isList(item) !== deeper) return { item, position };
      }
    }
  }
  return null;
}

/** Reads nested lists whose scalars all lie at one depth. Gives null on meeting a tensor inside them. */
export function scanLists(source: unknown): Lists | null {
  const levels: Level[] = [];
  let rows: ArrayLike<unknown>[] = [[source]];
  for (;;) {
    const first = rows.find((row) => row.length > 0)?.[0];
    const deeper = isList(first);
    if (deeper && levels.length === DEPTH_OF_CYCLE_CHECK) refuseCycles(source);
    const numbers = typeof first === "number" ? plainNumbers(rows) : null;
    const lists: ArrayLike<unknown>[] | null = deeper ? listsIn(rows) : null;
    if (lists === null) {
      const odd = numbers === null ? oddItem(rows, deeper) : null;
      if (odd === null) return { source, levels, rows, numbers };
      if (standsForTensor(odd.item)) return null;
      refuseCycles(source);
      throw mixedDepths(source, levels, odd.position, first, odd.item);
    }
    const level = Level.ofLengths(lists.map((list) => list.length));
    if (lists.some(Array.isArray)) checkSize(level.nvals, "list items", MAX_LIST_ITEMS);
    levels.push(level);
    rows = lists;
  }
}

/** The first row that is not as long as row 0, or -1. */
export function firstUnevenRow(level: Level): number {
  for (let row = 1; row < level.nrows; row++) if (level.rowLength(row) !== level.rowLength(0)) return row;
  return -1;
}
