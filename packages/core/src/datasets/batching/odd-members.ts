// Which members of a batch that cannot be stacked are the odd ones.
import { RowsplitError } from "../../errors/errors.ts";
import { Tensor } from "../../values/tensor.ts";
import type { Value } from "../../values/value.ts";
import { type Culprit, HOLE } from "../blame/run.ts";
import { pipelineFailureOf } from "../failure.ts";
import { groupBy } from "../maps.ts";
import type { Pass } from "../pass.ts";
import type { Element, Unpadded } from "../stage.ts";

/** Makes the leaves of one batch. */
export type Stacker = (pass: Pass, members: readonly Element[]) => { leaves: Value[]; unpadded?: Unpadded };

/** An input element, or with `part` that row of it. */
export interface Row extends Element {
  readonly part?: number;
}

const MOST_ODD_SHAPES = 1000;

const shapesOf = ({ leaves }: Element): string =>
  leaves.map((leaf) => (leaf instanceof Tensor ? leaf.dims : "")).join(" ");

/** Null if they can be stacked. */
function refusalOf(pass: Pass, members: readonly Element[], stack: Stacker): RowsplitError | null {
  try {
    stack(pass, members);
  } catch (error) {
    if (!(error instanceof RowsplitError)) throw error;
    if (pipelineFailureOf(error)?.clashing) return error;
  }
  return null;
}

/** The element to hold the others against: one like most earlier batches, else like most of these, else the first. */
function modelAmong(pass: Pass, members: readonly Element[]): Element | undefined {
  const { usual, oddShapes } = pass.history;
  const alike = groupBy(members, shapesOf);
  if (usual !== null && usual.lead > 0) {
    const known = alike.get(shapesOf(usual.element))?.[0];
    if (known || [...alike.keys()].every((shapes) => oddShapes.has(shapes))) return known ?? usual.element;
  }
  return [...alike.values()].find(({ length }) => length > members.length / 2)?.[0] ?? members[0];
}

function oddOnes(
  pass: Pass,
  members: readonly Row[],
  stack: Stacker,
): { culprits: Map<Row, Culprit>; model?: Element } {
  const alone = members.map((member) => refusalOf(pass, [member], stack));
  const model = modelAmong(
    pass,
    members.filter((_, at) => alone[at] === null),
  );
  const culprits = new Map<Row, Culprit>();
  for (const [at, member] of members.entries()) {
    const error = alone[at] ?? (model && model !== member ? refusalOf(pass, [model, member], stack) : null);
    if (error !== null) culprits.set(member, { error, element: member, row: member.part });
  }
  return { culprits, model };
}

/** A vote in which each batch of other shapes cancels one of the leader's, which so ends as the majority, if there is one. */
function voteFor({ history }: Pass, element: Element): void {
  const { usual } = history;
  if (usual === null || usual.lead === 0) {
    history.usual = { element, lead: 1 };
    return;
  }
  const isAlike = (leaf: Value, at: number): boolean =>
    !(leaf instanceof Tensor) || leaf.shape.equals((usual.element.leaves[at] as Tensor).shape);
  usual.lead += element.leaves.every(isAlike) ? 1 : -1;
}

/** Blames the odd members. A check goes on, and gets them back. */
function blameOddOnes(
  pass: Pass,
  members: readonly Row[],
  stack: Stacker,
  error: RowsplitError | null,
): Map<Row, Culprit> {
  const { culprits, model } = oddOnes(pass, members, stack);
  if (culprits.size === 0 && error !== null) throw error;
  if (culprits.size === 0) return culprits;
  const { oddShapes } = pass.history;
  if (pass.leavesHoles && pass.stage.name === "batch")
    for (const member of culprits.keys()) if (oddShapes.size < MOST_ODD_SHAPES) oddShapes.add(shapesOf(member));
  const thrown = pass.blame({
    culprits: [...culprits.values()],
    bystanders: members.length - culprits.size,
    good: model?.leaves,
  });
  if (thrown !== HOLE) throw thrown;
  return culprits;
}

interface Stacked {
  readonly members: readonly Row[];
  readonly fillers?: ReadonlySet<number>;
  readonly stacked: ReturnType<Stacker>;
}

/** Stacks `given`, in which null is a hole, or says which of them cannot be. */
export function stackedWithout(pass: Pass, given: readonly (Row | null)[], stack: Stacker, isSifted = false): Stacked {
  const first = given[0] ?? given.find((member) => member !== null);
  if (first === undefined) throw HOLE;
  const fillers = given.includes(null) ? new Set(given.flatMap((member, at) => (member ? [] : at))) : undefined;
  const members = fillers ? given.map((member) => member ?? first) : (given as readonly Row[]);
  const { run, isHidden } = pass.scope;
  let error: RowsplitError | null = null;
  try {
    const stacked = stack(pass, members);
    // A batch of nothing but odd ones stacks, yet they would clash as soon as a record before them was removed.
    const { oddShapes } = pass.history;
    if (isSifted || oddShapes.size === 0 || !oddShapes.has(shapesOf(first))) {
      voteFor(pass, first);
      return { members, fillers, stacked };
    }
  } catch (thrown) {
    // No one will read an error that a loop ignores.
    if (isSifted || !pipelineFailureOf(thrown)?.clashing || (isHidden && !run.resumable)) throw thrown;
    error = thrown as RowsplitError;
  }
  const odd = blameOddOnes(
    pass,
    given.filter((member) => member !== null),
    stack,
    error,
  );
  return stackedWithout(
    pass,
    given.map((member) => (member && odd.has(member) ? null : member)),
    stack,
    true,
  );
}
