import "./image.css";
import { range } from "d3-array";
import { schemeSet3, schemeTableau10 } from "d3-scale-chromatic";
import { memo } from "react";
import { hatch } from "../shared/grid/CellShape.tsx";
import type { Box } from "../shared/grid/layout.ts";
import { hasMark, MarksLayer } from "../shared/parts/MarksLayer.tsx";
import { colourOf, layerUrl, pngUrl } from "../shared/parts/png-url.ts";
import { MARKS } from "../shared/view/region.ts";
import { fitText, textWidth } from "../shared/words/text.ts";
import { useBoxOrder } from "./BoxOrder.tsx";
import { type BoxedImage, placeBoxes } from "./boxes.ts";
import type { DrawnImage, Raster } from "./schema.ts";

const PALETTE = [...schemeTableau10, ...schemeSet3];
/** Class 0 is the background, and has none. 255 is the usual mark of a pixel that has no class. */
export const classColour = (id: number): string => (id === 255 ? "#ffffff" : PALETTE[(id - 1) % PALETTE.length]);
const CLASS_COLOURS = range(256).map((id) => (id === 0 ? undefined : colourOf(classColour(id))));
/** A smaller image has no room for its boxes' labels. */
const LABELLED = 120;
const LABEL_FONT = 10;

const Pixels = memo(function Pixels({ raster, isMask, ...box }: { raster: Raster; isMask: boolean } & Box) {
  const { width, height, rgba, classes } = raster;
  const classAt = (x: number, y: number) => CLASS_COLOURS[classes?.[y * width + x] ?? 0];
  // Smoothing would blur pixels that are large enough to count.
  const className = box.width >= 2 * width ? "pic-pixels" : undefined;
  return (
    <>
      <image className={className} href={pngUrl(width, height, rgba)} {...box} preserveAspectRatio="none" />
      {classes && (
        <image
          className={isMask ? "pic-pixels" : "pic-pixels image-mask"}
          href={layerUrl(width, height, classAt)}
          {...box}
          preserveAspectRatio="none"
        />
      )}
    </>
  );
});

export function BoxMarks({ image, frame }: { image: BoxedImage; frame: Box }) {
  return placeBoxes(image, useBoxOrder(), frame).map(({ box, label, fit }, at) => {
    const text =
      frame.width >= LABELLED && fit !== "outside" ? fitText(label, frame.x + frame.width - box.x - 4, LABEL_FONT) : "";
    const shape =
      fit === "outside" ? <circle cx={box.x + box.width / 2} cy={box.y + box.height / 2} r={2.5} /> : <rect {...box} />;
    return (
      <g key={at} className="image-box" data-fit={fit}>
        <g className="image-halo">{shape}</g>
        {shape}
        {text !== "" && (
          <g className="image-label">
            <rect x={box.x} y={box.y} width={textWidth(text, LABEL_FONT) + 4} height={13} />
            <text x={box.x + 2} y={box.y + 6.5}>
              {text}
            </text>
          </g>
        )}
      </g>
    );
  });
}

interface Props {
  /** Undefined for one that could not be read. */
  image: DrawnImage | undefined;
  box: Box;
  /** Whether its classes are the image itself, and not a mask over it. */
  isMask: boolean;
  /** Leaves out what is laid over it. */
  isBare?: boolean;
  /** False where the values are printed, and mark themselves. */
  isStriped?: boolean;
}

/** One image with its padding, mask, marks and boxes, inside any SVG. */
export function ImageMarks({ image, box, isMask, isBare, isStriped = true }: Props) {
  if (image === undefined) {
    const { x, y, width, height } = box;
    return (
      <path
        className="image-unread"
        d={`M${x} ${y}h${width}v${height}H${x}zl${width} ${height}m0 ${-height}l${-width} ${height}`}
      />
    );
  }
  const { raster } = image;
  const { marks } = raster;
  return (
    <>
      {hasMark(marks, MARKS.padding) && <path className="pic-hatch" d={hatch(box)} />}
      <Pixels raster={isBare && !isMask ? { ...raster, classes: undefined } : raster} isMask={isMask} {...box} />
      {!isBare && isStriped && marks && hasMark(marks, ~MARKS.padding) && (
        <MarksLayer marks={marks} columns={raster.width} box={box} />
      )}
      <rect className="pic-frame" {...box} />
      {!isBare && <BoxMarks image={image} frame={box} />}
    </>
  );
}
