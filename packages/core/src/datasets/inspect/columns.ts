import { ExtensionTypeSpec, stateOf } from "../../encoders/extension/spec.ts";
import type { PathStep } from "../../errors/diagnosis.ts";
import { leafPaths, outlineOf } from "../../nest/outline.ts";
import { nestRules } from "../../nest/rules.ts";
import { TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import type { Stage } from "../stage.ts";

/** One leaf of an element, or one tensor field of a leaf that is an extension type. */
export interface ElementColumn {
  readonly path: readonly PathStep[];
  readonly spec: TypeSpec;
  readonly leaf: number;
  /** The name of the outermost extension type that it is a field of. */
  readonly owner?: string;
  read(leaves: readonly Value[]): Value;
}

function opened(column: ElementColumn): ElementColumn[] {
  if (!(column.spec instanceof ExtensionTypeSpec)) return [column];
  const { layout, leaves } = stateOf(column.spec);
  const fields = layout.fill(leaves).flatMap((field, at) => {
    const outline = outlineOf(nestRules(), field);
    return leafPaths(outline).flatMap((path, leaf) => {
      const spec = outline.leaves[leaf];
      return spec instanceof TypeSpec ? { path: [...column.path, layout.names[at], ...path], spec } : [];
    });
  });
  const owner = column.owner ?? layout.typeName;
  return fields.flatMap((field, at) =>
    opened({ ...field, leaf: column.leaf, owner, read: (all) => (column.read(all).contents as Value[])[at] }),
  );
}

export function columnsOf({ structure: { paths, specs } }: Stage): ElementColumn[] {
  return specs.flatMap((spec, leaf) => opened({ path: paths[leaf], spec, leaf, read: (leaves) => leaves[leaf] }));
}
