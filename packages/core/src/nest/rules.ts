import { compositeRulesOf } from "../values/composite.ts";
import { CompositeSpec } from "../values/type-spec.ts";
import { Value } from "../values/value.ts";
import { type Branch, currentAdapter, type NestAdapter } from "./adapter.ts";

/** `nest` is `tf.nest`, and `data` is `tf.data.nest`. */
export type NestName = "nest" | "data";

/** How one of the two nests sees a value. */
export interface NestRules extends NestAdapter {
  readonly name: NestName;
  readonly expandComposites: boolean;
}

/** The spec of a composite value, a composite spec itself, or null for anything else. */
export function compositeSpecOf(node: unknown): CompositeSpec | null {
  const spec = node instanceof Value ? node.spec : node;
  return spec instanceof CompositeSpec ? spec : null;
}

/** As in TensorFlow's paths, a composite has one child, its components, under the name of its class. */
function openComposite(node: unknown): Branch | null {
  const spec = compositeSpecOf(node);
  if (spec === null) return null;
  const components = node instanceof Value ? compositeRulesOf(spec).toComponents(node) : spec.componentSpecs;
  return { kind: "composite", children: [components], keys: [spec[Symbol.toStringTag].replace(/Spec$/, "")] };
}

/** `tf.nest`: every container is structure. Opening a composite value runs ops. */
export function nestRules(expandComposites = false, adapter = currentAdapter()): NestRules {
  if (!expandComposites) return { ...adapter, name: "nest", expandComposites };
  return {
    ...adapter,
    name: "nest",
    expandComposites,
    open: (node) => adapter.open(node) ?? openComposite(node),
    rebuild(node, branch, children) {
      const spec = compositeSpecOf(node);
      if (spec === null) return adapter.rebuild(node, branch, children);
      return compositeRulesOf(spec).fromComponents(spec, children[0]);
    },
  };
}

/** `tf.data.nest`: a list is a leaf, because a dataset turns it into one tensor. */
export function dataRules(adapter = currentAdapter()): NestRules {
  return {
    ...adapter,
    name: "data",
    expandComposites: false,
    open(node) {
      const branch = adapter.open(node);
      return branch?.kind === "list" ? null : branch;
    },
  };
}

export function rulesNamed(name: NestName, expandComposites = false): NestRules {
  return name === "data" ? dataRules() : nestRules(expandComposites);
}

export function keyAt(branch: Branch, at: number): string | number {
  return branch.keys === null ? at : branch.keys[at];
}
