// Chooses which elements and rows of a preview are shown, and which line each was made from.
import {
  columnsOf,
  type PreviewElement,
  type PreviewLink,
  rowSourcesOf,
  type StagePreview,
} from "@rowsplit/core/internal";
import { DATASET_LIMITS, type ElementView } from "../schema.ts";
import { type Drawing, hasImages, linePieces, paddingCost, peersOf } from "./elements.ts";
import { isStageShown } from "./heads.ts";
import { rowCountOf } from "./pieces.ts";

/** An element of a stage, and how much of it is shown. */
interface Entry {
  readonly stage: number;
  readonly element: PreviewElement;
  /** How many rows it has, if it is a batch or a window. */
  readonly rows: number | null;
  /** The id of each line that is shown. */
  readonly ids: number[];
  rowSources?: (row: number) => number[];
}

/** Beside its first lines, a stage shows up to this many times as many that later lines were made from. */
const ANCESTOR_SHARE = 3;
const FEWEST_ROWS = 2;

export class Lineage {
  readonly #stages: readonly StagePreview[];
  readonly #entries: Map<number, Entry>[] = [];
  readonly #lines: number;
  readonly #drawings: Drawing[];
  #nextId = 0;

  constructor(stages: readonly StagePreview[], lines: number, side: number) {
    this.#stages = stages;
    this.#lines = lines;
    for (const [at, { elements }] of stages.entries()) {
      this.#entries.push(new Map(elements.map((element) => [element.position, this.#entryOf(at, element)])));
    }
    for (let at = stages.length - 1; at >= 0; at--) if (this.#isShown(at)) this.#choose(at);
    const isBesideImage = stages.some(({ stage, elements: [first] }) => first && hasImages(columnsOf(stage), first));
    this.#drawings = stages.map(({ stage }, at) => {
      const shown = this.#shownIn(at).map(({ element }) => element);
      return { side, isBesideImage, peers: peersOf(columnsOf(stage), shown) };
    });
  }

  /** Whether a stage's elements are batches or windows. */
  hasRows(stage: number): boolean {
    return [...this.#entries[stage].values()].some(({ rows }) => rows !== null);
  }

  /** What a stage shows, with the elements that it dropped in the places that they would have had. */
  elementsOf(stage: number): ElementView[] {
    const own = this.#shownIn(stage);
    const views = own.map((entry, at) => ({
      order: entry.element.links[0]?.position ?? 0,
      view: this.#describe(entry, entry.element.position - (own[at - 1]?.element.position ?? -1) - 1),
    }));
    const [input] = this.#stages[stage].inputs;
    const dropped = input === undefined ? [] : this.#shownIn(input).filter(({ element }) => element.dropped);
    for (const entry of dropped) {
      const order = entry.element.position;
      const next = views.findIndex((other) => other.order > order);
      views.splice(next === -1 ? views.length : next, 0, { order, view: this.#ghostOf(entry, stage) });
    }
    return views.slice(0, DATASET_LIMITS.elements).map(({ view }) => view);
  }

  #isShown(stage: number): boolean {
    return isStageShown(stage, this.#stages.length);
  }

  #shownIn(stage: number): Entry[] {
    return [...this.#entries[stage].values()].filter(({ ids }) => ids.length > 0);
  }

  #earlier({ stage, position }: PreviewLink): Entry | undefined {
    return this.#entries[stage].get(position);
  }

  /** What keeps the size of a batch's axis 0 is still drawn as rows. */
  #entryOf(stage: number, element: PreviewElement): Entry {
    const sizes = columnsOf(this.#stages[stage].stage).map((column) => rowCountOf(column.read(element.leaves)));
    const size = sizes.every((each) => each === sizes[0]) ? sizes[0] : null;
    const hasRows = element.links.some(
      (link) => link.row !== null || (link.part === null && this.#earlier(link)?.rows === size),
    );
    return { stage, element, rows: hasRows && size ? size : null, ids: [] };
  }

  #show(entry: Entry, lines: number): void {
    const wanted = Math.min(lines, entry.rows ?? 1, DATASET_LIMITS.lines);
    while (entry.ids.length < wanted) entry.ids.push(this.#nextId++);
  }

  /** The first elements of a stage, and then whatever its shown lines were made from. */
  #choose(stage: number): void {
    let left = this.#lines;
    for (const [at, entry] of [...this.#entries[stage].values()].entries()) {
      if (entry.element.position !== at || (left <= 0 && at >= FEWEST_ROWS)) break;
      this.#show(entry, at === 0 ? left : Math.max(left, Math.min(FEWEST_ROWS * 2, this.#lines)));
      left -= entry.ids.length;
    }
    const spare = this.#stages.map(() => this.#lines * ANCESTOR_SHARE);
    for (const entry of this.#shownIn(stage)) {
      for (const [earlier, row] of entry.ids.flatMap((_, line) => this.#origins(entry, line))) {
        const added = row + 1 - earlier.ids.length;
        if (added <= 0 || added > spare[earlier.stage]) continue;
        spare[earlier.stage] -= added;
        this.#show(earlier, row + 1);
      }
    }
  }

  /** The lines of shown stages that one line was made from. */
  #origins(entry: Entry, line: number): [Entry, number][] {
    const { element, rows } = entry;
    const byRow = rows !== null && element.links.some(({ row }) => row !== null);
    const direct = element.links.flatMap((link): [Entry, number][] => {
      const earlier = this.#earlier(link);
      if (!earlier || (byRow && link.row !== line)) return [];
      if (earlier.rows === null) return [[earlier, 0]];
      if (link.part !== null) return [[earlier, link.part]];
      if (!byRow && rows === earlier.rows) {
        entry.rowSources ??= rowSourcesOf(this.#stages[entry.stage].stage, earlier.element.leaves);
        return entry.rowSources(line).map((row) => [earlier, row]);
      }
      return Array.from({ length: Math.min(earlier.rows, this.#lines) }, (_, row) => [earlier, row]);
    });
    return direct
      .slice(0, DATASET_LIMITS.links)
      .flatMap(([earlier, row]): [Entry, number][] =>
        this.#isShown(earlier.stage) ? [[earlier, row]] : this.#origins(earlier, row),
      )
      .slice(0, DATASET_LIMITS.links);
  }

  #pieces({ stage, element, rows, ids }: Entry) {
    return linePieces(
      element,
      columnsOf(this.#stages[stage].stage),
      rows === null ? null : ids.length,
      this.#drawings[stage],
    );
  }

  #describe(entry: Entry, skipped: number): ElementView {
    const { element, rows, ids } = entry;
    const { captured, inputs } = this.#stages[entry.stage].stage;
    const isUnlinked = captured !== undefined && inputs.length > 0 && element.links.length === 0;
    const lines = this.#pieces(entry).map((pieces, line) => ({
      id: ids[line],
      row: rows === null ? null : line,
      pieces,
      from: this.#origins(entry, line).flatMap(([earlier, row]) => earlier.ids[row] ?? []),
      unfollowed: isUnlinked || entry.rowSources?.(line).length === 0 || undefined,
    }));
    return {
      index: element.index,
      order: element.order,
      read: element.read,
      skipped,
      rows,
      lines,
      dropped: false,
      cost: paddingCost([element]),
    };
  }

  /** Its values are drawn only where they fit under the stage's own columns. */
  #ghostOf(entry: Entry, stage: number): ElementView {
    const [before, after] = [entry.stage, stage].map((at) => columnsOf(this.#stages[at].stage).length);
    const pieces = entry.rows === null && before === after ? this.#pieces(entry)[0] : [];
    const line = { id: this.#nextId++, row: null, pieces, from: [...entry.ids] };
    const { index, order } = entry.element;
    return { index, order, skipped: 0, rows: null, lines: [line], dropped: true };
  }
}
