import type { Box, CellBox } from "../shared/grid/layout.ts";
import { type Index, samePath } from "../shared/view/paths.ts";
import { count, fitText, textWidth } from "../shared/words/text.ts";
import { type FlowLayout, HEADING, type PlacedPanel } from "./flow-layout.ts";
import { originName } from "./origin-words.ts";
import type { Origins, StepView } from "./schema.ts";

const MOST_LANES = 3;
const LANE = 24;
const BEND = 10;
const TIP_HEIGHT = 24;
/** How far from its cell a tooltip may stand. */
const NEAR = 300;

/** The room under the panels that connectors run through. It is always there, so that pointing moves nothing. */
export function lanesHeight({ inputs, inOneLine }: FlowLayout, origin: StepView["origin"]): number {
  const lanes = Math.min(inputs.length, origin === "moved" ? 1 : MOST_LANES);
  return inOneLine && lanes > 0 ? lanes * LANE + 10 : 0;
}

/** The position among its panel's stored values of the value that a cell shows. */
export function storedItem({ cell, item }: CellBox): number | undefined {
  return cell.state === "missing" ? undefined : (cell.entry ?? item);
}

/** The cells of an input that made the result's part at `index`: stored values, and the copies of them that it used. */
export function litCells({ panel, layout }: PlacedPanel, origins: Origins, index: Index): CellBox[] {
  const items = new Set(origins.lit.flatMap((lit) => (lit.panel === panel.id ? lit.item : [])));
  const isUsed = (box: CellBox) => !box.cell.copy || samePath(box.index.slice(0, index.length), index);
  return layout?.cells.filter((box) => items.has(storedItem(box) ?? -1) && isUsed(box)) ?? [];
}

export function boxInFlow({ x, y }: PlacedPanel, box: Box): Box {
  return { x: x + box.x, y: y + HEADING + box.y, width: box.width, height: box.height };
}

/** Only a lone source can be given the total, which is not counted by input. */
function litText(lit: number, { total, partial }: Origins, sources: number): string {
  if (sources > 1 || total <= lit) return count(lit, "value");
  return `${lit} of ${partial ? "over " : ""}${count(total, "value")}`;
}

/** A tooltip of this width goes beside the last result, where it hides nothing, or else above its cell. */
export function placeTip(flow: FlowLayout, target: Box, tipWidth: number, width: number) {
  const beside = Math.max(...[...flow.inputs, ...flow.results].map((placed) => placed.x + placed.width)) + 12;
  if (flow.results.length === 1 && beside + tipWidth <= width && beside - target.x < NEAR) {
    return { left: beside, top: target.y + (target.height - TIP_HEIGHT) / 2 };
  }
  const left = Math.max(0, Math.min(target.x + (target.width - tipWidth) / 2, width - tipWidth));
  return { left, top: target.y - TIP_HEIGHT - 5 };
}

/** Where a line leaves a cell: under it or, so as not to cross the cells below, in the gap at its side. */
function exitOf(placed: PlacedPanel, box: Box, side: -1 | 1, nudge: number) {
  const { x, y, width, height } = boxInFlow(placed, box);
  const isCovered = placed.layout?.cells.some((other) => other.y > box.y && Math.abs(other.x - box.x) < width);
  if (!isCovered) return { x: x + width / 2 + nudge, y: y + height };
  return { x: x + width / 2 + side * (width / 2 + 1), y: y + height / 2 };
}

/** One line from each input that has lit cells to the result's cell, the nearest input in the top lane. */
export function layoutConnectors(flow: FlowLayout, origins: Origins, result: PlacedPanel, target: CellBox) {
  if (!flow.inOneLine) return [];
  const sources = flow.inputs.flatMap((input, at) => {
    const lit = litCells(input, origins, target.index);
    const stored = lit.filter(({ cell }) => !cell.copy);
    return lit.length === 0 ? [] : { input, at, cells: stored.length > 0 ? stored : lit };
  });
  const drawn = sources.toReversed().slice(0, MOST_LANES);
  return drawn.map(({ input, at, cells }, lane) => {
    const last = cells[cells.length - 1];
    const start = exitOf(input, last, 1, 0);
    const end = exitOf(result, target, lane === 0 ? -1 : 1, (lane - (drawn.length - 1) / 2) * 8);
    const y = flow.height + (lane + 1) * LANE - 4;
    const path = `M${start.x} ${start.y}V${y - BEND}q0 ${BEND} ${BEND} ${BEND}H${end.x - BEND}q${BEND} 0 ${BEND} ${-BEND}V${end.y}`;
    const named = origins.named.find(({ panel, item }) => panel === input.panel.id && item === storedItem(last));
    const whole = cells.length === 1 && named ? originName(named) : litText(cells.length, origins, sources.length);
    const label = fitText(whole, end.x - start.x - 4 * BEND - 8, 12);
    return {
      input: at,
      path,
      start,
      end,
      label,
      labelBox: { x: start.x + 2 * BEND, y, width: textWidth(label, 12) + 10 },
    };
  });
}
