import * as v from "valibot";
import { alignmentSchema, axisSizeSchema } from "../broadcast/schema.ts";
import { nestTreeSchema } from "../nest/schema.ts";
import { count, index, label, list, rangeSchema, summarySchema, text } from "../shared/view/fields.ts";
import { gridSchema } from "../shared/view/grid.ts";
import { LIMITS } from "../shared/view/limits.ts";
import { thumbnailSchema } from "../thumbnail/schema.ts";

/** The longer side of an image on a card, and in an open step. */
export const STEP_THUMBNAILS = { card: 64, panel: 160 } as const;

const headSchema = v.object({
  /** Among all the cell's calls, from 1. A jump in these numbers is calls that were left out. */
  number: count,
  /** Among the calls of the same op, from 1. With `op`, it finds the step again after an edit. */
  ordinal: count,
  /** The op's path under `tf`. */
  op: text(),
  range: v.optional(rangeSchema),
  /** The function that made the call, when `range` only led to it. */
  via: v.optional(label),
  failed: v.boolean(),
});

/** All that a run sends of its steps. The page asks for the rest when it shows them. */
export const stepListSchema = v.object({ total: count, heads: list(headSchema, LIMITS.steps) });

/** A value in a step: a grid where it has cells, perhaps with a thumbnail; the sizes of a dynamic shape; or else a line of text. */
const glance = {
  summary: v.optional(summarySchema),
  grid: v.optional(gridSchema),
  thumbnail: v.optional(thumbnailSchema),
  sizes: v.optional(list(axisSizeSchema, LIMITS.rank)),
  text: v.optional(text()),
};

/** `type` is what the call returned, and of several tensors the card shows the first. */
const cardSchema = v.object({ ...glance, number: count, type: label });
export const stepCardsSchema = list(cardSchema, LIMITS.steps);

const panelSchema = v.object({
  ...glance,
  /** Names the panel in requests and in origins. */
  id: text(),
  name: label,
  /** Whether `grid` has the result's shape. Each cell's `entry` is then the stored value that it shows. */
  stretched: v.optional(v.boolean()),
});

const leafSchema = v.object({ path: text(), text: text(), cut: v.boolean() });

const routesSchema = v.object({
  guideName: label,
  /** The tree that says where the leaves are. */
  guide: nestTreeSchema,
  shallow: v.boolean(),
  inputNames: list(label, LIMITS.operands),
  inputCount: count,
  leafCount: count,
  /** One for each leaf that `guide` shows. */
  leaves: list(
    v.object({ number: count, from: list(leafSchema, LIMITS.operands), to: v.optional(leafSchema) }),
    LIMITS.nestNodes,
  ),
  /** Whether the nest was too large to keep, so that no other leaves can be asked for. */
  fixed: v.optional(v.boolean()),
});

/** One of a panel's stored values. */
const placeSchema = v.object({ panel: text(), item: count });
const MOST_MOVED = LIMITS.panels * LIMITS.lines * LIMITS.columns;

export const stepViewSchema = v.object({
  number: count,
  /** How result cells come from input cells. `symbolic` and `released` steps have no cells to follow. */
  origin: v.picklist(["moved", "combined", "reduced", "fresh", "unfollowed", "symbolic", "released"]),
  symbol: v.optional(label),
  inputs: list(panelSchema, LIMITS.panels),
  inputCount: count,
  results: list(panelSchema, LIMITS.operands),
  resultCount: count,
  alignment: v.optional(alignmentSchema),
  routes: v.optional(routesSchema),
  /** For each result cell that is shown, its origins among the input cells shown, and whether it has others. */
  moves: list(
    v.object({ panel: text(), index, from: list(placeSchema, MOST_MOVED), hasHidden: v.boolean() }),
    LIMITS.operands * LIMITS.lines * LIMITS.columns,
  ),
  /** Of a lookup: how many of its keys the vocabulary lacks, and the first few of those. */
  unknown: v.optional(v.object({ count, keys: count, first: list(label, LIMITS.entries), hasMore: v.boolean() })),
});

export const originsSchema = v.object({
  /** The first few, whether or not a panel shows them. `item` is a position among the input's stored values. */
  named: list(v.object({ panel: text(), name: label, item: count, index, text: text() }), LIMITS.entries),
  /** Those that the panels show. */
  lit: list(placeSchema, MOST_MOVED),
  total: count,
  /** Whether counting stopped at `total`. */
  partial: v.boolean(),
});

/** Which parts of a step the page wants. Whatever does not fit the step is clamped or ignored. */
export interface StepRequest {
  /** The row or cell that each panel's window must hold, by the panel's id. */
  readonly focus?: Readonly<Record<string, readonly number[]>>;
  /** The panel that must be among the inputs shown. */
  readonly input?: string;
  /** The result that must be among those shown. */
  readonly output?: number;
  /** The part of a nest step's guide to show: a leaf's number, or the positions that lead to a child. */
  readonly leaf?: number | readonly number[];
}

/** A row or a cell of one of a step's results. */
export interface ResultPart {
  readonly panel: string;
  readonly index: readonly number[];
}

export type StepHead = v.InferOutput<typeof headSchema>;
export type StepList = v.InferOutput<typeof stepListSchema>;
export type StepCard = v.InferOutput<typeof cardSchema>;
export type Panel = v.InferOutput<typeof panelSchema>;
export type Glance = Pick<Panel, keyof typeof glance>;
export type Routes = v.InferOutput<typeof routesSchema>;
export type RouteEnd = v.InferOutput<typeof leafSchema>;
export type StepView = v.InferOutput<typeof stepViewSchema>;
export type Origins = v.InferOutput<typeof originsSchema>;
