// Heavy libraries, which a sandbox fetches only once they are needed. Each stands in a `*.late.ts` module whose default
// export returns it. The app's build puts `late(name)` in the place of such a module; everywhere else it is plain code.
import { type CellInput, failedResult, type Report, type Session, stoppedFailure } from "./protocol.ts";

const loaded = new Map<string, unknown>();
/** Asked for, and not here yet. */
const missing = new Set<string>();
let onMiss = () => {};

/** Ops cannot wait. So a call that finds its library missing ends the run, whose result nobody ever sees. */
export function late<Library>(name: string): () => Library {
  return () => {
    if (loaded.has(name)) return loaded.get(name) as Library;
    missing.add(name);
    onMiss();
    throw new Error(`The library ${name} has not been loaded.`);
  };
}

/** Whether the run under way is to be done again, and so may as well stop. */
export const isLibraryMissing = (): boolean => missing.size > 0;

/**
 * The same session, as if every library had been there from the start. After a miss, the cells from that one down are
 * taken out and put back, as an edit might do, and the call is made again.
 */
export function withLateLibraries(session: Session, load: (name: string) => Promise<unknown>): Session {
  let cells: readonly CellInput[] = [];
  /** The revision that the caller has for each cell that this pass has finished. */
  let finished: (number | undefined)[] = [];
  /** For a result that was made again, its new revision by the one that the caller has. */
  const remade = new Map<number | undefined, number>();
  const current = (revision: number | undefined) => remade.get(revision) ?? revision;
  /** The run that the caller last heard of for each cell, and the one that each repeated run stands for. */
  const heard = new Map<string, number>();
  const repeats = new Map<number, number | undefined>();
  /** The calls under way, with the place of the cell that each is about. */
  const calls = new Map<Promise<unknown>, number>();
  let recovery: Promise<void> | undefined;
  let isStopped = false;

  async function replay(first: number): Promise<void> {
    await session.plan(cells.slice(0, first));
    const kept = await session.plan(cells, finished.slice(0, first).map(current));
    for (let index = kept; index < finished.length; index++) {
      const { run, revision } = await session.next();
      remade.set(finished[index], revision);
      repeats.set(run, heard.get(cells[index].id));
    }
  }

  async function recover(): Promise<void> {
    const first = Math.min(finished.length, ...calls.values());
    // The call that missed is still on the stack.
    await Promise.allSettled([session.stop(), ...calls.keys()]);
    try {
      while (missing.size > 0) {
        for (const name of missing) loaded.set(name, await load(name));
        missing.clear();
        await replay(first);
      }
    } finally {
      missing.clear();
      recovery = undefined;
    }
  }

  onMiss = () => {
    recovery ??= recover();
  };

  async function guarded<Answer>(index: number, ask: (isRepeat: boolean) => Promise<Answer>): Promise<Answer> {
    for (let isRepeat = false; ; isRepeat = true) {
      while (recovery) await recovery;
      // Deferred, so that it is listed before it can miss.
      const call = Promise.resolve(isRepeat).then(ask);
      calls.set(call, index);
      await Promise.allSettled([call]);
      calls.delete(call);
      if (!recovery) return call;
    }
  }

  function about<Answer>(cellId: string, ask: (isRepeat: boolean) => Promise<Answer>): Promise<Answer> {
    const index = cells.findIndex(({ id }) => id === cellId);
    return guarded(Math.max(0, index), ask);
  }

  async function next(known: number | undefined): Promise<Report> {
    const report = await guarded(finished.length, async (isRepeat) =>
      isRepeat && isStopped
        ? { run: 0, revision: 0, result: failedResult(stoppedFailure()) }
        : session.next(current(known)),
    );
    const revision = report.revision === current(known) ? (known as number) : report.revision;
    const run = repeats.get(report.run) ?? report.run;
    heard.set(cells[finished.length].id, run);
    if (report.result?.failure?.kind !== "stopped") finished.push(revision);
    return { ...report, run, revision };
  }

  return {
    ...session,
    async openFiles(...args) {
      while (recovery) await recovery;
      return session.openFiles(...args);
    },
    async plan(planned, known = []) {
      isStopped = false;
      while (recovery) await recovery;
      const skipped = await session.plan(planned, known.map(current));
      [cells, finished] = [planned, known.slice(0, skipped)];
      return skipped;
    },
    next,
    stop() {
      isStopped = true;
      return session.stop();
    },
    check: (cellId, key, restart) => about(cellId, (isRepeat) => session.check(cellId, key, restart || isRepeat)),
    describe: (...args) => about(args[0], () => session.describe(...args)),
    reproduce: (...args) => about(args[0], () => session.reproduce(...args)),
    checkPiece: (...args) => about(args[0], () => session.checkPiece(...args)),
    fileOrigin: (...args) => about(args[0], () => session.fileOrigin(...args)),
    writtenBytes: (...args) => about(args[0], () => session.writtenBytes(...args)),
    stepCards: (...args) => about(args[0], () => session.stepCards(...args)),
    describeStep: (...args) => about(args[0], () => session.describeStep(...args)),
    origins: (...args) => about(args[0], () => session.origins(...args)),
    locate: (...args) => about(args[0], () => session.locate(...args)),
  };
}
