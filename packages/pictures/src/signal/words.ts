import type { Pointed } from "../shared/parts/reading.ts";
import type { Place } from "../shared/parts/Zoomable.tsx";
import { MARKS } from "../shared/view/region.ts";
import type { Language } from "../shared/words/language.ts";
import { sliceAccess } from "../shared/words/spelling.ts";
import { count, grouped, indexText } from "../shared/words/text.ts";
import { bucketOf } from "./layout.ts";
import type { SignalView } from "./schema.ts";

/** Seven digits are all that a float32 has. */
const valueText = (value: number) => String(Number.isSafeInteger(value) ? value : Number(value.toPrecision(7)));

export function formText({ plot, axes, slice, isMagnitude }: SignalView): string {
  const axis = slice.length + Number(axes === "transposed");
  const form =
    plot.form === "heat"
      ? "a heat map"
      : `${plot.columns === 1 ? "a line" : count(plot.columns, "line")} along axis ${axis}`;
  const subject = [isMagnitude && "magnitudes", slice.length > 0 && indexText(slice)].filter(Boolean).join(" of ");
  return subject ? `${subject} as ${form}` : form;
}

/** Says what is drawn where the plot has fewer buckets than values. */
export function poolingText({ plot: { form, region, rows, columns } }: SignalView): string {
  const each = Math.ceil(region.rows.size / rows) * Math.ceil(region.columns.size / columns);
  if (each === 1) return "";
  return form === "heat"
    ? `Each cell shows the most extreme of up to ${grouped(each)} values`
    : `Each point spans the least and the greatest of up to ${grouped(each)} values`;
}

export function pointedInSignal(
  { plot, slice, axes, isMagnitude }: SignalView,
  place: Place | null,
  language: Language,
): Pointed | null {
  if (place === null) return null;
  const [row, column] = [
    bucketOf(plot.region.rows, plot.rows, place[0]),
    bucketOf(plot.region.columns, plot.columns, place[1]),
  ];
  const at = row.bucket * plot.columns + column.bucket;
  const parts = [row, column].map(({ from, to }) => (to - from === 1 ? from : ([from, to] as const)));
  const own = axes === "vector" ? parts.slice(0, 1) : axes === "transposed" ? parts.toReversed() : parts;
  const values =
    plot.least[at] <= plot.most[at] && [...new Set([plot.least[at], plot.most[at]])].map(valueText).join(" to ");
  const mark = ({ [MARKS.nonfinite]: "NaN or infinite", [MARKS.padding]: "padding" } as Record<number, string>)[
    plot.marks[at]
  ];
  const detail = [values && (isMagnitude ? `magnitude ${values}` : values), mark].filter(Boolean).join(", ");
  return { access: sliceAccess([...slice, ...own], language), detail };
}
