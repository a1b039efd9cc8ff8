// A step's motion, from the origins of its cells. No op has any of its own.
import { groups } from "d3-array";
import type { Beat, Move } from "../motion/script.ts";
import type { CellBox } from "../shared/grid/layout.ts";
import { type Index, samePath } from "../shared/view/paths.ts";
import { capitalized, indexText, rowText } from "../shared/words/text.ts";
import { storedItem } from "./connectors.ts";
import type { FlowLayout, PlacedPanel } from "./flow-layout.ts";
import type { StepView } from "./schema.ts";

/** With more cells than this, a whole row moves at once. */
const ONE_BY_ONE = 6;
const names = new Intl.ListFormat("en-GB");

function selectorOf({ panel }: PlacedPanel, index: Index): string {
  return `[data-panel=${JSON.stringify(panel.id)}] .pic-cell[data-index="${index}"]`;
}

function cellsHolding({ layout }: PlacedPanel, item: number | undefined): CellBox[] {
  return layout?.cells.filter((box) => storedItem(box) === item) ?? [];
}

/** Before the op itself, each stretched input's values spread to their copies. */
function stretchBeats({ inputs }: FlowLayout): Beat[] {
  return inputs.flatMap((input) => {
    const moves = (input.layout?.cells ?? []).flatMap((copy): Move[] => {
      if (!copy.cell.copy) return [];
      const stored = cellsHolding(input, storedItem(copy)).filter(({ cell }) => !cell.copy);
      return [{ to: [selectorOf(input, copy.index)], from: stored.map(({ index }) => selectorOf(input, index)) }];
    });
    return moves.length > 0 ? { caption: `\`${input.panel.name}\` is repeated to fit the result's shape.`, moves } : [];
  });
}

export function scriptOf(view: StepView, flow: FlowLayout): Beat[] {
  const cells = view.moves.flatMap(({ panel, index, from, hasHidden }) => {
    const result = flow.results.find((each) => each.panel.id === panel);
    if (!result?.layout?.cells.some((box) => samePath(box.index, index))) return [];
    const origins = from.map((origin) => {
      const input = flow.inputs.find((each) => each.panel.id === origin.panel);
      const holders = input ? cellsHolding(input, origin.item) : [];
      const box = (input?.panel.stretched && holders.find((each) => samePath(each.index, index))) || holders[0];
      return input && box && { name: `\`${input.panel.name}\``, selector: selectorOf(input, box.index) };
    });
    const drawn = origins.filter((origin) => origin !== undefined);
    const move = { to: [selectorOf(result, index)], from: drawn.map(({ selector }) => selector) };
    return { result, index, move, drawn, isCut: hasHidden || drawn.length < origins.length };
  });
  const isAdded = ({ drawn, isCut }: (typeof cells)[number]) => drawn.length === 0 && !isCut;
  const [made, added] = [cells.filter((cell) => !isAdded(cell)), cells.filter(isAdded)];
  const placeOf = ({ index }: (typeof cells)[number]) =>
    index.length > 1 && made.length > ONE_BY_ONE ? index.slice(0, -1) : index;
  const beats = groups(made, (cell) => `${cell.result.panel.id} ${placeOf(cell)}`).map(([, own]): Beat => {
    const [{ result, index }, place] = [own[0], placeOf(own[0])];
    const subject =
      place.length < index.length
        ? `${rowText(place)} of the ${result.panel.name}`
        : `\`${result.panel.name}${place.length > 0 ? indexText(place) : ""}\``;
    const sources = [...new Set(own.flatMap(({ drawn }) => drawn.map(({ name }) => name)))];
    const hidden = own.some(({ isCut }) => isCut) ? ["values that are not shown"] : [];
    const caption = `${capitalized(subject)} is ${view.origin === "moved" ? "taken" : "computed"} from ${names.format([...sources, ...hidden])}.`;
    return { caption, moves: own.map(({ move }) => move) };
  });
  const caption = "The rest is filled in: no value of an input goes there.";
  const filling = added.length > 0 ? [{ caption, moves: added.map(({ move }) => move) }] : [];
  return beats.length > 0 ? [...stretchBeats(flow), ...beats, ...filling] : [];
}
