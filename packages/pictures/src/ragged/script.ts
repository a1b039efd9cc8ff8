// Rows become flat values and their partition, or a padded tensor.
import type { Beat, Move } from "../motion/script.ts";
import type { GridLayout } from "../shared/grid/layout.ts";
import { allRows } from "../shared/grid/tree.ts";
import { type Index, samePath, startsWith } from "../shared/view/paths.ts";
import { capitalized, count, rowText } from "../shared/words/text.ts";
import type { StorageLayout } from "./storage-layout.ts";

const cellIn = (part: string, index: Index) => `${part} .pic-cell[data-index="${index}"]`;
const travels = (part: string, index: Index): Move => ({
  to: [cellIn(part, index)],
  // A flat value may itself be a row of cells.
  from: [cellIn(".pic-rows", index), `.pic-rows .pic-cell[data-index^="${index},"]`],
});

/** A row's values go first, and then its numbers appear. A row that holds rows comes after the last of them. */
export function storageScript({ layers, values }: StorageLayout, encoding: string): Beat[] {
  const spans = layers.flatMap((layer) => layer.spans.map(({ row }) => ({ layer, row })));
  const order = (a: Index, b: Index) =>
    a.map((at, axis) => at - (b[axis] ?? at)).find((difference) => difference !== 0) ?? b.length - a.length;
  return spans
    .sort((a, b) => order(a.row.index, b.row.index))
    .flatMap(({ layer, row }) => {
      const isInnermost = layer === layers[0];
      const [subject, axis] = [capitalized(rowText(row.index)), `[data-axis="${layer.partition.axis}"]`];
      const own = isInnermost ? values.filter(({ index }) => startsWith(index, row.index)) : [];
      const isFirstOwner = ({ rows }: { rows: readonly Index[] }) => samePath(rows[0] ?? null, row.index);
      const pills = layer.pills.filter(isFirstOwner);
      const marks = [
        `${axis} .pic-span[data-item="${row.item}"]`,
        ...pills.map(({ key }) => `${axis} .pic-pill[data-key="${key}"]`),
        ...layer.lines.filter(isFirstOwner).map(({ key }) => `.pic-cut${axis}[data-key="${key}"]`),
      ];
      const extent =
        row.size === 0
          ? `is empty, so it ends where it starts, at ${row.start}`
          : `runs from ${row.start} up to ${row.start + row.size}`;
      const gains = pills.length > 0 ? ` \`${encoding}\` gets ${pills.map(({ value }) => value).join(", ")}.` : "";
      const moving = {
        caption: `${subject} adds its ${count(row.size, isInnermost && own[0]?.index.length === row.index.length + 1 ? "value" : "item")} to the flat values.`,
        moves: own.map(({ index }) => travels(".pic-storage", index)),
      };
      return [
        ...(own.length > 0 ? [moving] : []),
        { caption: `${subject} ${extent}.${gains}`, moves: [{ to: marks, from: [] }] },
      ];
    });
}

export function paddedScript({ root }: GridLayout, hasPadding: boolean): Beat[] {
  const beats = allRows(root)
    .filter(({ cells }) => cells.length > 0)
    .map(({ index, cells }) => ({
      caption: `${capitalized(rowText(index))} keeps its place.`,
      moves: cells.map(({ at }) => travels(".pic-padded", [...index, at])),
    }));
  const padding = { to: ['.pic-padded .pic-cell:has([data-state="padding"])'], from: [] };
  return hasPadding ? [...beats, { caption: "Padding fills each row up to the longest.", moves: [padding] }] : beats;
}
