import { isGap, type RowsplitError } from "../../errors/errors.ts";
import { isAnyTensor } from "../../values/any-tensor.ts";
import type { Value } from "../../values/value.ts";
import { FindingsWatch, type PlacedFinding } from "../findings/capture/watch.ts";
import type { Element, Stage, Trail, Unpadded } from "../stage.ts";
import { linksOf, sourceIndexOf } from "../trail.ts";
import { type Tally, tallying } from "./check.ts";
import { type Budget, Inspection, type Status } from "./inspection.ts";
import { withSecondOpinion } from "./second-opinion.ts";
import { type StageInfo, stagesOf } from "./stages.ts";

/** An earlier element that went into this one. */
export interface PreviewLink {
  /** A position in the preview's `stages`, and the `position` of one of that stage's elements. */
  readonly stage: number;
  readonly position: number;
  /** Which row of the earlier element was used; null for all of it. */
  readonly part: number | null;
  /** Which row of this batch or window it became; null when it went into the whole. */
  readonly row: number | null;
}

export interface PreviewElement {
  /** How many elements the stage had made before it. Unlike `index`, it does not start again under `repeat`. */
  readonly position: number;
  /** How many elements all the stages together had made before it. */
  readonly order: number;
  /** How many elements the stage's first input had made by then. */
  readonly read: number;
  /** Its index in the dataset, as messages give it. */
  readonly index: number;
  /** The index of the first source element in it, where that is known. */
  readonly source: number | null;
  /** In the order of the stage's `leaves`. */
  readonly leaves: readonly Value[];
  readonly links: readonly PreviewLink[];
  /** Whether the next stage discarded it. */
  readonly dropped: boolean;
  /** For a padded batch, each row's own sizes: by leaf, then by row. */
  readonly unpadded: Unpadded | null;
}

export interface StagePreview extends StageInfo, Readonly<Tally> {
  /** By position: the first few, and any later ones that went into an element shown further on. */
  readonly elements: readonly PreviewElement[];
}

export interface Preview {
  readonly stages: readonly StagePreview[];
  /** `paused` also when the last stage has given all that was asked for. */
  readonly status: Status;
  readonly error: RowsplitError | null;
  /** The first errors that an `ignoreErrors` dropped. */
  readonly hidden: readonly RowsplitError[];
  /** Whether the last stage gave all that was asked for. */
  readonly hasEnough: boolean;
  readonly findings: readonly PlacedFinding[];
}

/** Enough to fill a usual shuffle buffer, and few enough to feel instant. */
export const DEFAULT_READS = 20_000;
/** The most elements of one stage that are shown only because a later one was made from them. */
const MAX_ANCESTORS = 1024;

interface Seen {
  readonly stage: number;
  readonly position: number;
  readonly order: number;
  readonly read: number;
  readonly element: Element;
  dropped: boolean;
}

/** Runs a pipeline once, until its last stage has given `count` elements or `cells` values, or the budget is spent. */
export function previewOf(last: Stage, count: number, budget: Budget = {}, cells = Infinity): Preview {
  const infos = stagesOf(last);
  // Weak, so that an element's values are kept only while a later element may still be made from it.
  const seen = new WeakMap<Trail, Seen>();
  const shown = infos.map(() => new Set<Seen>());
  const watch = new FindingsWatch(last);
  const hidden: RowsplitError[] = [];
  const isHiding = (at: number): boolean => infos[at + 1]?.name === "ignoreErrors";
  let order = 0;
  const { watcher, tallies } = tallying(last, (stage) => ({
    made(element) {
      const read = tallies[infos[stage].inputs[0]]?.made ?? 0;
      const entry = { stage, read, position: tallies[stage].made - 1, order: order++, element, dropped: false };
      seen.set(element.trail, entry);
      watch.made(stage, element);
      if (entry.position < count) shown[stage].add(entry);
    },
    erred(error) {
      if (isHiding(stage) && hidden.length < count && !isGap(error)) hidden.push(error);
    },
    dropped({ trail }) {
      const entry = seen.get(trail);
      if (entry !== undefined) entry.dropped = true;
    },
  }));
  const inspection = new Inspection(last, watcher);
  let given = 0;
  const hasEnough = (): boolean => inspection.elements >= count || given >= cells;
  if (!hasEnough()) {
    watch.during(() =>
      inspection.advance({ reads: DEFAULT_READS, ...budget }, ({ leaves }) => {
        for (const leaf of leaves) given += isAnyTensor(leaf) ? leaf.tree.storage.length : 0;
        return !hasEnough();
      }),
    );
  }

  function describe({ position, order, read, element: { leaves, trail, batch }, dropped }: Seen): PreviewElement {
    const links = linksOf(trail).flatMap(({ from, part, row }) => {
      const earlier = seen.get(from);
      if (earlier === undefined) return [];
      if (shown[earlier.stage].size < count + MAX_ANCESTORS) shown[earlier.stage].add(earlier);
      return { stage: earlier.stage, position: earlier.position, part, row };
    });
    return {
      position,
      order,
      read,
      index: trail.index,
      source: sourceIndexOf(trail),
      leaves,
      links,
      dropped,
      unpadded: batch?.unpadded ?? null,
    };
  }
  // From the last stage back, since describing an element adds to what its inputs show.
  const stages: StagePreview[] = [];
  for (let at = infos.length - 1; at >= 0; at--) {
    const elements = [...shown[at]].sort((a, b) => a.position - b.position).map(describe);
    stages.unshift({ ...infos[at], ...tallies[at], elements });
  }
  const error = inspection.error && withSecondOpinion(inspection.error);
  return {
    stages,
    status: inspection.status,
    error,
    hidden,
    hasEnough: hasEnough(),
    findings: watch.findings(tallies),
  };
}
