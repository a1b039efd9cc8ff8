import type { Value } from "../../values/value.ts";
import type { ElementFacts, OperandFacts, PipelineFacts, ReadFacts } from "./facts.ts";
import type { Finding, Survey, Verdict } from "./finding.ts";
import { RULES } from "./rules.ts";
import { originOf } from "./shared/ops.ts";

type Listeners<Event> = Set<(event: Event) => unknown>;

function tell<Event>(listeners: Listeners<Event>, event: Event): void {
  for (const listener of listeners) if (listener(event) === true) listeners.delete(listener);
}

/** Every rule, set on one pipeline. It keeps counts and a few examples, however much is read. */
export class Finder {
  /** By stage. */
  readonly elements: readonly Listeners<ElementFacts>[];
  /** By stage, then by op. */
  readonly operands: readonly Map<number, Listeners<OperandFacts>>[];
  readonly #pipeline: PipelineFacts;
  readonly #verdicts: readonly (readonly [code: string, Verdict])[];

  constructor(pipeline: PipelineFacts) {
    this.#pipeline = pipeline;
    this.elements = pipeline.stages.map(() => new Set());
    this.operands = pipeline.stages.map(() => new Map());
    const survey: Survey = {
      ...pipeline,
      onElement: (stage, listener) => this.elements[stage].add(listener),
      onOperand: (stage, op, listener) =>
        this.operands[stage].set(op, new Set(this.operands[stage].get(op)).add(listener)),
    };
    this.#verdicts = Object.entries(RULES).flatMap(([code, rule]) =>
      Array.from(rule(survey), (verdict) => [code, verdict] as const),
    );
  }

  element(stage: number, element: ElementFacts): void {
    tell(this.elements[stage], element);
  }

  operand(stage: number, op: number, operand: OperandFacts): void {
    const listeners = this.operands[stage].get(op);
    if (listeners) tell(listeners, operand);
  }

  /** In the order of the stages, and one of each kind for a stage however often the pipeline reads it. */
  findings(reads: readonly ReadFacts[]): Finding[] {
    const found = new Map<string, Finding>();
    for (const [code, verdict] of this.#verdicts) {
      const finding = verdict(reads);
      const key = finding && `${code} ${this.#pipeline.stages[finding.stage].id}`;
      if (finding && key && !found.has(key)) found.set(key, { code, ...finding });
    }
    return [...found.values()].sort((a, b) => a.stage - b.stage);
  }
}

/** What was captured of one stage. */
export interface StageRead extends ReadFacts {
  /** Its first, in order. */
  readonly elements: readonly (Omit<ElementFacts, "index"> & { readonly index?: number })[];
  readonly operands?: readonly { readonly op: number; readonly value: Value; readonly unknown?: readonly boolean[] }[];
}

/** The findings of a pipeline that was read elsewhere. */
export function findingsOf(pipeline: PipelineFacts, reads: readonly StageRead[]): Finding[] {
  const finder = new Finder(pipeline);
  for (const [at, { elements, operands = [] }] of reads.entries()) {
    for (const [index, element] of elements.entries()) finder.element(at, { index, ...element });
    for (const { op, value, unknown } of operands)
      finder.operand(at, op, { value, isUnknown: unknown && ((item) => unknown[item]) });

    // An operand that was not captured is known all the same where it is the function's own argument.
    const { fn, inputs } = pipeline.stages[at];
    for (const op of finder.operands[at].keys()) {
      if (!fn || operands.some((operand) => operand.op === op)) continue;
      const { leaf } = fn.ops[originOf(fn, fn.ops[op].inputs[0], ({ name }) => name === "Identity")] ?? {};
      if (leaf !== undefined)
        for (const { leaves } of reads[inputs[0]].elements) finder.operand(at, op, { value: leaves[leaf] });
    }
  }
  // A rule may speak of the whole only if it has seen every element that it listened for.
  const seen = reads.map(({ made, ended, elements }, at) =>
    elements.length < made && (finder.elements[at].size > 0 || finder.operands[at].size > 0)
      ? { made: elements.length, ended: false }
      : { made, ended },
  );
  return finder.findings(seen);
}
