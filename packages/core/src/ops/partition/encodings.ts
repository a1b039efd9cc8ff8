// Reads each encoding of a row partition into a level, and names the entry at fault when it is invalid.
import type { Diagnosis, Evidence } from "../../errors/diagnosis.ts";
import { type ErrorClass, InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { count } from "../../errors/words.ts";
import { allocateInts } from "../../kernels/buffers/storage.ts";
import { Level } from "../../kernels/rows/level.ts";
import { rowidsToSplits } from "../../kernels/rows/splits.ts";

type PartitionEvidence = Extract<Evidence, { kind: "partition" }>;

/** One encoding as it was given. `nvals` is how many values it must cover, or null when there are none to compare. */
export interface Encoded {
  readonly encoding: PartitionEvidence["encoding"];
  readonly entries: ArrayLike<number>;
  readonly nvals: number | null;
}

function fault(
  encoded: Encoded,
  at: number | null,
  problem: string,
  diagnosis: Diagnosis,
  Refusal: ErrorClass = InvalidArgumentError,
): Error {
  const path = at === null ? [encoded.encoding] : [encoded.encoding, at];
  return new Refusal(problem, { ...diagnosis, path }, { evidence: { kind: "partition", ...encoded, at } });
}

const entryText = ({ encoding, entries }: Encoded, at: number): string => `\`${encoding}[${at}]\` is ${entries[at]}`;

function requireStartAtZero(encoded: Encoded): void {
  const actual = encoded.entries[0];
  if (actual === 0) return;
  const areLengths = Array.from(encoded.entries).reduce((sum, entry) => sum + entry) === encoded.nvals;
  throw fault(encoded, 0, `${entryText(encoded, 0)}, but the first row starts at value 0.`, {
    code: "partition-not-from-zero",
    row: 0,
    expected: 0,
    actual,
    fix: `Start \`${encoded.encoding}\` with 0.${areLengths ? " If these are the lengths of the rows, use `fromRowLengths`." : ""}`,
  });
}

/** `rowOf` gives the row whose length the entry would make negative. */
function requireSorted(encoded: Encoded, rowOf: (at: number) => number): void {
  const { entries } = encoded;
  for (let at = 0, before = 0; at < entries.length; before = entries[at++]) {
    if (entries[at] >= before) continue;
    const [actual, row] = [entries[at], rowOf(at)];
    throw fault(
      encoded,
      at,
      `${entryText(encoded, at)}, so row ${row} would start at value ${before} and end before that.`,
      {
        code: "partition-not-sorted",
        row,
        expected: `at least ${before}`,
        actual,
        fix: `\`${encoded.encoding}\` must never go down; repeat a number to make an empty row.`,
      },
    );
  }
}

function requireCovers(encoded: Encoded, covered: number, at: number | null): void {
  const { encoding, nvals } = encoded;
  if (nvals === null || covered === nvals) return;
  const says = at === null ? `\`${encoding}\` covers ${count(covered, "value")}` : entryText(encoded, at);
  throw fault(encoded, at, `${says}, but there ${nvals === 1 ? "is" : "are"} ${count(nvals, "value")}.`, {
    code: "partition-misses-values",
    expected: nvals,
    actual: covered,
    fix: `Every value belongs to one row, so \`${encoding}\` must ${encoding === "rowLengths" ? "add up to" : "end at"} ${nvals}.`,
  });
}

function levelOf(before: number[], entries: ArrayLike<number>, after: number[]): Level {
  checkSize(after.at(-1) ?? (entries.length === 0 ? 0 : entries[entries.length - 1]));
  const splits = allocateInts(before.length + entries.length + after.length);
  splits.set(entries, before.length);
  splits.set(after, before.length + entries.length);
  return Level.ragged(splits);
}

export function readRowSplits(entries: ArrayLike<number>, nvals: number | null): Level {
  const encoded: Encoded = { encoding: "rowSplits", entries, nvals };
  if (entries.length === 0) {
    const fix = "It has one entry more than there are rows, so use `[0]` for no rows.";
    throw fault(encoded, null, "`rowSplits` is empty.", { code: "splits-empty", fix }, ValueError);
  }
  requireStartAtZero(encoded);
  requireSorted(encoded, (at) => at - 1);
  requireCovers(encoded, entries[entries.length - 1], entries.length - 1);
  return levelOf([], entries, []);
}

export function readRowLimits(entries: ArrayLike<number>, nvals: number | null): Level {
  const encoded: Encoded = { encoding: "rowLimits", entries, nvals };
  requireSorted(encoded, (at) => at);
  const last = entries.length === 0 ? null : entries.length - 1;
  requireCovers(encoded, last === null ? 0 : entries[last], last);
  return levelOf([0], entries, []);
}

export function readRowStarts(entries: ArrayLike<number>, nvals: number): Level {
  const encoded: Encoded = { encoding: "rowStarts", entries, nvals };
  if (entries.length === 0) requireCovers(encoded, 0, null);
  else requireStartAtZero(encoded);
  requireSorted(encoded, (at) => at - 1);
  const row = Array.prototype.findIndex.call(entries, (start: number) => start > nvals);
  if (row === -1) return levelOf([], entries, [nvals]);
  throw fault(encoded, row, `${entryText(encoded, row)}, which is past the end of the ${count(nvals, "value")}.`, {
    code: "partition-misses-values",
    row,
    expected: `at most ${nvals}`,
    actual: entries[row],
    fix: `Start an empty last row at ${nvals}.`,
  });
}

export function readRowLengths(entries: ArrayLike<number>, nvals: number | null): Level {
  const encoded: Encoded = { encoding: "rowLengths", entries, nvals };
  let total = 0;
  for (let row = 0; row < entries.length; total += entries[row++]) {
    if (entries[row] >= 0) continue;
    throw fault(encoded, row, `${entryText(encoded, row)}, but a row cannot have a negative length.`, {
      code: "negative-row-length",
      row,
      expected: "at least 0",
      actual: entries[row],
      fix: "Use 0 for an empty row.",
    });
  }
  requireCovers(encoded, total, null);
  return Level.ofLengths(entries);
}

function requireSortedIds(encoded: Encoded): void {
  const { entries } = encoded;
  for (let at = 0, before = 0; at < entries.length; before = entries[at++]) {
    const row = entries[at];
    if (row >= before) continue;
    const problem =
      row < 0
        ? `${entryText(encoded, at)}, but rows count from 0.`
        : `\`valueRowids[${at}]\` goes back to row ${row} after row ${before}.`;
    throw fault(encoded, at, problem, {
      code: row < 0 ? "negative-rowid" : "rowids-not-sorted",
      row,
      expected: `at least ${before}`,
      actual: row,
      fix:
        row < 0 ? "Give each value the number of its row." : "Sort the values and `valueRowids` together, by row id.",
    });
  }
}

export function readValueRowids(entries: ArrayLike<number>, nvals: number | null, nrows: number | null): Level {
  const encoded: Encoded = { encoding: "valueRowids", entries, nvals };
  const needed = entries.length === 0 ? 0 : entries[entries.length - 1] + 1;
  if (nrows !== null && nrows < Math.max(needed, 0)) {
    const at = entries.length === 0 ? null : entries.length - 1;
    const problem = `\`nrows\` is ${nrows}, but ${at === null ? "it cannot be negative" : entryText(encoded, at)}.`;
    const fix = `Make \`nrows\` at least ${needed}, or leave it out.`;
    throw fault(
      encoded,
      at,
      problem,
      { code: "too-few-rows", expected: `at least ${needed}`, actual: nrows, fix },
      ValueError,
    );
  }
  requireSortedIds(encoded);
  if (nvals !== null && entries.length !== nvals) {
    const problem = `\`valueRowids\` has ${count(entries.length, "entry", "entries")} for ${count(nvals, "value")}.`;
    const diagnosis = {
      code: "partition-misses-values",
      expected: nvals,
      actual: entries.length,
      fix: "Give one row id for each value.",
    };
    throw fault(encoded, null, problem, diagnosis, ValueError);
  }
  return Level.ragged(rowidsToSplits(entries, nrows ?? needed));
}

export function readUniformRowLength(length: number, nvals: number | null, nrows: number | null): Level {
  const encoded: Encoded = { encoding: "uniformRowLength", entries: [length], nvals };
  if (length < 0 || (nrows ?? 0) < 0 || (nvals ?? 0) < 0) {
    const [name, actual] =
      length < 0 ? ["uniformRowLength", length] : (nrows ?? 0) < 0 ? ["nrows", nrows] : ["nvals", nvals];
    const diagnosis = {
      code: "negative-count",
      expected: "at least 0",
      actual: actual as number,
      fix: "Use 0 or more.",
    };
    throw fault(
      encoded,
      length < 0 ? 0 : null,
      `\`${name}\` is ${actual}, but it cannot be negative.`,
      diagnosis,
      ValueError,
    );
  }
  const rows = nrows ?? (length === 0 ? 0 : Math.floor((nvals as number) / length));
  if (nvals === null || rows * length === nvals) return Level.uniform(rows, length);
  const problem = `${count(rows, "row")} of length ${length} ${rows === 1 ? "holds" : "hold"} ${count(rows * length, "value")}, but there are ${nvals}.`;
  const fix =
    nrows === null ? `Use a length that divides ${nvals}.` : `\`nrows\` times \`uniformRowLength\` must be ${nvals}.`;
  throw fault(
    encoded,
    0,
    problem,
    { code: "partition-misses-values", expected: nvals, actual: rows * length, fix },
    ValueError,
  );
}
