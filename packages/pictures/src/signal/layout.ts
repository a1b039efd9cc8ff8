import { indexScale, indexTicks, TICK_FONT } from "../shared/parts/Axis.tsx";
import type { Place } from "../shared/parts/Zoomable.tsx";
import { clamped, partStart, type Span, within } from "../shared/view/region.ts";
import { widestText } from "../shared/words/text.ts";
import { layoutLines } from "./lines-layout.ts";
import type { Plot } from "./schema.ts";

const [TOP, AXIS_HEIGHT, RIGHT] = [6, 20, 20];
const [LANE_GAP, LOWEST_LANE, LINES_HEIGHT] = [12, 40, 130];
const HEAT_HEIGHT = 240;
const LARGEST_CELL = 24;
const WIDEST = 760;

/** The bucket that holds `at`, and the indices that it runs between. */
export function bucketOf(span: Span, buckets: number, at: number): { bucket: number; from: number; to: number } {
  const bucket = clamped(Math.ceil(((at - span.start + 1) * buckets) / span.size) - 1, buckets - 1);
  return { bucket, from: partStart(span, buckets, bucket), to: partStart(span, buckets, bucket + 1) };
}

/** A plot with its axes. Time runs across a line, while axis 0 runs down a heat map as in every other picture. */
export function layoutSignal(plot: Plot, room: number) {
  const { rows, columns } = plot.region;
  const isHeat = plot.form === "heat";
  const height = isHeat
    ? Math.min(HEAT_HEIGHT, rows.size * LARGEST_CELL)
    : Math.max(LINES_HEIGHT, plot.columns * (LOWEST_LANE + LANE_GAP));
  const [down, across] = isHeat ? [rows, columns] : [columns, rows];
  const y = indexScale(down, TOP, height);
  const lanesAt = (x: number, width: number) =>
    isHeat ? [] : layoutLines(plot, { x, y: TOP, width, height }, LANE_GAP);
  const sideTicks = isHeat ? [indexTicks(y, 36)] : lanesAt(0, 1).map(({ ticks }) => ticks);
  const left =
    8 +
    widestText(
      sideTicks.flat().map(({ text }) => text),
      TICK_FONT,
    );
  const width = Math.min(room - left - RIGHT, isHeat ? Math.min(WIDEST, columns.size * LARGEST_CELL) : WIDEST);
  const x = indexScale(across, left, width);
  const turned = (first: number, second: number): Place => (isHeat ? [first, second] : [second, first]);
  return {
    box: { x: left, y: TOP, width, height },
    lanes: lanesAt(left, width),
    sideTicks,
    bottomTicks: indexTicks(x, 60),
    width: left + width + RIGHT,
    height: TOP + height + AXIS_HEIGHT,
    turned,
    placeAt: (fromLeft: number, fromTop: number) =>
      turned(within(down, y.invert(fromTop)), within(across, x.invert(fromLeft))),
    boxAt(place: Place) {
      const [row, column] = turned(...place);
      return { x: x(column), y: y(row), width: x(column + 1) - x(column), height: y(row + 1) - y(row) };
    },
  };
}
