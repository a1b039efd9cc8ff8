// Which rows of a batch make a function fail. They are found by trying the rows apart, so it works for any function.
import { RowsplitError } from "../../errors/errors.ts";
import { failedCallOf } from "../../values/dispatch.ts";
import { ResourceLog } from "../../values/resource.ts";
import type { Value } from "../../values/value.ts";
import { groupBy } from "../maps.ts";
import type { Pass } from "../pass.ts";
import type { Element, FilePlace } from "../stage.ts";
import { fillersOf, hasKnownRows } from "../trail.ts";
import { hasEffects } from "../user-code.ts";
import { causeOf } from "./cause.ts";
import { type Culprit, type Fault, HOLE } from "./run.ts";
import { type Failed, type Trials, trialsFor } from "./trials.ts";

const MOST_CONFIRMED = 8;

const failureIn = (outcome: Value[] | Failed): Failed | null => (Array.isArray(outcome) ? null : outcome);
const cycled = (rows: readonly number[], size: number): number[] =>
  Array.from({ length: size }, (_, at) => rows[at % rows.length]);

/**
 * Trying each row alone is quick, but a function may need a batch of its full `size`. So each cause is confirmed on
 * full batches of one of its rows, and where it is not, its rows are halved in full batches.
 */
function failingRows(trials: Trials, rows: readonly number[], size: number): Map<number, Failed> {
  const inFull = (some: readonly number[]): Failed | null => failureIn(trials.run(cycled(some, size)));
  const failing = new Map<number, Failed>();
  function halve(some: readonly number[]): void {
    const failed = inFull(some);
    if (failed !== null && some.length === 1) failing.set(some[0], failed);
    else if (failed !== null)
      for (const half of [some.slice(0, some.length >> 1), some.slice(some.length >> 1)]) halve(half);
  }
  const alone = rows.flatMap((row) => {
    const failed = failureIn(trials.run([row]));
    return failed ? { row, failed } : [];
  });
  for (const [cause, group] of groupBy(alone, ({ failed }) => causeOf(failed.error))) {
    const step = Math.ceil(group.length / MOST_CONFIRMED);
    const isConfirmed = group.every(({ row }, at) => {
      const failed = at % step === 0 ? inFull([row]) : undefined;
      return failed === undefined || (failed !== null && causeOf(failed.error) === cause);
    });
    if (isConfirmed) for (const { row, failed } of group) failing.set(row, failed);
    else halve(group.map(({ row }) => row));
  }
  return new Map([...failing].sort(([a], [b]) => a - b));
}

const isRowNamed = ({ diagnosis }: RowsplitError): boolean =>
  diagnosis.row !== undefined || diagnosis.file !== undefined;

/** The row that the failing op names, if that op was given the batch itself. */
function namedRow(error: RowsplitError, { leaves, trail }: Element): number | undefined {
  const [mark] = error.exhibits.marks ?? [];
  const isElement = mark !== undefined && leaves.includes(failedCallOf(error)?.args[mark.param] as Value);
  return isElement && hasKnownRows(trail) ? mark.index?.[0] : undefined;
}

interface Sifted {
  readonly fault: Fault;
  /** For a check: the result with a good row in the place of each bad one. */
  readonly mended?: { leaves: Value[]; fillers: ReadonlySet<number> };
}

function sift(pass: Pass, error: RowsplitError, trials: Trials): Sifted | null {
  const { batch, length } = trials;
  const before = fillersOf((pass.current as Element).trail);
  const rows = [...new Array(length).keys()].filter((row) => !before.has(row));
  const failing = failingRows(trials, rows, Math.max(length, pass.history.fullSize));
  const good = rows.filter((row) => !failing.has(row));
  // One long row widens every row of a padded batch.
  if (good.length === 0 && batch.batch?.unpadded && !isRowNamed(error) && rows.length > 1) return null;
  const culprits = [...failing].flatMap(([row, { error, isEarly, places }]): Culprit | [] =>
    isEarly ? [] : { error, element: batch, row, leaves: trials.row(row), places },
  );
  if (culprits.length === 0) return null;
  // The error that TensorFlow would give comes first, and keeps its own arguments.
  const alike = culprits.filter((culprit) => causeOf(culprit.error) === causeOf(error));
  const first = alike.find(({ row }) => row === error.diagnosis.row) ?? alike[0];
  const ordered = first ? [{ ...first, error }, ...culprits.filter((other) => other !== first)] : culprits;
  if (good.length > 0) pass.history.goodRow ??= trials.row(good[0]);
  const fault = {
    culprits: ordered,
    bystanders: good.length,
    rows: { stage: trials.stage, structure: trials.rowStructure },
  };
  if (!pass.leavesHoles || good.length === 0) return { fault };
  const fillers = new Set([...before, ...failing.keys()]);
  const leaves = trials.run(Array.from({ length }, (_, row) => (fillers.has(row) ? good[0] : row)));
  return { fault, mended: Array.isArray(leaves) ? { leaves, fillers } : undefined };
}

function sifted(pass: Pass, error: RowsplitError): Sifted | null {
  const { run, isHidden } = pass.scope;
  // No one will read an error that a loop ignores.
  if (isHidden && !run.resumable) return null;
  try {
    const trials = trialsFor(pass);
    // A loop must call the user's own code as often as TensorFlow does. A preview or a check is only a look.
    if (trials === null || (!run.resumable && hasEffects(trials.functions))) return null;
    return new ResourceLog().aside(() => sift(pass, error, trials));
  } catch (thrown) {
    // Not every kind of value can be taken apart.
    if (thrown instanceof RowsplitError) return null;
    throw thrown;
  }
}

/** Throws the error of a `map` that failed on `element`. In a check it goes on with the good rows of a batch, if it has any. */
export function afterFailedMap(pass: Pass, element: Element, error: RowsplitError, places?: FilePlace[]): Element {
  const { fault, mended } = sifted(pass, error) ?? {};
  const thrown = pass.blame(fault ?? { culprits: [{ error, element, places, row: namedRow(error, element) }] });
  if (thrown !== HOLE || mended === undefined) throw thrown;
  const made = pass.emit(mended.leaves, [element.trail]);
  made.trail.rows -= fault?.culprits.length ?? 0;
  made.trail.fillers = mended.fillers;
  return made;
}
