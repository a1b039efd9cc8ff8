import type { Op, Step } from "@rowsplit/core/internal";
import { clip, describeCard } from "@rowsplit/pictures/describe";
import type { StepHead, StepList } from "@rowsplit/pictures/views";
import { LIMITS } from "@rowsplit/pictures/views";
import { contentsOf, type KeptStep } from "./kept-step.ts";
import { MemoryEstimate } from "./memory-estimate.ts";
import type { Place } from "./place.ts";

/** What one cell's steps may keep alive. */
const BYTE_BUDGET = 128 * 2 ** 20;

/** The calls that one run of a cell made: the first and last few from each site, within a cap and a byte budget. */
export class StepLog {
  readonly #steps: KeptStep[] = [];
  readonly #sites = new Map<unknown, { calls: number; latest: KeptStep[] }>();
  readonly #callsOf = new Map<Op, number>();
  readonly #memory = new MemoryEstimate();
  readonly #budget: number;
  #total = 0;

  constructor(budget = BYTE_BUDGET) {
    this.#budget = budget;
  }

  get steps(): readonly KeptStep[] {
    return this.#steps;
  }

  get bytes(): number {
    return this.#memory.bytes;
  }

  record(call: Step<Place>): void {
    const step = this.#add(call.op, call.place, false);
    step.contents = contentsOf(call);
    this.#memory.hold(step.contents.values);

    const site = this.#sites.get(call.place.site) ?? { calls: 0, latest: [] };
    this.#sites.set(call.place.site, site);
    if (++site.calls > LIMITS.firstCalls) site.latest.push(step);
    if (site.latest.length > LIMITS.lastCalls) this.#drop(site.latest.shift());
    this.#trim();
  }

  /** The call that ended the cell. Its picture is the cell's error. */
  recordFailure(op: Op, place: Place): void {
    this.#add(op, place, true);
    this.#trim();
  }

  list(): StepList {
    return { total: this.#total, heads: this.#steps.map(headOf) };
  }

  #add(op: Op, place: Place, failed: boolean): KeptStep {
    const ordinal = (this.#callsOf.get(op) ?? 0) + 1;
    this.#callsOf.set(op, ordinal);
    const step = { number: ++this.#total, ordinal, op, place, failed, contents: undefined };
    this.#steps.push(step);
    return step;
  }

  #trim(): void {
    if (this.#steps.length > LIMITS.steps) this.#drop(this.#steps[LIMITS.steps / 2]);
    while (this.#memory.bytes > this.#budget) {
      const weigh = ({ contents }: KeptStep) => (contents ? this.#memory.sizeOf(contents.values) : -1);
      const heaviest = this.#steps.reduce((most, step) => (weigh(step) > weigh(most) ? step : most));
      if (heaviest.contents === undefined) return;
      heaviest.card = describeCard(heaviest.number, heaviest.contents);
      this.#release(heaviest);
    }
  }

  #drop(step: KeptStep | undefined): void {
    const at = step ? this.#steps.lastIndexOf(step) : -1;
    if (at !== -1) this.#release(this.#steps.splice(at, 1)[0]);
  }

  #release(step: KeptStep): void {
    this.#memory.release(step.contents?.values ?? []);
    step.contents = undefined;
  }
}

function headOf({ number, ordinal, op, place, failed }: KeptStep): StepHead {
  const via = place.via(op);
  return { number, ordinal, op: op.name, range: place.range, via: via && clip(via, LIMITS.label), failed };
}
