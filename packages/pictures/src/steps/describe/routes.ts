import { type LeafRoutes, leafRoutesOf, type Step } from "@rowsplit/core/internal";
import { follow } from "../../nest/describe.ts";
import { nestViewOf } from "../../nest/describe-nodes.ts";
import type { CallText } from "../../shared/describe/call-text.ts";
import { clip } from "../../shared/describe/cells.ts";
import { inspect } from "../../shared/describe/format.ts";
import { tensorGrid } from "../../shared/describe/preview.ts";
import { hasSummary, summaryOf } from "../../shared/describe/summary.ts";
import { LIMITS } from "../../shared/view/limits.ts";
import type { Path } from "../../shared/view/request.ts";
import type { RouteEnd, Routes, StepRequest } from "../schema.ts";
import { nameOf } from "./operands.ts";

/** A scalar or a short vector by its values, any other tensor by its dtype and shape. */
function leafText(value: unknown): string {
  if (!hasSummary(value)) return inspect(value);
  const { type, dtype, dims } = summaryOf(value);
  const row = dims && dims.length <= 1 ? tensorGrid(value, { columns: 4 })?.rows[0] : undefined;
  if (row === undefined || row.size > row.cells.length) return `${type} ${dtype} ${dims ? inspect(dims) : ""}`.trim();
  const cells = row.cells.map(({ text }) => text).join(", ");
  return `${type}(${dims?.length === 0 ? cells : `[${cells}]`})`;
}

function endAt(path: Path, value: unknown, cut: boolean): RouteEnd {
  const steps = path.map((key) => `[${inspect(key)}]`);
  return { path: clip(steps.join("")), text: clip(leafText(value)), cut };
}

function focusFor(routes: LeafRoutes, leaf: StepRequest["leaf"]): readonly number[] | undefined {
  if (typeof leaf !== "number") return leaf;
  if (!Number.isInteger(leaf) || leaf < 0 || leaf >= routes.leafCount) return undefined;
  return follow(routes.guide.tree, routes.rules, routes.route(leaf).path).positions;
}

/** Which leaf went where, for a call of either nest. Undefined for any other step. */
export function describeRoutes(step: Step<CallText>, request: StepRequest): Routes | undefined {
  const routes = leafRoutesOf(step);
  if (routes === null) return undefined;
  const { rules, guide, shallow, leafCount, output } = routes;
  const tree = nestViewOf(guide.tree, rules, { structural: true, focus: focusFor(routes, request.leaf) });
  const leaves = tree.nodes.flatMap(({ kind, firstLeaf: number }) => {
    if (kind !== "leaf" || number === null || number >= leafCount) return [];
    const { from, to } = routes.route(number);
    // The list that `flatten` returns is a leaf to `tf.data`, so it is read by position.
    const read = (path: Path) =>
      output === "tree"
        ? follow(step.result, rules, path).value
        : path.reduce((list, at) => (list as unknown[] | undefined)?.[Number(at)], step.result);
    return {
      number,
      from: from.slice(0, LIMITS.operands).map(({ path, value, cut }) => endAt(path, value, cut)),
      to: to === null ? undefined : endAt(to, read(to), false),
    };
  });
  const named = ({ param, item, tree: value }: LeafRoutes["guide"]) => nameOf(step, { param, item, value });
  return {
    guideName: named(guide),
    // What the leaves hold is in the routes beside them.
    guide: {
      ...tree,
      nodes: tree.nodes.map((node) => ({ ...node, text: "", summary: undefined, preview: undefined })),
    },
    shallow,
    inputNames: routes.inputs.slice(0, LIMITS.operands).map(named),
    inputCount: routes.inputs.length,
    leafCount,
    leaves,
  };
}
