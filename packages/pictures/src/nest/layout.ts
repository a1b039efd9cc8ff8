import { INDEX_FONT } from "../shared/grid/columns.ts";
import type { Index } from "../shared/view/paths.ts";
import { type Gap, isGap, withGaps } from "../shared/view/window.ts";
import type { Language } from "../shared/words/language.ts";
import { keyText } from "../shared/words/spelling.ts";
import { fitText, grouped, textWidth } from "../shared/words/text.ts";
import { type Content, layoutContent, NEST_FONT, summaryWidth } from "./content-layout.ts";
import { type Item, isFoldable, leafNumbers } from "./items.ts";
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
  const placed: PlacedItem[] = [];
  const gaps: PlacedGap[] = [];
  let bottom = branching && items.length > 1 ? 4 : 0;

  function takeLine(height: number): number {
    bottom += height;
    return bottom - height / 2;
  }

  function edgeTo(parent: Item, parentY: number, y: number, reach: number): string {
    const { stem } = headOf(parent);
    const middle = stem + BEND / 2;
    if (branching) return `M${stem} ${parentY}C${middle} ${parentY} ${middle} ${y} ${stem + BEND} ${y}H${reach}`;
    return `M${stem} ${parentY + PILL_HEIGHT / 2}V${y}H${Math.max(stem, reach)}`;
  }

  function placeEnd(item: Item): Pick<PlacedItem, "y" | "height" | "badge" | "content"> {
    const { right, pill } = headOf(item);
    const badgeX = Math.max(badgeColumn, right + (pill ? SPACE : 0));
    const badge = badgeLabel(item, badgeX, numbered);
    const x = Math.max(badgeColumn + badgeWidth, rightOf(badge, badgeX - SPACE)) + SPACE + 4;
    const content = { ...layoutContent(item.node, Math.max(width - x - 2, 48), column, language), x };
    const height = Math.max(LINE_HEIGHT, content.height + 6);
    return { y: takeLine(height), height, badge, content };
  }

  /** Places an item and all under it. Its edge waits for the parent's place, which waits for the children's. */
  function place(item: Item): { y: number; connect(parent: Item, parentY: number): void } {
    const { key, pill } = headOf(item);
    const order = placed.length;
    const end = item.children.length === 0 ? placeEnd(item) : undefined;
    const ownY = end?.y ?? (branching ? undefined : takeLine(LINE_HEIGHT));
    const parts = end ? [] : withGaps(item.children, item.node.size);
    const children = parts.map((part) => (isGap(part) ? placeGap(item, part) : place(part)));
    const y = ownY ?? (children[0].y + children[children.length - 1].y) / 2;
    for (const child of children) child.connect(item, y);
    const entry = {
      item,
      height: LINE_HEIGHT,
      ...end,
      y,
      edge: "",
      pill,
      key: key && { ...key, y: branching ? y - 9 : y },
    };
    placed.splice(order, 0, entry);
    const reach = branching ? (pill?.x ?? badgeColumn) : (key?.x ?? 0) - 3;
    return { y, connect: (parent, parentY) => Object.assign(entry, { edge: edgeTo(parent, parentY, y, reach) }) };
  }

  function placeGap(owner: Item, { from, hidden }: Gap): ReturnType<typeof place> {
    const y = takeLine(PILL_HEIGHT + 2);
    const x = (headOf(owner.children[0]).key?.x ?? 0) - 3;
    const text = label(x + 3, `${grouped(hidden)} more`, 0, INDEX_FONT);
    const positions = [...owner.positions, from + Math.floor(hidden / 2)];
    return {
      y,
      connect: (parent, parentY) => gaps.push({ ...text, y, positions, edge: edgeTo(parent, parentY, y, x) }),
    };
  }

  place(items[0]);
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
