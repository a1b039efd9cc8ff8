import { type LinkTarget, withTarget, writeFragment } from "@rowsplit/notebook";
import { lessonFragment } from "../state/lesson-link.ts";
import { chosenStep } from "../state/steps.ts";
import { currentNotebook, useNotebook } from "../state/store.ts";
import { useOwn } from "../storage/own.ts";
import { usePublicBase } from "./base-url.ts";

/** A cell, counted from 1, with the step that is open in it. */
export function targetAt(cell: number): LinkTarget {
  const { cells, outcomes, openSteps } = useNotebook.getState();
  const { id } = cells[cell - 1];
  const choice = openSteps[id];
  return { cell, step: choice && chosenStep(outcomes[id]?.steps.heads ?? [], choice)?.number };
}

/** Throws a RangeError if the notebook is too large for a link. */
export function shareLink(cell: number | undefined): string {
  const { lesson } = useNotebook.getState();
  // An edited lesson is the user's own, or was until it was deleted.
  const { own, lostId } = useOwn.getState();
  const isUntouched = !own && !lostId;
  const fragment = lesson && isUntouched ? lessonFragment(lesson) : writeFragment(currentNotebook());
  return usePublicBase.getState() + withTarget(fragment, cell === undefined ? cell : targetAt(cell));
}
