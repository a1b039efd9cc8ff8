import type { PathStep } from "../../errors/diagnosis.ts";
import { javaScriptAdapter } from "../../nest/adapter.ts";
import { leafPaths, type Outline, outlineOf, refill } from "../../nest/outline.ts";
import { type NestRules, nestRules } from "../../nest/rules.ts";
import type { Value } from "../../values/value.ts";

/** The class of an extension type's values. */
export interface ValueClass {
  readonly prototype: Value;
  readonly batchEncoder?: unknown;
}

/** Fields hold core's own containers in every language, and frozen ones. */
const RULES: NestRules = {
  ...nestRules(false, javaScriptAdapter),
  rebuild: (node, branch, children) => Object.freeze(javaScriptAdapter.rebuild(node, branch, children)),
};

/** The containers in the fields of one extension value. Its spec shares them, and so do its batches and rows. */
export class Layout {
  readonly type: ValueClass;
  readonly names: readonly string[];
  /** The path of each leaf, from its field's name down. Fields come as declared, and a mapping's keys sorted. */
  readonly paths: readonly (readonly PathStep[])[];
  /** Equal for layouts with the same leaves in the same places. */
  readonly signature: string;
  readonly #outline: Outline;

  private constructor(type: ValueClass, names: readonly string[], outline: Outline) {
    this.type = type;
    this.names = names;
    this.paths = leafPaths(outline).map(([field, ...rest]) => [names[field as number], ...rest]);
    this.signature = JSON.stringify(this.paths);
    // Outlined again without its leaves, so that a spec keeps no tensor alive.
    this.#outline = outlineOf(RULES, refill(outline, []));
  }

  /** Splits fields, one for each name, into their containers and their leaves. */
  static of(type: ValueClass, names: readonly string[], fields: readonly unknown[]): [Layout, unknown[]] {
    const outline = outlineOf(RULES, fields);
    return [new Layout(type, names, outline), outline.leaves];
  }

  get typeName(): string {
    return this.type.prototype[Symbol.toStringTag];
  }

  /** The fields that hold these leaves. */
  fill(leaves: readonly unknown[]): readonly unknown[] {
    return refill(this.#outline, leaves) as unknown[];
  }
}
