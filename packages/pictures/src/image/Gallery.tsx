import { Fragment, useId } from "react";
import { type Index, samePath } from "../shared/view/paths.ts";
import { capitalized, grouped } from "../shared/words/text.ts";
import { ImageMarks } from "./ImageMarks.tsx";
import { longestSide, tileSize } from "./layout.ts";
import type { ImageView } from "./schema.ts";
import { marksText, placeText, sizeText, tileWords } from "./words.ts";

interface Props {
  view: ImageView;
  width: number;
  isBare: boolean;
  onOpen(index: Index | undefined): void;
}

const GAP = 8;
const [SMALLEST, LARGEST] = [56, 128];
/** Room for a box's outline at the edge. */
const MARGIN = 3;

/** The images of a batch, or a line of frames for each video. Each is a radio button that opens it. */
export function Gallery({ view: { tiles, total, open, range, unit }, width, isBare, onOpen }: Props) {
  const group = useId();
  const across = Math.min(tiles.length, width < 440 ? 4 : 6) + Number(tiles.length < total);
  const side = Math.max(SMALLEST, Math.min(LARGEST, Math.floor((width + GAP) / across) - GAP - 2 * MARGIN));
  const longest = longestSide(tiles);
  const differ = new Set(tiles.map(({ drawn }) => drawn && sizeText(drawn))).size > 1;
  const after = total - tiles.reduce((sum, { skipped }) => sum + skipped + 1, 0);
  return (
    <div className="image-gallery" role="radiogroup" aria-label={`${capitalized(unit)}s. Choosing one opens it.`}>
      {tiles.map((tile, at) => {
        const { index, drawn, skipped, middle, caption } = tile;
        const size = tileSize(tile, side, longest);
        const isOpen = samePath(index, open?.index ?? null);
        const startsLine = at > 0 && !samePath(index.slice(0, -1), tiles[at - 1].index.slice(0, -1));
        const words = `${capitalized(unit)} ${placeText(tile)}: ${tileWords(tile)}`;
        return (
          <Fragment key={String(index)}>
            {startsLine && skipped > 0 && <span className="image-break" />}
            {skipped > 0 && (
              <button type="button" className="pic-link image-gap" onClick={() => onOpen(middle)}>
                +{grouped(skipped)}
              </button>
            )}
            {startsLine && <span className="image-break" />}
            <label title={words} style={{ width: side + 2 * MARGIN }}>
              <svg width={size.width + 2 * MARGIN} height={size.height + 2 * MARGIN} aria-hidden="true">
                <ImageMarks
                  image={drawn}
                  box={{ x: MARGIN, y: MARGIN, ...size }}
                  isMask={range.name === "classes"}
                  isBare={isBare}
                />
              </svg>
              <span>
                {placeText(tile)} {caption && <b>{caption}</b>}{" "}
                <span className="pic-warning">{drawn && marksText([drawn])}</span>
              </span>
              {differ && drawn && <span>{[drawn.height, drawn.width, drawn.channels].join("×")}</span>}
              <input
                type="radio"
                name={group}
                aria-label={words}
                checked={isOpen}
                onChange={() => onOpen(index)}
                onClick={() => isOpen && onOpen(undefined)}
              />
            </label>
          </Fragment>
        );
      })}
      {after > 0 && <span className="image-gap">+{grouped(after)}</span>}
    </div>
  );
}
