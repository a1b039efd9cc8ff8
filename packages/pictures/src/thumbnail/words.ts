import { BOX_ORDERS, type BoxOrder, boxesNote } from "../image/boxes.ts";
import type { Tile } from "../image/schema.ts";
import { CHANNELS, drawnOf, marksText, rangeText, tileWords } from "../image/words.ts";
import { hasMark } from "../shared/parts/MarksLayer.tsx";
import { MARKS } from "../shared/view/region.ts";
import { count, shortNumber } from "../shared/words/text.ts";
import { extentOfPlot } from "../signal/lines-layout.ts";
import type { Thumbnail } from "./schema.ts";

export interface Note {
  readonly text: string;
  readonly warns?: boolean;
}

export function tilesIn(holders: readonly { readonly thumbnail?: Thumbnail }[]): Tile[] {
  return holders.flatMap(({ thumbnail }) => (thumbnail?.kind === "images" ? thumbnail.tiles : []));
}

/** What stands beside a thumbnail: what its shades mean, and what is amiss. */
export function notesOn(thumbnail: Thumbnail, order: BoxOrder): Note[] {
  if (thumbnail.kind === "plot") {
    const extent = extentOfPlot(thumbnail.plot)?.map((end) => shortNumber(Number(end.toPrecision(3))));
    const range = extent ? [{ text: extent.join(" to ") }] : [];
    return hasMark(thumbnail.plot.marks, MARKS.nonfinite) ? [...range, { text: "NaN/∞", warns: true }] : range;
  }
  const images = drawnOf(thumbnail.tiles);
  const encoded = thumbnail.total === 1 && images[0]?.encoding ? images[0] : undefined;
  const notes: Note[] = [
    { text: encoded ? `${encoded.encoding}, ${CHANNELS[encoded.channels]}` : "" },
    { text: encoded ? `${encoded.height} × ${encoded.width}` : "" },
    {
      text:
        images.length === 0 || (encoded && thumbnail.range.name === "0 to 255")
          ? ""
          : `as ${rangeText(thumbnail.range)}`,
    },
    boxesNote(images, order) ?? { text: "" },
    { text: marksText(images, " out of range"), warns: true },
    { text: images.length < thumbnail.tiles.length ? "cannot be drawn" : "", warns: true },
  ];
  return notes.filter(({ text }) => text !== "");
}

export function thumbnailWords(thumbnail: Thumbnail): string {
  if (thumbnail.kind === "plot") {
    const notes = notesOn(thumbnail, BOX_ORDERS[0]).map(({ text }) => text);
    return [thumbnail.plot.form === "heat" ? "a heat map" : "a signal", ...notes].join(", ");
  }
  const { total, tiles, range } = thumbnail;
  return `${total === 1 ? "an image," : `${count(total, "image")}, the first`} ${tileWords(tiles[0])}, drawn as ${rangeText(range)}`;
}
