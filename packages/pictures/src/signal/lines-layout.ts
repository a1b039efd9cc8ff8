import { max, min, range } from "d3-array";
import { scaleLinear } from "d3-scale";
import { area } from "d3-shape";
import type { Box } from "../shared/grid/layout.ts";
import { indexScale, type Tick } from "../shared/parts/Axis.tsx";
import { MARKS, partStart } from "../shared/view/region.ts";
import { shortNumber } from "../shared/words/text.ts";
import type { Plot } from "./schema.ts";

/** Points this far apart get a dot each. */
const DOTTED = 8;

/** The least and the greatest finite value of one line, or of all. */
export function extentOfPlot({ least, most, columns }: Plot, line?: number): [number, number] | undefined {
  const own = (value: number, at: number) =>
    Number.isFinite(value) && (line ?? at % columns) === at % columns ? value : undefined;
  const [low, high] = [min(least, own), max(most, own)];
  return low === undefined || high === undefined ? undefined : [low, high];
}

/** Each line in a lane of its own, with its own scale, since channels often differ in unit. */
export function layoutLines(plot: Plot, box: Box, gap: number) {
  const { rows, columns, least, most, marks, region } = plot;
  const x = indexScale(region.rows, box.x, box.width);
  const edge = (bucket: number) => x(partStart(region.rows, rows, bucket));
  const middle = (bucket: number) => (edge(bucket) + edge(bucket + 1)) / 2;
  const height = (box.height + gap) / columns - gap;
  return range(columns).map((line) => {
    const top = box.y + line * (height + gap);
    const at = (bucket: number) => bucket * columns + line;
    const [low, high] = extentOfPlot(plot, line) ?? [0, 0];
    // Halved, since the distance between two finite numbers may not be finite.
    const scale = scaleLinear([low / 2, high / 2], [top + height - 2, top + 2]);
    const y = (value: number) => scale(value / 2);
    const isDrawn = (bucket: number) => least[at(bucket)] <= most[at(bucket)] && marks[at(bucket)] !== MARKS.padding;
    const band = area<number>(
      middle,
      (bucket) => y(least[at(bucket)]),
      (bucket) => y(most[at(bucket)]),
    )
      .defined(isDrawn)
      .digits(1);
    const round = scaleLinear([low, high], [0, 1]).ticks(height / 32);
    const values = round.length > 1 ? round : [...new Set([low, high])];
    const runsOf = (mark: number): Box[] =>
      range(rows).flatMap((start) => {
        if (marks[at(start)] !== mark || (start > 0 && marks[at(start - 1)] === mark)) return [];
        const end = range(start, rows).find((bucket) => marks[at(bucket)] !== mark) ?? rows;
        return { x: edge(start), y: top, width: Math.max(1.5, edge(end) - edge(start)), height };
      });
    return {
      box: { ...box, y: top, height },
      path: band(range(rows)) ?? "",
      dots:
        box.width / rows < DOTTED
          ? []
          : range(rows)
              .filter(isDrawn)
              .map((bucket) => ({ cx: middle(bucket), cy: y(most[at(bucket)]) })),
      zero: low < 0 && high > 0 ? y(0) : undefined,
      ticks: values.map(
        (value): Tick => ({ place: Math.round(y(value)), text: round.length > 1 ? String(value) : shortNumber(value) }),
      ),
      nonfinite: runsOf(MARKS.nonfinite),
      padding: runsOf(MARKS.padding),
    };
  });
}
