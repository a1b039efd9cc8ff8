import { INDEX_FONT } from "../shared/grid/columns.ts";
import { elbow, linkAcross } from "../shared/parts/links.ts";
import type { Index } from "../shared/view/paths.ts";
import { isGap } from "../shared/view/window.ts";
import type { Language } from "../shared/words/language.ts";
import { keyText } from "../shared/words/spelling.ts";
import { fitText, grouped, textWidth } from "../shared/words/text.ts";
import { type Content, layoutContent, NEST_FONT, summaryWidth } from "./content-layout.ts";
import { type Item, isFoldable, leafNumbers } from "./items.ts";
import { type Line, type Part, stack } from "./stack.ts";
import { structureName } from "./words.ts";

interface Label {
  readonly x: number;
  readonly width: number;
  readonly text: string;
}

export interface PlacedItem {
  readonly item: Item;
  /** The middle of its line. */
  readonly y: number;
  readonly height: number;
  /** The line from its parent, as a path. */
  readonly edge: string;
  readonly key?: Label & { readonly y: number };
  /** Structures have a pill; leaves and folded structures have leaf numbers and content. */
  readonly pill?: Label;
  readonly badge?: Label;
  readonly content?: Content & { readonly x: number };
}

export interface PlacedGap extends Label {
  readonly y: number;
  readonly edge: string;
  /** The middle of what it hides. */
  readonly positions: Index;
}

export interface NestLayout {
  readonly width: number;
  readonly height: number;
  readonly items: readonly PlacedItem[];
  readonly gaps: readonly PlacedGap[];
}

export interface NestOptions {
  readonly width: number;
  /** Whether leaves show their numbers in flatten order. */
  readonly numbered: boolean;
}

export const PILL_HEIGHT = 20;
const LINE_HEIGHT = 28;
const BEND = 22;
const SPACE = 6;
const INDENT = 18;
/** The tree is drawn left to right only if that leaves this much for what the leaves hold. */
const CONTENT_ROOM = 230;
/** More branches than this from one node run into each other. */
const WIDEST_FAN = 8;

function label(x: number, text: string, padding: number, fontSize = NEST_FONT): Label {
  return { x, text, width: textWidth(text, fontSize) + padding };
}

function keyLabel({ node, path }: Item, x: number, room: number, language: Language): Label | undefined {
  return path.length === 0
    ? undefined
    : label(x, fitText(node.field ?? keyText(node.key, language), room, NEST_FONT), 0);
}

function pillLabel({ node }: Item, x: number, language: Language): Label | undefined {
  if (node.kind === "leaf") return undefined;
  const name = fitText(node.kind === "cycle" ? "↺" : structureName(node, language), 120, NEST_FONT);
  return label(x, isFoldable(node) && !node.open ? `${name} ▸` : name, 14);
}

function badgeLabel({ node }: Item, x: number, numbered: boolean): Label | undefined {
  const text = numbered ? leafNumbers(node) : "";
  return text === "" ? undefined : { x, text, width: Math.max(PILL_HEIGHT, textWidth(text, INDEX_FONT) + 10) };
}

function rightOf(part: Label | undefined, otherwise: number): number {
  return part ? part.x + part.width : otherwise;
}

/** Where each item's key and pill go. A branching tree grows to the right; an outline only indents. */
function placeHeads(items: readonly Item[], branching: boolean, width: number, language: Language) {
  const deepest = Math.max(1, ...items.map(({ path }) => path.length));
  const indent = Math.max(3, Math.min(INDENT, Math.floor((width * 0.35) / deepest)));
  const heads = new Map<Item, { key?: Label; pill?: Label; stem: number; right: number }>();
  function place(item: Item, x: number): void {
    const key = keyLabel(item, x, width / 4, language);
    const start = key ? key.x + key.width + SPACE : x;
    const pill = pillLabel(item, start, language);
    const right = rightOf(pill, start);
    const stem = branching ? right : x + Math.min(5, indent - 1);
    heads.set(item, { key, pill, stem, right });
    for (const child of item.children) place(child, branching ? right + BEND : x + indent);
  }
  place(items[0], 1);
  return (item: Item) => heads.get(item) ?? { stem: 0, right: 0 };
}

