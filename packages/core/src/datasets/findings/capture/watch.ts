// Sets the findings on a pipeline that core runs.
import { lookupsOf } from "../../../values/contents.ts";
import type { Call, TracedCall } from "../../../values/dispatch.ts";
import type { Args } from "../../../values/op.ts";
import type { Tensor } from "../../../values/tensor.ts";
import type { TensorShape } from "../../../values/tensor-shape.ts";
import { watchingReplays } from "../../../values/trace.ts";
import type { Value } from "../../../values/value.ts";
import { Graph, type Traced } from "../../functions/traced.ts";
import { stagesOf } from "../../inspect/stages.ts";
import { isEmptyCache } from "../../pass-generators.ts";
import type { Element, Stage } from "../../stage.ts";
import type { Nest } from "../../structure.ts";
import { sourceIndexOf } from "../../trail.ts";
import type { FunctionFacts, ReadFacts, StageFacts } from "../facts.ts";
import { Finder } from "../finder.ts";
import type { Finding, Spot } from "../finding.ts";
import { SHOWN } from "../shared/values.ts";
import { cutsBeside } from "./cuts.ts";
import { numberIn, opsOfGraph, type TracedOps } from "./traced-ops.ts";

/** A finding with the user's calls that it and its edit are about. */
export interface PlacedFinding extends Finding {
  readonly call: Call;
  /** That of the stage, for an op that no step stands for. */
  readonly stageCall: Call;
  readonly editedCall?: Call;
}

function functionOf({ call: { args } }: Stage): TracedOps | undefined {
  const graph = ((args.mapFunc ?? args.predicate) as Traced | undefined)?.graph;
  return graph instanceof Graph ? opsOfGraph(graph) : undefined;
}

function argsOf(args: Args): StageFacts["args"] {
  const flag = (value: unknown): boolean | undefined => (typeof value === "boolean" ? value : undefined);
  return {
    bufferSize: numberIn(args.bufferSize),
    seed: numberIn(args.seed),
    count: numberIn(args.count),
    batchSize: numberIn(args.batchSize),
    reshuffleEachIteration: flag(args.reshuffleEachIteration),
    dropRemainder: flag(args.dropRemainder),
    paddingValues: (args.paddingValues as Tensor[] | undefined)?.map((value) => numberIn(value) ?? null),
  };
}

function factsOf(last: Stage, ids: Map<Stage, number>): StageFacts[] {
  return stagesOf(last).map(({ stage, name, inputs, leaves, cardinality, call: { args } }) => {
    if (!ids.has(stage)) ids.set(stage, ids.size);
    // Held elements are a source, although they go by the call of the stage that gathered them.
    const isHeld = stage.role === "held";
    const fn = isHeld ? undefined : functionOf(stage);
    return {
      id: ids.get(stage) as number,
      name: isHeld ? "held" : name,
      partOf: stage.partOf,
      inputs,
      length: cardinality,
      leaves: leaves.map(({ path, spec }) => {
        const { dtype = "variant", shape } = spec as { dtype?: string; shape?: TensorShape };
        return { path, dtype, dims: shape?.dims ?? null };
      }),
      isEmptyCache: isEmptyCache(stage),
      args: isHeld ? {} : argsOf(args),
      columns: !isHeld && name === "fromTensorSlices" ? (args.tensors as Nest).leaves : undefined,
      fn: fn && ({ ops: fn.ops, outputs: fn.outputs, draws: fn.draws } satisfies FunctionFacts),
    };
  });
}

export class FindingsWatch {
  readonly #stages: readonly Stage[];
  readonly #facts: readonly StageFacts[];
  /** Also of the stages that only the cuts have. */
  readonly #ids = new Map<Stage, number>();
  readonly #finder: Finder;
  /** The leaves that each stage made last, which a `map` has then been given. */
  readonly #latest: (readonly Value[])[] = [];
  readonly #tapped = new Map<TracedCall, Required<Spot> & { readonly operand: string }>();

  constructor(last: Stage) {
    const ids = this.#ids;
    this.#stages = stagesOf(last).map(({ stage }) => stage);
    this.#facts = factsOf(last, ids);
    this.#finder = new Finder({ stages: this.#facts, cuts: cutsBeside(last).map((cut) => factsOf(cut, ids)) });
    for (const [stage, operands] of this.#finder.operands.entries()) {
      for (const op of operands.keys()) {
        const { call, operand } = functionOf(this.#stages[stage])?.calls.get(op) ?? {};
        if (call && operand && !this.#tapped.has(call)) this.#tapped.set(call, { stage, op, operand });
      }
    }
  }

  /** For each element that the stage at `at` makes. */
  made(at: number, { leaves, trail }: Element): void {
    this.#latest[at] = leaves;
    if (this.#finder.elements[at].size === 0) return;
    const source = trail.index < SHOWN ? sourceIndexOf(trail) : null;
    this.#finder.element(at, { leaves, index: trail.index, source, input: this.#latest[this.#facts[at].inputs[0]] });
  }

  /** Runs `read`, and sees the operands of the ops that it replays. */
  during<T>(read: () => T): T {
    return watchingReplays(this.#tapped.size > 0 ? this.#replayed : null, read);
  }

  readonly #replayed = (call: TracedCall, args: Args): void => {
    const tap = this.#tapped.get(call);
    if (tap === undefined || this.#finder.operands[tap.stage].get(tap.op)?.size === 0) return;
    const value = args[tap.operand] as Tensor;
    const lookups = lookupsOf(args.self, value);
    this.#finder.operand(tap.stage, tap.op, { value: lookups?.keys ?? value, isUnknown: lookups?.isUnknown });
  };

  findings(reads: readonly ReadFacts[]): PlacedFinding[] {
    const callAt = ({ stage, op = -1 }: Spot): Call =>
      functionOf(this.#stages[stage])?.calls.get(op)?.call ?? this.#stages[stage].call;
    return this.#finder.findings(reads).map((finding) => ({
      ...finding,
      call: [...this.#ids].find(([, id]) => id === finding.culprit)?.[0].call ?? callAt(finding),
      stageCall: this.#stages[finding.stage].call,
      editedCall: finding.edit && callAt(finding.edit),
    }));
  }
}
