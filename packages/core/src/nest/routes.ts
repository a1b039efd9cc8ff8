import type { PathStep } from "../errors/diagnosis.ts";
import { RowsplitError } from "../errors/errors.ts";
import { type Step, unrecorded } from "../values/dispatch.ts";
import type { Args } from "../values/op.ts";
import type { Branch } from "./adapter.ts";
import { type Alignment, checkAligned, leavesAlong, pairing } from "./align.ts";
import type { Operand } from "./mismatch.ts";
import { pathOf, type Turn, turnsTo } from "./outline.ts";
import { keyAt, type NestRules } from "./rules.ts";

/** `flat`: a list of leaves. `pairs`: a list of (path, leaf). `tree`: a tree like the guide. `none`: no leaves. */
export type Output = "flat" | "pairs" | "tree" | "none";

/** What one call of a nest function does with its arguments. */
export interface Plan extends Alignment {
  readonly output: Output;
  /** The argument that holds the leaves as a list, if one does. */
  readonly flatInput?: Operand;
}

/** Where one leaf came from and where it went. */
export interface LeafRoute {
  /** Its path in the guide. Under a shallow tree, this is where the inputs are cut. */
  readonly path: readonly PathStep[];
  /** One for each of the inputs. `cut` says that the value there is a container, which was taken whole. */
  readonly from: readonly { readonly path: readonly PathStep[]; readonly value: unknown; readonly cut: boolean }[];
  /** Its path in the result; null when the result holds no leaves. */
  readonly to: readonly PathStep[] | null;
}

export interface LeafRoutes {
  readonly rules: NestRules;
  /** The argument whose leaves are numbered: the shallow tree, or else the first structure. */
  readonly guide: Operand;
  readonly shallow: boolean;
  /** The arguments that the leaves' values come from. */
  readonly inputs: readonly Operand[];
  readonly output: Output;
  readonly leafCount: number;
  /** The route of the leaf at a position in flatten order, which must be below `leafCount`. */
  route(position: number): LeafRoute;
}

const planners = new Map<string, (args: Args) => Plan>();

export function registerPlan(opName: string, plan: (args: Args) => Plan): void {
  planners.set(opName, plan);
}

function follow(plan: Plan, turns: readonly Turn[], input: Operand): LeafRoute["from"][number] {
  const path: PathStep[] = [];
  let value = input.tree;
  for (const turn of turns) {
    const opened = plan.rules.open(value) as Branch;
    const at = pairing(plan, turn.branch, opened)?.[turn.at] ?? turn.at;
    path.push(keyAt(opened, at));
    value = opened.children[at];
  }
  return { path, value, cut: plan.rules.open(value) !== null };
}

function routesOf(plan: Plan): LeafRoutes {
  const { rules, guide, shallow, output, flatInput } = plan;
  const outline = checkAligned(plan);
  for (const input of plan.inputs) leavesAlong(plan, outline, input);

  function route(position: number): LeafRoute {
    const turns = turnsTo(outline, position);
    const path = pathOf(turns);
    const from = flatInput
      ? [{ path: [position], value: (flatInput.tree as unknown[])[position], cut: false }]
      : plan.inputs.map((input) => follow(plan, turns, input));
    return { path, from, to: { flat: [position], pairs: [position, 1], tree: path, none: null }[output] };
  }
  return {
    rules,
    guide,
    shallow,
    inputs: flatInput ? [flatInput] : plan.inputs,
    output,
    leafCount: outline.leaves.length,
    route: (position) => unrecorded(() => route(position)),
  };
}

/**
 * Which leaf went where in a recorded call of either nest. Null for any other step, and for one whose arguments
 * have since been changed so that they no longer line up.
 */
export function leafRoutesOf({ op, args }: Pick<Step, "op" | "args">): LeafRoutes | null {
  const plan = planners.get(op.name);
  try {
    return plan === undefined ? null : unrecorded(() => routesOf(plan(args)));
  } catch (error) {
    if (error instanceof RowsplitError) return null;
    throw error;
  }
}