function arrange(items: readonly Item[], branching: boolean, { width, numbered }: NestOptions, language: Language) {
  const headOf = placeHeads(items, branching, width, language);
  const ends = items.filter(({ children }) => children.length === 0);
  const farthest = Math.max(...ends.map((item) => headOf(item).right)) + (branching ? 2 * SPACE : SPACE);
  const badgeColumn = branching ? farthest : Math.min(farthest, width * 0.3);
  const badgeWidth = Math.max(-SPACE, ...ends.map((item) => badgeLabel(item, 0, numbered)?.width ?? -SPACE));
  const column = summaryWidth(
    ends.map(({ node }) => node),
    language,
  );

  function endOf(item: Item): Pick<PlacedItem, "height" | "badge" | "content"> {
    const { right, pill } = headOf(item);
    const badgeX = Math.max(badgeColumn, right + (pill ? SPACE : 0));
    const badge = badgeLabel(item, badgeX, numbered);
    const x = Math.max(badgeColumn + badgeWidth, rightOf(badge, badgeX - SPACE)) + SPACE + 4;
    const content = { ...layoutContent(item.node, Math.max(width - x - 2, 48), column, language), x };
    return { height: Math.max(LINE_HEIGHT, content.height + 6), badge, content };
  }

  const contents = new Map(ends.map((item) => [item, endOf(item)]));
  const heightOf = (part: Part) => (isGap(part) ? PILL_HEIGHT + 2 : (contents.get(part)?.height ?? LINE_HEIGHT));
  const { lines, bottom } = stack(items[0], heightOf, branching);

  function edgeTo(parent: Line["parent"], y: number, reach: number): string {
    if (parent === undefined) return "";
    const { stem } = headOf(parent.item);
    if (branching) return linkAcross([stem, parent.y], [stem + BEND, y], [reach, y]);
    return elbow([stem, parent.y + PILL_HEIGHT / 2], [Math.max(stem, reach), y]);
  }

  const placed = lines.flatMap(({ part: item, y, parent }): PlacedItem[] => {
    if (isGap(item)) return [];
    const { key, pill } = headOf(item);
    const edge = edgeTo(parent, y, branching ? (pill?.x ?? badgeColumn) : (key?.x ?? 0) - 3);
    return [
      {
        item,
        height: LINE_HEIGHT,
        ...contents.get(item),
        y,
        edge,
        pill,
        key: key && { ...key, y: branching ? y - 9 : y },
      },
    ];
  });
  const gaps = lines.flatMap(({ part, y, parent }): PlacedGap[] => {
    if (!isGap(part) || parent === undefined) return [];
    const text = label(headOf(parent.item.children[0]).key?.x ?? 0, `${grouped(part.hidden)} more`, 0, INDEX_FONT);
    const positions = [...parent.item.positions, part.from + Math.floor(part.hidden / 2)];
    return [{ ...text, y, positions, edge: edgeTo(parent, y, text.x - 3) }];
  });
  const rights = placed.map(({ content, pill }) => (content ? content.x + content.width : rightOf(pill, 0)));
  const layout = {
    width: Math.max(...rights, ...gaps.map((gap) => rightOf(gap, 0))) + 2,
    height: bottom,
    items: placed,
    gaps,
  };
  return { layout, contentRoom: width - badgeColumn - badgeWidth };
}

/** A tree that branches from left to right where it fits, and otherwise an indented outline. */
export function layoutNest(items: readonly Item[], options: NestOptions, language: Language): NestLayout {
  const { layout, contentRoom } = arrange(items, true, options, language);
  const outline = arrange(items, false, options, language).layout;
  const widest = Math.max(...outline.items.map(({ content }) => content?.width ?? 0));
  const fits = contentRoom >= Math.min(CONTENT_ROOM, widest + 2 * SPACE);
  return fits && items.every(({ children }) => children.length <= WIDEST_FAN) ? layout : outline;
}
