// A stage does not know what reads it, so each `take` and `skip` of a shuffled dataset is noted at its source.
import { Resource } from "../../../values/resource.ts";
import type { Stage } from "../../stage.ts";

/** A loop may cut one dataset any number of times. */
const MAX_CUTS = 16;

/** It is a resource, so that a notebook forgets a cut together with the run that made it. */
class Cuts extends Resource<readonly Stage[]> {
  get [Symbol.toStringTag](): string {
    return "Cuts";
  }
}

const cutsBySource = new WeakMap<Stage, Cuts>();

const isCut = ({ name }: Stage): boolean => name === "take" || name === "skip";

function chainOf(last: Stage): Stage[] {
  const chain = [last];
  for (const { inputs } of chain) if (inputs.length === 1) chain.push(inputs[0]);
  return chain;
}

function cutsOf(chain: readonly Stage[]): Cuts {
  const source = chain[chain.length - 1];
  const cuts = cutsBySource.get(source) ?? new Cuts([]);
  cutsBySource.set(source, cuts);
  return cuts;
}

/** Called with each stage that is made. */
export function noteCut(stage: Stage): void {
  // A traced call makes its stage again for each element.
  if (!isCut(stage) || stage.call.tracedArgs !== undefined || stage.cardinality === 1) return;
  const chain = chainOf(stage);
  if (!chain.some(({ name }) => name === "shuffle")) return;
  const cuts = cutsOf(chain);
  cuts.state = [...cuts.state, stage].slice(-MAX_CUTS);
}

/** The cuts so far that may share a source with `last`. */
export function cutsBeside(last: Stage): readonly Stage[] {
  const chain = chainOf(last);
  if (!chain.some((stage) => isCut(stage) || stage.name === "shuffle")) return [];
  return cutsOf(chain).state.filter((cut) => !chain.includes(cut));
}
