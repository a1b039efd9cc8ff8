import type { Scale } from "../shared/grid/columns.ts";
import { type Box, type GridLayout, layoutGrid } from "../shared/grid/layout.ts";
import type { Language } from "../shared/words/language.ts";
import { textWidth, widestText } from "../shared/words/text.ts";
import { layoutThumbnail, type ThumbnailLayout } from "../thumbnail/layout.ts";
import { glanceLines, specText } from "./glance-text.ts";
import type { Panel, StepView } from "./schema.ts";

export const FLOW_SCALE: Scale = { cellHeight: 30, narrowest: 26, roomy: 52, lineGap: 5, fontSize: 13, indexed: true };
/** A panel's name and spec. */
export const HEADING = 44;
const JOINT = 48;
const LINE_GAP = 20;
const TEXT_LINE = 18;
/** Panels share one line only if each then gets at least this much. */
const NARROWEST = 190;
const WIDEST_TEXT = 360;

export interface PlacedPanel extends Box {
  readonly panel: Panel;
  /** The width that its grid was laid out for. */
  readonly room: number;
  readonly layout?: GridLayout;
  readonly thumbnail?: ThumbnailLayout;
  /** The operator, equals sign or arrow in front of it. */
  readonly joint: string;
}

export interface FlowLayout {
  readonly inputs: readonly PlacedPanel[];
  readonly results: readonly PlacedPanel[];
  readonly height: number;
  /** Whether all panels stand side by side, which connectors need. */
  readonly inOneLine: boolean;
}

export function factsText(panel: Panel, language: Language): string {
  return specText(panel, language) + (panel.stretched ? ", broadcast" : "");
}

type Measured = Omit<PlacedPanel, "x" | "y" | "joint">;

function measure(panel: Panel, among: readonly Panel[], room: number, language: Language): Measured {
  const heading = Math.min(room, Math.max(textWidth(panel.name, 13), textWidth(factsText(panel, language), 12)) + 2);
  if (panel.thumbnail) {
    const thumbnail = layoutThumbnail(panel.thumbnail, { room, among });
    return { panel, room, thumbnail, width: Math.max(heading, thumbnail.width), height: HEADING + thumbnail.height };
  }
  const layout = panel.grid && layoutGrid(panel.grid, room, FLOW_SCALE);
  if (layout) return { panel, room, layout, width: Math.max(heading, layout.width), height: HEADING + layout.height };
  const lines = glanceLines(panel, language);
  const width = Math.max(heading, Math.min(room, WIDEST_TEXT, widestText(lines, 12) + 2));
  const wrapped = lines.reduce((sum, line) => sum + Math.ceil(textWidth(line, 12) / Math.max(1, width - 8) - 0.1), 0);
  return { panel, room, width, height: HEADING + Math.max(wrapped, lines.length) * TEXT_LINE };
}

/** Panels that need less than an equal share leave the rest to the others. */
function measureAll(panels: readonly Panel[], width: number, language: Language) {
  const natural = panels.map((panel) => measure(panel, panels, width, language));
  let left = width - JOINT * (panels.length - 1);
  const widths = natural.map((each) => each.width).sort((a, b) => a - b);
  for (const [order, wanted] of widths.entries()) {
    const share = Math.floor(left / (widths.length - order));
    if (wanted > share) {
      const room = share < NARROWEST ? width - JOINT : share;
      return natural.map((each) => (each.width > room ? measure(each.panel, panels, room, language) : each));
    }
    left -= wanted;
  }
  return natural;
}

/** The inputs and then the results, from left to right, in lines that wrap at `width`. */
export function layoutFlow(
  { inputs, results, symbol, origin }: StepView,
  width: number,
  language: Language,
): FlowLayout {
  const operator = origin === "combined" && inputs.length > 1 ? symbol : undefined;
  const placed: PlacedPanel[] = [];
  let [right, top, bottom] = [0, 0, 0];
  for (const [at, each] of measureAll([...inputs, ...results], width, language).entries()) {
    const between = at < inputs.length ? (operator ?? "") : "";
    const joint = at === 0 ? "" : at === inputs.length ? (operator ? "=" : "→") : between;
    let x = at === 0 ? 0 : right + JOINT;
    if (at > 0 && x + each.width > width) [x, top] = [joint ? JOINT : 0, bottom + LINE_GAP];
    placed.push({ ...each, x, y: top, joint });
    [right, bottom] = [x + each.width, Math.max(bottom, top + each.height)];
  }
  return {
    inputs: placed.slice(0, inputs.length),
    results: placed.slice(inputs.length),
    height: bottom,
    inOneLine: top === 0,
  };
}

export function jointPlace({ x, y, height }: PlacedPanel) {
  return { x: x - JOINT / 2, y: y + HEADING + Math.min((height - HEADING) / 2, 52) };
}
