import { scaleLinear } from "d3-scale";
import type { Exhibit } from "./schema.ts";

type Partition = Extract<Exhibit, { kind: "partition" }>;

const LEFT = 52;
const NARROWEST_STEP = 20;
const WIDEST_STEP = 40;
const STRIP_HEIGHT = 20;
const LINE_HEIGHT = 15;
const MOST_ROWS = 8;

/** The row splits that the entries stand for, however wrong; null for an encoding that names no boundaries. */
function splitsOf({ encoding, nvals }: Partition, entries: readonly number[]): readonly number[] | null {
  if (encoding === "rowSplits") return entries;
  if (encoding === "rowLimits") return [0, ...entries];
  if (encoding === "rowStarts") return [...entries, nvals ?? 0];
  if (encoding !== "rowLengths") return null;
  return entries.reduce((splits, length) => splits.concat(splits[splits.length - 1] + length), [0]);
}

/** Each row that a bad partition asks for, as an arrow along the values. Null when they are too many to draw. */
export function layoutReach(partition: Partition, width: number) {
  const { nvals } = partition;
  const [{ cells, size }] = partition.entries.rows;
  const splits = splitsOf(
    partition,
    cells.map(({ number }) => number ?? 0),
  );
  if (nvals === null || splits === null || cells.length < size || splits.length < 2 || splits.length > MOST_ROWS + 1)
    return null;
  const [least, most] = [Math.min(0, ...splits), Math.max(1, nvals, ...splits)];
  const step = Math.min(WIDEST_STEP, Math.floor((width - LEFT - 6) / (most - least)));
  if (step < NARROWEST_STEP) return null;
  const xOf = scaleLinear()
    .domain([least, least + 1])
    .rangeRound([LEFT, LEFT + step]);
  const rows = splits.slice(1).map((limit, row) => {
    const start = splits[row];
    const y = STRIP_HEIGHT + 12 + row * LINE_HEIGHT;
    const head = 5 * Math.sign(start - limit);
    const path = `M${xOf(start)} ${y - 4}v8m0 -4H${xOf(limit)}m${head} -4l${-head} 4l${head} 4`;
    return { row, start, limit, y, path, fault: limit < start || start < 0 || limit > nvals };
  });
  const values = Array.from({ length: nvals }, (_, at) => ({
    at,
    box: { x: xOf(at) + 1, y: 1, width: step - 2, height: STRIP_HEIGHT },
    uncovered: !rows.some(({ start, limit }) => start <= at && at < limit),
  }));
  return {
    rows,
    values,
    stripY: 1 + STRIP_HEIGHT / 2,
    width: xOf(most) + 6,
    height: STRIP_HEIGHT + 6 + rows.length * LINE_HEIGHT,
  };
}

export type ReachLayout = NonNullable<ReturnType<typeof layoutReach>>;
