// A stage's name and spec, with what it changed.
import { data, RaggedTensorSpec, SparseTensorSpec } from "@rowsplit/core";
import { columnsOf, type ElementColumn, type Stage, type StageInfo } from "@rowsplit/core/internal";
import { booleanText, clip } from "../../shared/describe/cells.ts";
import { parameterName, spellsPython } from "../../shared/describe/language.ts";
import { summaryOf } from "../../shared/describe/summary.ts";
import { LIMITS } from "../../shared/view/limits.ts";
import { DATASET_LIMITS, type SpecColumn, type StageHead } from "../schema.ts";

type Facts = Omit<SpecColumn, "changed">;

const FIRST_STAGES = 8;

export function columnName(path: ElementColumn["path"]): string {
  const steps = path.map((step, at) => (typeof step === "number" ? `[${step}]` : at > 0 ? `.${step}` : step));
  return clip(steps.join(""), LIMITS.label);
}

function factsOf({ path, spec, owner }: ElementColumn): Facts {
  const name = columnName(path);
  if (spec instanceof data.DatasetSpec) {
    const inner = spec.structure.specs;
    const { dtype, dims } = inner.length === 1 ? summaryOf(inner[0]) : { dtype: "", dims: null };
    return { name, type: "Dataset", dtype, dims };
  }
  const { dtype, dims } = summaryOf(spec);
  const kind = spec instanceof RaggedTensorSpec ? "ragged" : spec instanceof SparseTensorSpec ? "sparse" : "";
  return { name, type: clip(`${owner ?? ""} ${kind}`.trim(), LIMITS.label), dtype, dims };
}

/** Shapes are lined up from the right, since batching adds an axis at the left. */
function changesFrom(before: Facts | undefined, { name, type, dtype, dims }: Facts): SpecColumn["changed"] {
  const shift = (dims?.length ?? 0) - (before?.dims?.length ?? 0);
  return {
    name: before?.name !== name,
    type: before?.type !== type,
    dtype: before?.dtype !== dtype,
    rank: !before || shift < 0 || (dims === null) !== (before.dims === null) || (shift > 0 && shift === dims?.length),
    axes: (dims ?? []).flatMap((size, axis) => (before?.dims?.[axis - shift] === size ? [] : axis)),
  };
}

export function specColumns(columns: readonly ElementColumn[], inputs: readonly Stage[] = []): SpecColumn[] {
  const earlier = inputs.flatMap(columnsOf).map(factsOf);
  return columns.slice(0, DATASET_LIMITS.columns).map((column, at) => {
    const facts = factsOf(column);
    const namesake = inputs.length === 1 ? earlier.find(({ name }) => name === facts.name) : undefined;
    const before = inputs.length === 0 ? facts : (namesake ?? earlier[at + earlier.length - columns.length]);
    return { ...facts, changed: changesFrom(before, facts) };
  });
}

/** `2, { dropRemainder: true }` becomes `2, drop_remainder=True`. */
function asKeywords(text: string): string {
  const keywords = (_: string, options: string) => options.replace(/(\w+): /g, (_, name) => `${parameterName(name)}=`);
  return text.replace(/\{ (.*) \}$/, keywords).replace(/\b(true|false)\b/g, (word) => booleanText(word === "true"));
}

export function callOf({ name, text }: StageInfo, at: number) {
  return { at, name: clip(name, LIMITS.label), args: clip(spellsPython() ? asKeywords(text) : text, LIMITS.label) };
}

export function headOf(info: StageInfo, at: number): StageHead {
  const all = columnsOf(info.stage);
  const columns = specColumns(all, info.stage.inputs);
  return { ...callOf(info, at), columns, omittedColumns: all.length - columns.length };
}

export function keepsSpec({ structure, inputs }: Stage): boolean {
  const spec = new data.DatasetSpec(structure);
  return inputs.length > 0 && inputs.every((input) => spec.equals(new data.DatasetSpec(input.structure)));
}

/** A long pipeline is cut from the middle. */
export function isStageShown(at: number, stages: number): boolean {
  return at < FIRST_STAGES || at >= stages - (DATASET_LIMITS.stages - FIRST_STAGES);
}
