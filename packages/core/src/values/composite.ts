import type { Components, CompositeSpec } from "./type-spec.ts";
import type { Value } from "./value.ts";

/** How values of one composite kind are taken apart into tensors and put together again. */
export interface CompositeRules<V extends Value = Value> {
  /** In the structure of the spec's `componentSpecs`. */
  toComponents(value: V): Components<Value>;
  /** Checks the components, since they may be anything that a user's function returned. */
  fromComponents(spec: V["spec"], components: unknown): Value;
}

const rulesBySpecClass = new Map<unknown, CompositeRules>();

/** The rules go through ops, so that they work in a trace too; `ops` registers them. */
export function registerComposite<V extends Value>(
  specClass: { prototype: V["spec"] },
  rules: CompositeRules<V>,
): void {
  rulesBySpecClass.set(specClass, rules as unknown as CompositeRules);
}

export function compositeRulesOf(spec: CompositeSpec): CompositeRules {
  // Each extension type has its own spec class, and they all follow the rules of the class that they extend.
  const rules = rulesBySpecClass.get(spec.constructor) ?? rulesBySpecClass.get(Object.getPrototypeOf(spec.constructor));
  return rules as CompositeRules;
}
