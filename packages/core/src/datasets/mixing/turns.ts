// What the stages share that take each element from one of several inputs.
import { RowsplitError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { Philox } from "../../kernels/random/philox.ts";
import { classPicker } from "../../kernels/random/samplers.ts";
import * as p from "../../ops/params.ts";
import type { Param } from "../../values/op.ts";
import type { Dataset } from "../dataset.ts";
import { dataset } from "../declare.ts";
import { attempt, type Pass } from "../pass.ts";
import { INFINITE_CARDINALITY, type Pull, type Stage, type Trail, UNKNOWN_CARDINALITY } from "../stage.ts";
import { commonStructure, type Structure } from "../structure.ts";

/** Which input gives the next element, and the element that said so, if one did. */
export interface Turn {
  readonly input: number;
  readonly by?: Trail;
}

export const datasets: Param<Dataset[]> = {
  convert(value, name, written) {
    const list = p.listOf(dataset).convert(value, name, written);
    if (list.length > 0) return list;
    const diagnosis = { code: "no-datasets", path: [name], fix: "List at least one dataset." };
    throw new ValueError(`\`${name}\` is empty, so there is nothing to take elements from.`, diagnosis);
  },
};

export function mixedStructure(list: readonly Dataset[]): Structure {
  const common = (first: Structure, { structure }: Dataset, at: number): Structure =>
    commonStructure(first, structure, {
      labels: ["`datasets[0]`", `\`datasets[${at}]\``],
      fix: "Give them all the same containers, kinds and dtypes, with a `map` and `tf.cast` if need be.",
      Refusal: WrongTypeError,
    });
  return list.reduce(common, list[0].structure);
}

/** `turns` is the cardinality of whatever gives the turns. */
export function mixedCardinality(inputs: readonly Stage[], turns: number, stopsOnEmpty: boolean): number {
  const endless = inputs.filter(({ cardinality }) => cardinality === INFINITE_CARDINALITY).length;
  const goesOn = turns === INFINITE_CARDINALITY && endless >= (stopsOnEmpty ? inputs.length : 1);
  return goesOn ? INFINITE_CARDINALITY : UNKNOWN_CARDINALITY;
}

/** Picks inputs in proportion to `weights`. Each pick is a stateless draw, seeded by the next two words of `seeds`. */
export function weightedPicker(weights: ArrayLike<number>, isDouble: boolean): (seeds: Philox) => number {
  const logits = Float64Array.from(weights, Math.log);
  const pick = classPicker(isDouble ? logits : Float32Array.from(logits));
  return (seeds) => pick(Philox.scrambled(seeds.next(), seeds.next()));
}

/** Reads the input whose turn it is, until the turns or the inputs run out. A null input never has a turn. */
export function takingTurns(
  pass: Pass,
  inputs: readonly (Pull | null)[],
  nextTurn: () => Turn | null,
  stopsOnEmpty: boolean,
): Pull {
  const live = [...inputs];
  // Kept outside the call, so that a pause does not lose it.
  let turn: Turn | null = null;
  return () => {
    while (live.some((pull) => pull !== null)) {
      turn ??= nextTurn();
      if (turn === null) return null;
      const { input, by } = turn;
      const pull = live[input];
      if (!pull) pass.poll();
      const element = pull ? attempt(pull) : null;
      turn = null;
      if (element instanceof RowsplitError) throw element;
      if (element !== null)
        return pass.emit(element.leaves, [element.trail, ...(by ? [by] : [])], { batch: element.batch });
      if (stopsOnEmpty) return null;
      live[input] = null;
    }
    return null;
  };
}
