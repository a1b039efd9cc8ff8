import { currentLanguage } from "@rowsplit/core/internal";
import type { ViewRequest } from "@rowsplit/pictures/views";
import { CellFiles } from "../files/cell-files.ts";
import { reproductionsOf } from "../reproduce/reproduce.ts";
import { StepReader } from "../steps/step-reader.ts";
import { errorBehind } from "./call-places.ts";
import type { CellRun, Picture } from "./cell-run.ts";
import type { Engine } from "./engine.ts";
import { Pass } from "./pass.ts";
import {
  type CellInput,
  type CellResult,
  type CheckReport,
  failedResult,
  LAST_EXPRESSION,
  type Session,
  stoppedFailure,
} from "./protocol.ts";

/** A session whose every pass gives what a fresh run from top to bottom would, while running as little as it can. */
export function sessionOver(engine: Engine): Session {
  const steps = new StepReader();
  const files = new CellFiles();
  const pass = new Pass(engine, files);
  const revisions = new WeakMap<CellResult, number>();
  let lastRevision = 0;
  let position = 0;

  let queue: Promise<unknown> = Promise.resolve();
  /** For whatever may run cells, of which only one runs at a time. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  /** A dataset that calls the user's functions gets a fresh look for each time that it is read. */
  async function lookAt(cellId: string, key: string, request: ViewRequest | undefined): Promise<Picture | undefined> {
    const picture = await pass.look(cellId, (run) => run.picture(key, { ...request, compare: undefined }));
    if (picture?.view.kind !== "dataset" || picture.view.partOf || request?.compare === undefined) return picture;
    const comparison = await pass.look(cellId, (run) => run.datasets.compare(key, request));
    return { ...picture, view: { ...picture.view, comparison } };
  }

  /** Undefined if it was stopped. */
  async function draw(run: CellRun, requests: CellInput["requests"]): Promise<CellResult | undefined> {
    const keys = run.undrawn(requests);
    const [callsUser, others] = [true, false].map((calls) =>
      keys.filter((key) => run.datasets.callsUser(key) === calls),
    );
    // These come first, since the user's functions may change what they show.
    const pictures = pass.asLeftBy(run, () => others.map((key) => run.picture(key, requests?.get(key))));
    if (pictures === undefined) return undefined;
    pass.noteFiles(run);
    for (const [at, key] of others.entries()) run.keep(key, requests?.get(key), pictures[at]);
    for (const key of callsUser) {
      const picture = await lookAt(run.id, key, requests?.get(key));
      if (picture === undefined) return undefined;
      const latest = pass.latest(run.id);
      if (latest) pass.noteFiles(latest);
      latest?.keep(key, requests?.get(key), picture);
    }
    return pass.latest(run.id)?.result;
  }

  async function resultAt(index: number): Promise<CellResult> {
    const [run, { requests }] = [await pass.runAt(index), pass.cells[index]];
    if (run === undefined) return failedResult(stoppedFailure());
    return run.drawnFor(requests) ?? (await draw(run, requests)) ?? (pass.latest(run.id) ?? run).abandon();
  }

  return {
    openFiles: (opened, options) =>
      inTurn(async () => {
        // Any run may have looked for a file, by a name that its code works out, so none is kept.
        pass.plan([]);
        files.open(opened, options);
      }),

    plan: (cells, knownRevisions = []) =>
      inTurn(async () => {
        position = 0;
        for (const run of pass.plan(cells)) {
          const result = run.drawnFor(cells[position].requests);
          const revision = result && revisions.get(result);
          if (revision === undefined || revision !== knownRevisions[position]) break;
          position++;
        }
        return position;
      }),

    next: (knownRevision) =>
      inTurn(async () => {
        const index = position++;
        if (index >= pass.cells.length) throw new RangeError("Every cell of this pass has run. Plan another pass.");
        const result = await resultAt(index);
        const revision = revisions.get(result) ?? ++lastRevision;
        revisions.set(result, revision);
        const report = { run: pass.latest(pass.cells[index].id)?.serial ?? 0, revision };
        return revision === knownRevision ? report : { ...report, result };
      }),

    async stop() {
      engine.stop();
    },

    async describe(cellId, key, request) {
      const run = pass.latest(cellId);
      if (!run?.canRedraw(key)) return undefined;
      const picture = run.datasets.callsUser(key)
        ? await inTurn(() => lookAt(cellId, key, request))
        : pass.asLeftBy(run, () => run.picture(key, request));
      // A view alone cannot tell the page that the cell has begun or ceased to fail.
      return Boolean(picture?.failure) === run.fails(key) ? picture?.view : undefined;
    },

    async check(cellId, key, restart) {
      const [run, slice] = [pass.latest(cellId), { key, restart }];
      function advance(of: CellRun): CheckReport | undefined {
        const report = of.datasets.check(key, restart);
        // A path that only a late element holds is first matched here.
        const fileNotes = files.notesOf(of);
        return report && fileNotes ? { ...report, fileNotes } : report;
      }
      if (restart && run?.datasets.callsUser(key)) return inTurn(() => pass.look(cellId, advance, slice));
      return run && pass.asLeftBy(run, () => advance(run), slice);
    },

    async reproduce(cellId, checked) {
      const run = pass.latest(cellId);
      const error = checked === undefined ? errorBehind(run?.result.failure) : run?.datasets.checkError(checked);
      return run && error ? pass.asLeftBy(run, () => reproductionsOf(error, currentLanguage())) : undefined;
    },

    async checkPiece(cellId, key, file, restart) {
      return pass.latest(cellId)?.datasets.piece(key, file, restart);
    },

    async fileOrigin(cellId, path) {
      const run = pass.latest(cellId);
      return run && files.originOf(run, path);
    },

    async writtenBytes(cellId, name) {
      return files.contents(pass.latest(cellId), name);
    },

    async stepCards(cellId) {
      return steps.cards(pass.latest(cellId)?.steps);
    },

    async describeStep(cellId, step, request) {
      return steps.describe(pass.latest(cellId)?.steps, step, request);
    },

    async origins(cellId, step, part, request) {
      return steps.origins(pass.latest(cellId)?.steps, step, part, request);
    },

    async locate(cellId, key, path) {
      return pass.latest(cellId)?.text?.locate(key === LAST_EXPRESSION ? undefined : key, path);
    },
  };
}
