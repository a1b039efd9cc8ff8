import type { Box } from "../shared/grid/layout.ts";
import type { Summary } from "../shared/view/fields.ts";
import type { Language } from "../shared/words/language.ts";
import { dimText } from "../shared/words/spelling.ts";
import { textWidth } from "../shared/words/text.ts";

export interface AxisBox extends Box {
  readonly axis: number;
  readonly label: string;
  /** What the size leaves unsaid. */
  readonly note: "" | "any size" | "ragged" | "uniform";
}

const HEADING = 16;
const BOX_HEIGHT = 26;
const NOTE_HEIGHT = 18;
const GAP = 6;

/** One box for each axis, in lines that wrap at `width`. */
export function layoutAxes(dims: NonNullable<Summary["dims"]>, raggedRank: number, width: number, language: Language) {
  const noteOf = (size: number | null, axis: number): AxisBox["note"] => {
    if (axis > 0 && axis <= raggedRank) return size === null ? "ragged" : "uniform";
    return size === null ? "any size" : "";
  };
  const lineHeight = HEADING + BOX_HEIGHT + (dims.some(noteOf) ? NOTE_HEIGHT : 2);
  let [x, y] = [1, HEADING];
  const boxes = dims.map((size, axis): AxisBox => {
    const label = dimText(size, language);
    const boxWidth = Math.max(58, textWidth(label, 12) + 16);
    if (x > 1 && x + boxWidth >= width) [x, y] = [1, y + lineHeight + GAP];
    const box = { axis, label, note: noteOf(size, axis), x, y, width: boxWidth, height: BOX_HEIGHT };
    x += boxWidth + GAP;
    return box;
  });
  return { boxes, width: Math.max(...boxes.map((box) => box.x + box.width)) + 1, height: y - HEADING + lineHeight };
}
