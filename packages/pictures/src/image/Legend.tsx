import { MarkSwatch } from "../shared/parts/MarksLayer.tsx";
import { MARKS } from "../shared/view/region.ts";
import { count, grouped, shortNumber } from "../shared/words/text.ts";
import { nonfiniteText } from "../statistics/words.ts";
import { useBoxOrder } from "./BoxOrder.tsx";
import { boxesNote } from "./boxes.ts";
import { classColour } from "./ImageMarks.tsx";
import type { DrawnImage, ImageView } from "./schema.ts";

const CLASSES_NAMED = 12;

function classesIn(images: readonly DrawnImage[]): number[] {
  const seen = new Uint8Array(256);
  for (const { raster } of images) for (const id of raster.classes ?? []) seen[id] = 1;
  return [...seen.keys()].filter((id) => id > 0 && seen[id]);
}

/** What is laid over the images. The counts of marked values are of the whole tensor. */
export function Legend({
  view: { outside, range, statistics },
  images,
}: {
  view: ImageView;
  images: readonly DrawnImage[];
}) {
  const classes = classesIn(images);
  const marks = [
    [MARKS.below, outside.below > 0 && `▼ ${count(outside.below, "value")} below ${shortNumber(range.low)}`],
    [MARKS.above, outside.above > 0 && `▲ ${count(outside.above, "value")} above ${shortNumber(range.high)}`],
    [MARKS.nonfinite, statistics && nonfiniteText(statistics)],
  ] as const;
  const boxes = boxesNote(images, useBoxOrder())?.text;
  return (
    <>
      {marks.map(
        ([mark, text]) =>
          text && (
            <span key={mark} className="pic-legend pic-warning">
              <MarkSwatch mark={mark} /> {text}
            </span>
          ),
      )}
      {classes.length > 0 && (
        <span className="pic-legend">
          Classes shown:
          {classes.slice(0, CLASSES_NAMED).map((id) => (
            <span key={id} className="image-class">
              <i style={{ background: classColour(id) }} /> {id}
            </span>
          ))}
          {classes.length > CLASSES_NAMED && `and ${grouped(classes.length - CLASSES_NAMED)} more`}
        </span>
      )}
      {boxes && <span className="pic-legend">Shown: {boxes}</span>}
    </>
  );
}
