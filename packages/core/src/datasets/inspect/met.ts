import { entryIn } from "../maps.ts";
import type { Provenance } from "../places.ts";
import type { Stage } from "../stage.ts";
import { RecordSet } from "./record-set.ts";

/** Of elements that are not one whole record, which take a string each. Beyond it, one may be counted twice. */
const MOST_OTHERS = 200_000;

/** The bad elements that a check has met, so that one that comes again, in another epoch or window, counts once. */
export class Met {
  readonly #records = new Map<string | number, RecordSet>();
  readonly #others = new Set<string>();
  readonly #sources = new Map<Stage, number>();

  /** Whether it is new. `words` tell apart those that have no record, such as a damaged file. */
  add({ roots }: Provenance, words: string): boolean {
    // A group is known by its ends.
    const ends = roots.length > 4 ? [roots[0], roots[roots.length - 1]] : roots;
    const addresses = ends.map(({ trail: { stage, index, places }, within }) => ({
      source: places?.[0].file ?? entryIn(this.#sources, stage, () => this.#sources.size),
      record: places?.[0].record ?? index,
      within,
    }));
    const [first] = addresses;
    if (roots.length === 1 && first.within.length === 0)
      return entryIn(this.#records, first.source, () => new RecordSet()).add(first.record);
    const key = first ? JSON.stringify([roots.length, addresses]) : words;
    if (this.#others.has(key)) return false;
    if (this.#others.size < MOST_OTHERS) this.#others.add(key);
    return true;
  }
}
