import type { View, ViewRequest } from "@rowsplit/pictures/views";
import type { SourceRange } from "../document/position.ts";
import type { Host } from "../session/host.ts";
import {
  type CellInput,
  type CellResult,
  type CheckReport,
  type Failure,
  failedResult,
  plainFailure,
  type Report,
  type Session,
  type ValuePath,
} from "../session/protocol.ts";

/** How long a cell gets to stop by itself before its session is ended, and every value in it lost. */
const GRACE_MILLISECONDS = 500;

/** A session somewhere else. `close` ends it whatever it is doing, and rejects the calls that are pending. */
export interface RemoteSession extends Session {
  /** Set if it takes long to start; gives the reason if it cannot. Stop and edits leave it starting. */
  readonly started?: Promise<Failure | undefined>;
  /** Replaces the usual time that a cell gets to stop. */
  readonly grace?: number;
  /** Whether it has been found dead. */
  hasEnded?(): boolean;
  close(): void;
}

export interface RunnerOptions extends Pick<Host, "after"> {
  connect(): RemoteSession;
  /**
   * Called for each cell of a pass, in order. A result that has not changed is the same object as before.
   * `isSameRun` says that the cell has not run again, though it may have been drawn again.
   */
  onResult(cell: CellInput, result: CellResult, isSameRun?: boolean): void;
  /** Called when there is nothing left to run. Unless `finished`, some cells have had no result. */
  onIdle(outcome: "finished" | "stopped" | "failed"): void;
}

interface Pass {
  readonly cells: readonly CellInput[];
  /** The cell that is running. */
  index: number;
  interrupted: boolean;
  failed?: boolean;
  /** Set while the pass waits for its session to start. It ends the wait. */
  giveWay?: () => void;
}

/** The page's side of a session: always works towards the newest cells, and ends a session that will not stop. */
export class Runner {
  readonly #options: RunnerOptions;
  #session?: RemoteSession;
  /** What the session has sent for each cell, so that it need not send it again. */
  readonly #received = new Map<string, Required<Report>>();
  /** Cells that wait for the pass under way to end. */
  #wanted?: readonly CellInput[];
  /** Files that wait likewise. */
  #files?: Parameters<Session["openFiles"]>;
  #pass?: Pass;
  #cancelDeadline?: () => void;
  /** The slice of a check that is under way. */
  #slice?: Promise<unknown>;
  /** The cell with which the session ran out of memory. */
  #filledMemory?: CellInput;

  constructor(options: RunnerOptions) {
    this.#options = options;
  }

  run(cells: readonly CellInput[]): void {
    this.#wanted = cells;
    this.#endStuckSlice();
    if (!this.#pass) {
      this.#work();
      return;
    }
    // An edit below the running cell leaves that cell's work worth finishing.
    const started = this.#pass.cells.slice(0, this.#pass.index + 1);
    if (started.some(({ id, source }, i) => cells[i]?.id !== id || cells[i].source !== source)) this.#interrupt();
  }

  stop(): void {
    this.#wanted = undefined;
    this.#endStuckSlice();
    this.#interrupt();
  }

