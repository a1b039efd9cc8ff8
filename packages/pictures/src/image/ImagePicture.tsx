import { useState } from "react";
import { Facts, Header } from "../shared/parts/Header.tsx";
import { Jump } from "../shared/parts/Jump.tsx";
import { Prose } from "../shared/parts/Prose.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { type Pointed, useReadout } from "../shared/parts/reading.ts";
import { Switch } from "../shared/parts/Switch.tsx";
import { useLanguage } from "../shared/parts/use-language.ts";
import { type Place, ZoomButtons, type ZoomControl } from "../shared/parts/Zoomable.tsx";
import type { Index } from "../shared/view/paths.ts";
import type { Language } from "../shared/words/language.ts";
import { indexAccess, sliceAccess } from "../shared/words/spelling.ts";
import { Statistics } from "../statistics/Statistics.tsx";
import { WithBoxOrder } from "./BoxOrder.tsx";
import { Gallery } from "./Gallery.tsx";
import { Legend } from "./Legend.tsx";
import { OpenedImage } from "./OpenedImage.tsx";
import type { ImageRequest, ImageView } from "./schema.ts";
import { drawnOf, imagesText, marksText, rangeText, sizeText } from "./words.ts";

/** The page has the values of the pinned pixel, and at the deepest zoom those of every pixel shown. */
function pointedInImage({ open, axes, total }: ImageView, hovered: Place | null, language: Language): Pointed | null {
  if (!open?.drawn) return null;
  const { index, pinned, pixels, drawn } = open;
  const place = hovered ?? (pinned && [pinned.row, pinned.column]);
  if (!place) return total > 1 ? { access: indexAccess(index, language), detail: sizeText(drawn) } : null;
  const [row, column] = place;
  const { rows, columns } = drawn.region;
  const isPinned = row === pinned?.row && column === pinned.column;
  const texts = (isPinned ? pinned.values : pixels[(row - rows.start) * columns.size + column - columns.start])?.map(
    ({ text }) => text,
  );
  const detail = texts ? `= ${axes === "hw" ? texts[0] : `[${texts.join(", ")}]`}` : "a click zooms in";
  if (axes === "") return { label: `pixel [${row}, ${column}]`, detail };
  return {
    access: sliceAccess([...index, ...(axes === "chw" ? ([":"] as const) : []), row, column], language),
    detail,
  };
}

export function ImagePicture({ view, name, expression, width, onRequest }: SizedProps<ImageView, ImageRequest>) {
  const { summary, tiles, open, range, ranges, total, statistics } = view;
  const [hovered, setHovered] = useState<Place | null>(null);
  const [isBare, setBare] = useState(false);
  // Only a range that the reader chose is asked for again: an assumed one must follow the values as they change.
  const [chosenRange, setChosenRange] = useState<ImageRequest["range"]>();
  const readout = useReadout(expression, pointedInImage(view, hovered, useLanguage()));
  const focus = open && [...open.index, ...(open.pinned ? [open.pinned.row, open.pinned.column] : [])];
  const ask = (change: ImageRequest) => onRequest({ focus, zoom: open?.zoom.level, range: chosenRange, ...change });
  const openAt = (index: Index | undefined) => ask({ focus: index, zoom: 0 });
  const control: ZoomControl | undefined = open?.drawn && {
    zoom: open.zoom,
    centre: open.pinned ? [open.pinned.row, open.pinned.column] : [open.drawn.height >> 1, open.drawn.width >> 1],
    go(place, zoom) {
      setHovered(null);
      ask({ focus: [...open.index, ...place], zoom });
    },
  };
  const images = drawnOf(open ? [open] : tiles);
  const isMask = range.name === "classes";
  const hasOverlays =
    marksText(images) !== "" || images.some(({ boxes, raster }) => boxes?.total || (raster.classes && !isMask));
  return (
    <>
      <Header
        name={name}
        type={summary.type}
        facts={<Facts of={summary} />}
        remark={imagesText(view)}
        readout={readout}
      />
      <WithBoxOrder tiles={open ? [...tiles, open] : tiles}>
        {tiles.length > 0 && <Gallery view={view} width={width} isBare={isBare} onOpen={openAt} />}
        {open?.drawn && control && (
          <OpenedImage
            {...control}
            open={open}
            image={open.drawn}
            width={width}
            isMask={isMask}
            isBare={isBare}
            copier={readout.copier}
            onHover={setHovered}
          />
        )}
        {open?.pinned && (
          <p className="pic-hint" role="status">
            Row {open.pinned.row}, column {open.pinned.column}:{" "}
            <code>{open.pinned.values.map(({ text }) => text).join(", ")}</code>
          </p>
        )}
        {open?.problem && (
          <p className="pic-warning">
            <Prose text={open.problem} />
          </p>
        )}
        <div className="pic-rules image-controls">
          {control && <ZoomButtons {...control} />}
          {tiles.length > 0 && tiles.length < total && (
            <Jump
              unit={tiles[0].index.length > 1 ? "row" : view.unit}
              size={summary.dims?.[0] ?? 0}
              rank={tiles[0].index.length}
              onJump={(index) => openAt(tiles[0].index.map((_, axis) => index[axis] ?? 0))}
            />
          )}
          <Legend view={view} images={images} />
          {hasOverlays && (
            <button type="button" className="pic-link" onClick={() => setBare(!isBare)}>
              {isBare ? "Show overlays" : "Hide overlays"}
            </button>
          )}
        </div>
      </WithBoxOrder>
      {ranges.length > 0 && (
        <div className="pic-rules">
          {chosenRange ? "Drawn as" : "Assumed range"}
          <Switch
            label="The values from black to white"
            options={ranges}
            chosen={range.name}
            nameOf={(option) =>
              option === "stretched" && option === range.name ? `stretched: ${rangeText(range)}` : option
            }
            onChoose={(chosen) => {
              setChosenRange(chosen);
              ask({ range: chosen });
            }}
          />
        </div>
      )}
      {statistics && <Statistics of={statistics} />}
    </>
  );
}
