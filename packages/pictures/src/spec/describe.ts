import {
  data,
  knownNumbers,
  RaggedTensorSpec,
  RowPartitionSpec,
  SparseTensorSpec,
  Tensor,
  TensorShape,
  TensorSpec,
  TypeSpec,
  Value,
} from "@rowsplit/core/internal";
import type { Describer } from "../shared/describe/describer.ts";
import { inspect } from "../shared/describe/format.ts";
import { spellsPython } from "../shared/describe/language.ts";
import { summaryOf } from "../shared/describe/summary.ts";
import { LIMITS } from "../shared/view/limits.ts";
import type { ShapeView, SpecView } from "./schema.ts";

function factsOf(spec: TypeSpec): Record<string, unknown> {
  if (spec instanceof RaggedTensorSpec) return { raggedRank: spec.raggedRank, rowSplitsDtype: spec.rowSplitsDtype };
  if (spec instanceof RowPartitionSpec) return { nrows: spec.nrows, nvals: spec.nvals };
  return spec instanceof TensorSpec && spec.name !== null ? { name: spec.name } : {};
}

function factText(name: string, fact: unknown): string {
  return spellsPython() && name === "rowSplitsDtype" ? `tf.${fact}` : inspect(fact);
}

function componentsOf(spec: TypeSpec): SpecView["components"] {
  if (spec instanceof SparseTensorSpec) {
    const names = ["indices", "values", "denseShape"];
    return spec.componentSpecs.map((part, at) => ({ name: names[at], summary: summaryOf(part) }));
  }
  if (!(spec instanceof RaggedTensorSpec) || spec.raggedRank <= 0) return [];
  return spec.componentSpecs.slice(0, LIMITS.entries).map((part, axis) => ({
    ...(axis === 0 ? { name: "flatValues" } : { name: "rowSplits", axis }),
    summary: summaryOf(part),
  }));
}

function raggedRankOf(spec: TypeSpec): number {
  if (spec instanceof RowPartitionSpec) return 1;
  return spec instanceof RaggedTensorSpec ? Math.max(0, spec.raggedRank) : 0;
}

/** A spec, or a symbolic value, of which little but the spec is known. */
function describeSpec(value: unknown): SpecView | undefined {
  const symbolic = value instanceof Value && value.placeholder !== null;
  if (!symbolic && !(value instanceof TypeSpec)) return undefined;
  const spec: TypeSpec = value instanceof Value ? value.spec : value;
  // It has no shape of its own, and its text gives the specs of its elements.
  if (!symbolic && spec instanceof data.DatasetSpec) return undefined;
  const known = value instanceof Tensor && value.placeholder?.known ? { known: knownNumbers(value) } : {};
  return {
    kind: "spec",
    summary: summaryOf(value),
    raggedRank: raggedRankOf(spec),
    symbolic,
    facts: Object.entries({ ...factsOf(spec), ...known }).map(([name, fact]) => ({ name, text: factText(name, fact) })),
    components: componentsOf(spec),
  };
}

function describeShape(value: unknown): ShapeView | undefined {
  return value instanceof TensorShape ? { kind: "shape", dims: value.dims && [...value.dims] } : undefined;
}

export default { describe: (value) => describeSpec(value) ?? describeShape(value) } satisfies Describer<
  SpecView | ShapeView
>;
