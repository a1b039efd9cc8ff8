// A failure among a dataset's first elements says little about whose fault it is, so a few more are tried.
import type { RowsplitError } from "../../errors/errors.ts";
import { RARE, verdictOf } from "../blame/advice.ts";
import { outerPasses } from "../blame/locate.ts";
import { Run } from "../blame/run.ts";
import { pipelineFailureOf, weighedWith } from "../failure.ts";
import { hasEffects } from "../user-code.ts";
import { Inspection } from "./inspection.ts";

/** It tries at least the first number of elements, and at most the second. */
const [ENOUGH, MOST] = [2 * RARE, 10 * RARE];
/** Enough to fill a usual shuffle buffer. */
const MOST_READS = 20_000;

/** The same error, weighed on the start of a new pass. Like a preview, that changes nothing. */
export function withSecondOpinion(error: RowsplitError): RowsplitError {
  const { weighing, verdict, stage } = pipelineFailureOf(error) ?? {};
  if (!weighing || !stage || verdict !== "open" || weighing.at.history.seen >= MOST) return error;
  if (!weighing.at.scope.run.resumable && hasEffects(stage.call.args)) return error;
  const run = new Run(true, () => {});
  const passes = [...outerPasses(weighing.at), weighing.at];
  const history = passes.reduce((outer, pass, depth) => outer.of(pass.stage, depth > 0), run.history);
  const inspection = new Inspection(stage, null, run);
  // The members of a batch that is still being gathered have not passed yet.
  let judged = { passed: 0, failed: 0 };
  const note = (): boolean => {
    judged = { passed: history.passed, failed: history.failed };
    return history.seen < (verdictOf(judged.passed, judged.failed) === "open" ? MOST : ENOUGH);
  };
  inspection.advance({ reads: MOST_READS, due: () => history.failed >= ENOUGH }, note);
  if (inspection.status === "ended" || history.failed >= ENOUGH) note();
  if (judged.passed + judged.failed <= weighing.at.history.seen) return error;
  return weighedWith(error, judged, history);
}
