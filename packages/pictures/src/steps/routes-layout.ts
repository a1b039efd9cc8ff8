import { itemsOf } from "../nest/items.ts";
import { layoutNest } from "../nest/layout.ts";
import type { Language } from "../shared/words/language.ts";
import { count, fitText, textWidth, widestText } from "../shared/words/text.ts";
import type { RouteEnd, Routes } from "./schema.ts";

export const ROUTES_HEADING = 26;
export const END_HEIGHT = 22;
const FONT = 12;
const PADDING = 8;
const GAP = 36;
const NARROWEST = 150;
const WHOLE = "taken whole";

function endText({ path, text, cut }: RouteEnd): string {
  return [path, text, cut ? WHOLE : ""].filter(Boolean).join("  ");
}

function placeEnd(end: RouteEnd, x: number, width: number) {
  const note = end.cut ? WHOLE : "";
  const room = width - 2 * PADDING - (end.cut ? textWidth(`  ${WHOLE}`, FONT) : 0);
  const path = fitText(end.path, Math.max(room / 2, room - textWidth(`  ${end.text}`, FONT)), FONT);
  const indent = path === "" ? 0 : textWidth(`${path}  `, FONT);
  const text = fitText(end.text, room - indent, FONT);
  const places = { pathX: x + PADDING, textX: x + PADDING + indent, noteX: x + width - PADDING };
  return { x, width, path, text, note, cut: end.cut, title: endText(end), ...places };
}

/** The guide as a tree, and on the line of each leaf a box for every input and for the result. */
export function layoutRoutes(routes: Routes, width: number, language: Language) {
  const { guide, guideName, inputNames, leaves, shallow } = routes;
  const tree = layoutNest(itemsOf(guide, language), { width: Math.max(width / 2, 200), numbered: true }, language);
  const hasResult = leaves.some(({ to }) => to);
  const names = [...inputNames, ...(hasResult ? ["result"] : [])];
  const endsOf = ({ from, to }: Routes["leaves"][number]) => (to ? [...from, to] : from);
  const treeWidth = Math.max(tree.width, textWidth(guideName, 13));
  const share = Math.max(NARROWEST, Math.floor((width - treeWidth - 2) / names.length) - GAP);
  let right = treeWidth;
  const columns = names.map((name, at) => {
    const texts = leaves.flatMap((leaf) =>
      endsOf(leaf)
        .slice(at, at + 1)
        .map(endText),
    );
    const wanted = Math.max(widestText(texts, FONT) + 2 * PADDING + 2, textWidth(name, 13));
    const column = { name, x: right + GAP, width: Math.min(share, wanted), isResult: at === inputNames.length };
    right = column.x + column.width;
    return column;
  });
  const lines = tree.items.flatMap(({ item: { node }, y, badge }) => {
    const leaf = node.kind === "leaf" ? leaves.find(({ number }) => number === node.firstLeaf) : undefined;
    if (!leaf) return [];
    const ends = endsOf(leaf)
      .slice(0, columns.length)
      .map((end, at) => placeEnd(end, columns[at].x, columns[at].width));
    return { number: leaf.number, y, startX: badge ? badge.x + badge.width : tree.width, ends };
  });
  const folded = tree.items.flatMap(({ item: { node, positions }, y }) =>
    node.kind !== "leaf" && !node.open && node.leaves
      ? { positions, y, x: treeWidth + GAP, text: count(node.leaves, "leaf", "leaves") }
      : [],
  );
  const cutX = shallow && leaves.some(({ from }) => from.some(({ cut }) => cut)) ? treeWidth + GAP / 2 : undefined;
  return { tree, columns, lines, folded, cutX, width: right + 2, height: ROUTES_HEADING + tree.height };
}
