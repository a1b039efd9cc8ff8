import { useMemo } from "react";
import type { Box } from "../grid/layout.ts";
import { MARKS } from "../view/region.ts";
import { type Colour, layerUrl } from "./png-url.ts";

const WHITE: Colour = [255, 255, 255, 255];

/** Each has a pattern as well as a colour, since an image may have any colour of its own. The last wins. */
const PATTERNS: readonly (readonly [mark: number, (x: number, y: number) => Colour | undefined])[] = [
  [MARKS.below, (x, y) => [[0, 90, 255, 255] as const, [0, 90, 255, 255] as const, WHITE][(x + 4 * y) % 5]],
  [MARKS.above, (x, y) => [[230, 30, 20, 255] as const, [230, 30, 20, 255] as const, WHITE][(x + y) % 5]],
  [MARKS.nonfinite, (x, y) => (((x >> 1) + (y >> 1)) % 2 === 0 ? [255, 0, 255, 255] : [0, 0, 0, 255])],
];

/** Stripes over the values beyond a range, and checks over NaN and infinities. `marks` has `columns` in a row. */
export function MarksLayer({ marks, columns, box }: { marks: Uint8Array; columns: number; box: Box }) {
  const [width, height] = [Math.ceil(box.width), Math.ceil(box.height)];
  const url = useMemo(() => {
    const rows = marks.length / columns;
    // Where several marks fall on one pixel of the screen, none may be lost.
    const shown = new Uint8Array(width * height);
    for (let at = 0; at < marks.length; at++) {
      const [column, row] = [at % columns, Math.floor(at / columns)];
      if (marks[at] !== 0)
        shown[Math.floor((row * height) / rows) * width + Math.floor((column * width) / columns)] |= marks[at];
    }
    return layerUrl(width, height, (x, y) => {
      const mark =
        shown[y * width + x] | marks[Math.floor((y * rows) / height) * columns + Math.floor((x * columns) / width)];
      return mark === 0 ? undefined : PATTERNS.findLast(([bit]) => mark & bit)?.[1](x, y);
    });
  }, [marks, columns, width, height]);
  return <image className="pic-pixels" href={url} {...box} preserveAspectRatio="none" />;
}

export function hasMark(marks: Uint8Array | undefined, mark: number): boolean {
  return marks?.some((each) => each & mark) ?? false;
}

/** A legend's sample of one mark. */
export function MarkSwatch({ mark }: { mark: number }) {
  const marks = useMemo(() => Uint8Array.of(mark), [mark]);
  return (
    <svg width={12} height={12} aria-hidden="true">
      <MarksLayer marks={marks} columns={1} box={{ x: 0, y: 0, width: 12, height: 12 }} />
    </svg>
  );
}
