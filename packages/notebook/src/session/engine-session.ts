import { CellFiles } from "../files/cell-files.ts";
import { StepReader } from "../steps/step-reader.ts";
import type { CellRun } from "./cell-run.ts";
import type { Engine, Slice } from "./engine.ts";
import { type CellInput, type CellResult, LAST_EXPRESSION, type Session } from "./protocol.ts";
import { intactPrefix } from "./reuse.ts";

/** A session whose every pass gives what a fresh run from top to bottom would, while running as little as it can. */
export function sessionOver(engine: Engine): Session {
  const steps = new StepReader();
  const files = new CellFiles();
  /** The latest run of each cell, by the cell's id. */
  const runs = new Map<string, CellRun>();
  const revisions = new WeakMap<CellResult, number>();
  let lastRevision = 0;

  let cells: readonly CellInput[] = [];
  /** The runs that make up this pass so far, and those that it takes over from the pass before. */
  let pass: CellRun[] = [];
  let position = 0;

  /** Undefined if it was stopped. */
  function asLeftBy<Result>(run: CellRun, work: () => Result, slice?: Slice): Result | undefined {
    return files.asLeftBy(run, () => (engine.asLeftBy ? engine.asLeftBy(run, work, slice) : work()), slice);
  }

  async function runAt(index: number): Promise<CellRun> {
    const cell = cells[index];
    const last = runs.get(cell.id);
    const isSame = last?.matches(cell, index) && last.pristine && files.stillHold(last, pass[index - 1]);
    if (last && isSame && engine.reuse(last)) return last;
    runs.delete(cell.id);
    const run = await files.during(pass[index - 1], () => engine.run(cell, index));
    const written = files.writtenBy(run);
    if (written) run.ending.files = written;
    runs.set(cell.id, run);
    return run;
  }

  return {
    async openFiles(opened) {
      files.open(opened);
    },

    async plan(planned, knownRevisions = []) {
      cells = planned;
      pass = pass.slice(0, intactPrefix(pass, cells));
      position = 0;
      const ids = new Set(cells.map(({ id }) => id));
      for (const id of runs.keys()) if (!ids.has(id)) runs.delete(id);
      engine.begin(pass.length, runs.values());
      for (const run of pass) {
        const result = run.drawnFor(cells[position].requests);
        const revision = result && revisions.get(result);
        if (revision === undefined || revision !== knownRevisions[position]) break;
        engine.pass?.(run);
        position++;
      }
      return position;
    },

    async next(knownRevision) {
      const index = position++;
      if (index >= cells.length) throw new RangeError("Every cell of this pass has run. Plan another pass.");
      pass[index] ??= await runAt(index);
      const [run, { requests }] = [pass[index], cells[index]];
      engine.pass?.(run);

      const result = run.drawnFor(requests) ?? asLeftBy(run, () => run.draw(requests)) ?? run.abandon();
      const revision = revisions.get(result) ?? ++lastRevision;
      revisions.set(result, revision);
      return revision === knownRevision ? { revision } : { revision, result };
    },

    async stop() {
      engine.stop();
    },

    async describe(cellId, key, request) {
      const run = runs.get(cellId);
      return run && asLeftBy(run, () => run.describe(key, request));
    },

    async check(cellId, key, restart) {
      const run = runs.get(cellId);
      return run && asLeftBy(run, () => run.datasets.check(key, restart), { key, restart });
    },

    async writtenBytes(cellId, name) {
      return files.contents(runs.get(cellId), name);
    },

    async stepCards(cellId) {
      return steps.cards(runs.get(cellId)?.steps);
    },

    async describeStep(cellId, step, request) {
      return steps.describe(runs.get(cellId)?.steps, step, request);
    },

    async origins(cellId, step, part, request) {
      return steps.origins(runs.get(cellId)?.steps, step, part, request);
    },

    async locate(cellId, key, path) {
      return runs.get(cellId)?.text?.locate(key === LAST_EXPRESSION ? undefined : key, path);
    },
  };
}
