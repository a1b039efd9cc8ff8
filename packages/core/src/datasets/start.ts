import { collectingCalls, unrecorded } from "../values/dispatch.ts";
import { Frame, Site } from "../values/random-state.ts";
import { Lap } from "./blame/lap.ts";
import { Run } from "./blame/run.ts";
import { Pass, type Watcher } from "./pass.ts";
import { hookedPull } from "./pull-hook.ts";
import type { Pull, Stage } from "./stage.ts";

/** Starts a pass over a whole pipeline. Its ops run at once even inside a trace, and leave no steps. */
export function start(stage: Stage, watcher: Watcher | null = null, run = new Run()): Pull {
  const scope = { run, outer: null, isHidden: false, isRepeated: false, lap: run.report && new Lap() };
  const pull = new Pass(stage, watcher, scope, new Frame(() => new Site())).open();
  const eager: Pull = () => collectingCalls(null, pull);
  const quiet: Pull = () => unrecorded(eager);
  return () => hookedPull(stage, quiet);
}
