// Whether a value's length follows from its neighbours, as that of raw pixels does from `height` and `width`.
import { isSideKey, shapeCandidates } from "../conventions.ts";
import type { KeyTally } from "./key-tally.ts";
import type { Fit } from "./types.ts";

export const MOST_FITS = 16;
/** TF-GNN has one for each set, and other files a handful. */
const MOST_SIDES = 200;

interface Candidate {
  readonly sides: readonly KeyTally[];
  /** Records by unit. */
  readonly units: Map<number, number>;
}

export class FitTally {
  readonly #sides = new Map<string, KeyTally>();
  readonly #candidates = new Map<KeyTally, { sidesKnown: number; list: Candidate[] }>();

  notice(tally: KeyTally): void {
    if (!tally.inFeatureList && this.#sides.size < MOST_SIDES && isSideKey(tally.key))
      this.#sides.set(tally.key, tally);
  }

  get hasSides(): boolean {
    return this.#sides.size > 0;
  }

  /** Expects that the record `index` has been committed to all its keys. */
  add(tally: KeyTally, index: number): void {
    for (const { sides, units } of this.#candidatesFor(tally)) {
      let cells = 1;
      for (const side of sides) cells *= side.heldFor === index ? side.product : Number.NaN;
      const unit = cells === 0 && tally.amount === 0 ? 0 : tally.amount / cells;
      const isFit = Number.isInteger(unit) && (unit > 0 || cells === 0);
      if (isFit && (units.size < MOST_FITS || units.has(unit))) units.set(unit, (units.get(unit) ?? 0) + 1);
    }
  }

  #candidatesFor(tally: KeyTally): Candidate[] {
    const known = this.#candidates.get(tally);
    if (known?.sidesKnown === this.#sides.size) return known.list;
    const list = shapeCandidates(tally.key, [...this.#sides.keys()]).map((names) => {
      const sides = names.map((name) => this.#sides.get(name) as KeyTally);
      const isSame = (old: Candidate) => old.sides.length === sides.length && old.sides.every((s) => sides.includes(s));
      return known?.list.find(isSame) ?? { sides, units: new Map() };
    });
    this.#candidates.set(tally, { sidesKnown: this.#sides.size, list });
    return list;
  }

  snapshot(tally: KeyTally): Fit[] {
    const fits = (this.#candidates.get(tally)?.list ?? []).flatMap(({ sides, units }) =>
      Array.from(units, ([unit, count]) => ({ sides: sides.map(({ key }) => key), unit, count })),
    );
    return commonestFits(fits);
  }
}

/** The sort is stable, so among equals the likeliest sides stay first. */
export const commonestFits = (fits: Fit[]): Fit[] => fits.sort((a, b) => b.count - a.count).slice(0, MOST_FITS);
