import { type NestRules, nestRules, rulesNamed } from "@rowsplit/core/internal";
import type { Describer, Surroundings } from "../shared/describe/describer.ts";
import { keyOf } from "../shared/describe/key-words.ts";
import type { Path } from "../shared/view/request.ts";
import { nestViewOf } from "./describe-nodes.ts";
import type { NestRequest, NestView } from "./schema.ts";
import { siblingsIn } from "./siblings.ts";

/** Follows keys and positions for as far as they exist. */
export function follow(root: unknown, rules: NestRules, path: Path): { value: unknown; positions: number[] } {
  const positions: number[] = [];
  let value = root;
  for (const step of path) {
    const branch = rules.open(value);
    if (branch === null) break;
    const byPosition = typeof step === "number" && branch.kind !== "dict";
    const at = byPosition ? step : (branch.keys?.indexOf(step) ?? -1);
    if (!(at >= 0 && at < branch.children.length)) break;
    positions.push(at);
    value = branch.children[at];
  }
  return { value, positions };
}

function describeNest(value: unknown, request: NestRequest, { describeLeaf }: Surroundings): NestView | undefined {
  // Whatever `tf.nest` opens is drawn as a nest, even where `tf.data` sees one leaf, so that the switch stays.
  if (!describeLeaf || nestRules().open(value) === null) return undefined;
  const rules = rulesNamed(request.rules ?? "nest");
  const view = nestViewOf(value, rules, { focus: request.focus, folds: request.folds });
  if (request.leaf === undefined) return view;
  const leaf = follow(value, rules, request.leaf.path);
  const exists = leaf.positions.length === request.leaf.path.length && rules.open(leaf.value) === null;
  if (!exists) return view;
  const { path } = request.leaf;
  const around = {
    key: keyOf(path.slice(-1)),
    siblings: siblingsIn(follow(value, rules, path.slice(0, -1)).value, rules),
  };
  return { ...view, leaf: describeLeaf(leaf.value, request.leaf.request ?? {}, around) };
}

export default { describe: describeNest } satisfies Describer<NestView, NestRequest>;