  /** Gives the session other files, for the next pass. A session that is yet to come gets its files from `connect`. */
  replaceFiles(...files: Parameters<Session["openFiles"]>): void {
    if (this.#session) this.#files = files;
    this.#interrupt();
  }

  /** Makes the next pass start from nothing. */
  reset(): void {
    if (this.#pass) this.#pass.interrupted = true;
    this.#pass?.giveWay?.();
    this.#close();
  }

  #close(): void {
    this.#session?.close();
    this.#session = this.#filledMemory = this.#files = undefined;
    this.#received.clear();
  }

  async describe(cellId: string, key: string, request: ViewRequest): Promise<View | undefined> {
    return this.#session?.describe(cellId, key, request).catch(() => undefined);
  }

  async locate(cellId: string, key: string, path: ValuePath): Promise<SourceRange | undefined> {
    return this.#session?.locate(cellId, key, path).catch(() => undefined);
  }

  async check(cellId: string, key: string, restart: boolean): Promise<CheckReport | undefined> {
    const answer = this.#session?.check(cellId, key, restart).catch(() => undefined);
    this.#slice = answer;
    const report = await answer;
    if (this.#slice === answer) this.#slice = undefined;
    return report;
  }

  /** Gives nothing if there is no session, or if it fails to answer. */
  async ask<Answer>(question: (session: Session) => Promise<Answer>): Promise<Answer | undefined> {
    return this.#session && question(this.#session).catch(() => undefined);
  }

  get #grace(): number {
    return this.#session?.grace ?? GRACE_MILLISECONDS;
  }

  /** A slice that is caught in a user's function never answers. A pass that waits behind it starts again. */
  #endStuckSlice(): void {
    if (!this.#slice) return;
    if (!this.#pass) this.#session?.stop().catch(() => {});
    const cancel = this.#options.after(this.#grace, () => {
      if (this.#pass && !this.#pass.interrupted) this.#wanted ??= this.#pass.cells;
      this.reset();
    });
    this.#slice.then(cancel);
  }

  #interrupt(): void {
    if (!this.#pass || this.#pass.interrupted) return;
    this.#pass.interrupted = true;
    if (this.#pass.giveWay) {
      this.#pass.giveWay();
      return;
    }
    // If this call fails, so does the pending `next`, which reports it.
    this.#session?.stop().catch(() => {});
    this.#cancelDeadline = this.#options.after(this.#grace, () => this.reset());
  }

  async #work(): Promise<void> {
    while (this.#wanted) {
      if (this.#session?.hasEnded?.()) this.reset();
      const pass = { cells: this.#wanted, index: 0, interrupted: false };
      [this.#pass, this.#wanted] = [pass, undefined];
      await this.#runPass(pass).catch((error) => this.#giveUp(pass, sandboxFailure(error)));
      this.#cancelDeadline?.();
    }
    const outcome = this.#pass?.failed ? "failed" : this.#pass?.interrupted ? "stopped" : "finished";
    this.#pass = undefined;
    this.#options.onIdle(outcome);
  }

  async #runPass(pass: Pass): Promise<void> {
    // WebAssembly never gives memory back, so only a new session frees what a mended cell once filled.
    const filler = this.#filledMemory;
    if (filler && !pass.cells.some(({ id, source }) => id === filler.id && source === filler.source)) this.#close();
    this.#session ??= this.#options.connect();
    const session = this.#session;
    const ids = new Set(pass.cells.map(({ id }) => id));
    for (const id of this.#received.keys()) if (!ids.has(id)) this.#received.delete(id);

    if (session.started && !(await this.#waitForStart(pass, session.started))) return;
    if (this.#files) {
      const files = this.#files;
      this.#files = undefined;
      this.#received.clear();
      await session.openFiles(...files);
    }
    const knownRevisions = pass.cells.map(({ id }) => this.#received.get(id)?.revision);
    const skipped = await session.plan(pass.cells, knownRevisions);
    for (const [index, cell] of pass.cells.entries()) {
      if (pass.interrupted || this.#wanted) return;
      pass.index = index;
      const known = this.#received.get(cell.id);
      const report = known && index < skipped ? known : await session.next(known?.revision);
      const { run, revision, result = known?.result } = report;
      if (!result) throw new Error("It sent no result.");
      if (session !== this.#session) return;
      this.#received.set(cell.id, { run, revision, result });
      if (result.failure?.view.name === "MemoryError" && !result.failure.view.fix) this.#filledMemory = cell;
      // A cell that an edit interrupted is about to run again: there is no need to say that it stopped.
      if (!(pass.interrupted && this.#wanted)) this.#options.onResult(cell, result, run === known?.run);
    }
  }

  /** Says whether the pass can go on. */
  async #waitForStart(pass: Pass, started: Promise<Failure | undefined>): Promise<boolean> {
    const failure = await new Promise<Failure | undefined>((resolve, reject) => {
      pass.giveWay = () => resolve(undefined);
      started.then(resolve, reject);
    });
    pass.giveWay = undefined;
    if (failure) this.#giveUp(pass, failure);
    return !pass.interrupted;
  }

  #giveUp(pass: Pass, failure: Failure): void {
    const wasAskedToStop = pass.interrupted;
    const cell = pass.cells[pass.index];
    this.reset();
    if (wasAskedToStop || !cell) return;
    pass.failed = true;
    this.#options.onResult(cell, failedResult(failure));
  }
}

function sandboxFailure(error: unknown): Failure {
  const message = `The sandbox that runs cells failed. ${error instanceof Error ? error.message.slice(0, 300) : ""}`;
  return plainFailure(
    "thrown",
    "Error",
    message,
    "Press Run to start again. If it happens again, give the cell less data.",
  );
}
