import { TensorShape } from "@rowsplit/core";
import {
  Check,
  type Comparison,
  Group,
  javaScriptAdapter,
  nestRules,
  outlineOf,
  type Spot,
} from "@rowsplit/core/internal";
import type { Operand } from "../failure/schema.ts";
import { type NestMark, nestViewOf } from "../nest/describe-nodes.ts";
import { clip } from "../shared/describe/cells.ts";
import type { Describer } from "../shared/describe/describer.ts";
import { describeGrid, levelsSource, vectorSource } from "../shared/describe/grid.ts";
import { coreProse } from "../shared/describe/language.ts";
import { tensorGrid } from "../shared/describe/preview.ts";
import { hasSummary, summaryOf } from "../shared/describe/summary.ts";
import { LIMITS } from "../shared/view/limits.ts";
import type { CheckSide, CheckView } from "./schema.ts";

const LINES = 10;
const ODD_CHILDREN = 3;

const SNAPSHOT_RULES = nestRules(false, {
  ...javaScriptAdapter,
  open: (node) => (node instanceof Group ? node : null),
});

/** Undefined for a value that has neither cells nor axes. */
function leafOf(value: unknown, name: string, spots: readonly Spot[]): Operand | undefined {
  const marks = spots.map(({ axis, index }) => ({ axis, index: index && [...index] }));
  const window = { lines: LINES, focus: marks[0]?.index };
  if (value instanceof Uint8Array) {
    const hex = (at: number) => value[at].toString(16).padStart(2, "0");
    const source = vectorSource(value.length, (at) => ({ label: hex(at), text: `0x${hex(at)}` }));
    const summary = { type: "bytes", dtype: "", dims: [value.length] };
    return { name, marks, summary, grid: describeGrid(source, window) };
  }
  if (value instanceof TensorShape) {
    return { name, marks, summary: { type: "TensorShape", dtype: "", dims: value.dims && [...value.dims] } };
  }
  if (!hasSummary(value)) return undefined;
  const levels = outlineOf(value);
  const outline = levels && levelsSource(levels, levels.length - 1, () => ({ label: "", text: "a value" }));
  const grid = outline ? describeGrid(outline, window) : tensorGrid(value, window);
  return { name, marks, summary: summaryOf(value), grid };
}

function sideOf(comparison: Comparison, side: "yours" | "goal"): CheckSide {
  const difference = comparison.blank ? null : comparison.difference;
  const root = comparison[side];
  const { positions = [], steps = [], spots = [], odd } = difference ?? {};
  const leaf = leafOf(difference ? difference[side] : root, clip(steps.join(""), LIMITS.label), spots);
  if (leaf && positions.length === 0) return { leaf };
  const children = odd?.[side === "yours" ? 0 : 1].slice(0, ODD_CHILDREN).map((at) => [...positions, at]);
  const marked = difference ? (children ?? [positions]) : [];
  const marks = marked.map((each): NestMark => ({ positions: each, mark: "fault" }));
  const tree = nestViewOf(root, SNAPSHOT_RULES, { marks, focus: [...positions, 0] });
  // The text of a folded group would show the snapshot's own fields.
  const nodes = tree.nodes.map((node) =>
    node.kind === "leaf" || node.size === 0 ? node : { ...node, text: node.open ? "" : "…" },
  );
  return { leaf, tree: { ...tree, nodes } };
}

function describeCheck(value: unknown): CheckView | undefined {
  if (!(value instanceof Check)) return undefined;
  const { ok, message, comparison } = value;
  return {
    kind: "check",
    solved: ok,
    message: clip(coreProse(message), LIMITS.message),
    yours: comparison.blank ? undefined : sideOf(comparison, "yours"),
    goal: ok ? undefined : sideOf(comparison, "goal"),
  };
}

export default { describe: describeCheck } satisfies Describer<CheckView>;
