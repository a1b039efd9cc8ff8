import "./thumbnail.css";
import { memo, useMemo } from "react";
import { useBoxOrder } from "../image/BoxOrder.tsx";
import { ImageMarks } from "../image/ImageMarks.tsx";
import type { Box } from "../shared/grid/layout.ts";
import { heatOf } from "../signal/heat-scale.ts";
import { layoutLines } from "../signal/lines-layout.ts";
import { HeatMarks, LineMarks } from "../signal/PlotMarks.tsx";
import type { Plot } from "../signal/schema.ts";
import { NOTE_LINE, type ThumbnailLayout } from "./layout.ts";
import { type Note, notesOn, thumbnailWords } from "./words.ts";

function SmallPlot({ plot, box }: { plot: Plot; box: Box }) {
  const heat = useMemo(() => (plot.form === "heat" ? heatOf(plot) : undefined), [plot]);
  return heat ? <HeatMarks plot={plot} heat={heat} box={box} /> : <LineMarks lanes={layoutLines(plot, box, 0)} />;
}

/** A thumbnail inside any SVG. */
export const ThumbnailMarks = memo(function ThumbnailMarks({ layout }: { layout: ThumbnailLayout }) {
  const { thumbnail, boxes, more, notes } = layout;
  const order = useBoxOrder();
  const lines: Note[] = notes
    ? [...(notes.heading ? [{ text: notes.heading }] : []), ...notesOn(thumbnail, order)]
    : [];
  return (
    <g className="pic-thumbnail">
      {thumbnail.kind === "plot" ? (
        <SmallPlot plot={thumbnail.plot} box={boxes[0]} />
      ) : (
        boxes.map((box, at) => (
          <g key={box.x} data-thumbnail="">
            <ImageMarks image={thumbnail.tiles[at].drawn} box={box} isMask={thumbnail.range.name === "classes"} />
          </g>
        ))
      )}
      {more && (
        <text className="thumbnail-note" x={more.x} y={boxes[0].y + boxes[0].height / 2}>
          {more.text}
        </text>
      )}
      {notes &&
        lines.map(({ text, warns }, at) => (
          <text
            key={text}
            className="thumbnail-note"
            data-warns={warns || undefined}
            x={notes.x}
            y={notes.y + (at + 0.5) * NOTE_LINE}
          >
            {text}
          </text>
        ))}
    </g>
  );
});

export function ThumbnailFigure({ layout, label }: { layout: ThumbnailLayout; label: string }) {
  return (
    <svg
      width={layout.width}
      height={layout.height}
      role="img"
      aria-label={`${label}: ${thumbnailWords(layout.thumbnail)}`}
    >
      <ThumbnailMarks layout={layout} />
    </svg>
  );
}
