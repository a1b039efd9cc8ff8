import type { SourceRange } from "../document/position.ts";
import type { View, ViewRequest } from "../view/schema.ts";
import type { Host } from "./host.ts";
import {
  type CellInput,
  type CellResult,
  type CheckReport,
  failedResult,
  plainFailure,
  type Session,
  type ValuePath,
} from "./protocol.ts";

/** How long a cell gets to stop by itself before its session is ended, and every value in it lost. */
const GRACE_MILLISECONDS = 500;

/** A session somewhere else. `close` ends it whatever it is doing, and rejects the calls that are pending. */
export interface RemoteSession extends Session {
  close(): void;
}

export interface RunnerOptions extends Pick<Host, "after"> {
  connect(): RemoteSession;
  /** Called for each cell of a pass, in order. A result that has not changed is the same object as before. */
  onResult(cell: CellInput, result: CellResult): void;
  /** Called when there is nothing left to run. After `stopped`, some cells have had no result. */
  onIdle(outcome: "finished" | "stopped"): void;
}

interface Pass {
  readonly cells: readonly CellInput[];
  /** The cell that is running. */
  index: number;
  interrupted: boolean;
}

/** The page's side of a session: always works towards the newest cells, and ends a session that will not stop. */
export class Runner {
  readonly #options: RunnerOptions;
  #session?: RemoteSession;
  /** What the session has sent for each cell, so that it need not send it again. */
  readonly #received = new Map<string, { revision: number; result: CellResult }>();
  /** Cells that wait for the pass under way to end. */
  #wanted?: readonly CellInput[];
  #pass?: Pass;
  #cancelDeadline?: () => void;
  /** The slice of a check that is under way. */
  #slice?: Promise<unknown>;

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

  /** Makes the next pass start from nothing. */
  reset(): void {
    if (this.#pass) this.#pass.interrupted = true;
    this.#session?.close();
    this.#session = undefined;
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

  /** A slice that is caught in a user's function never answers. A pass that waits behind it starts again. */
  #endStuckSlice(): void {
    if (!this.#slice) return;
    const cancel = this.#options.after(GRACE_MILLISECONDS, () => {
      if (this.#pass && !this.#pass.interrupted) this.#wanted ??= this.#pass.cells;
      this.reset();
    });
    this.#slice.then(cancel);
  }

  #interrupt(): void {
    if (!this.#pass || this.#pass.interrupted) return;
    this.#pass.interrupted = true;
    // If this call fails, so does the pending `next`, which reports it.
    this.#session?.stop().catch(() => {});
    this.#cancelDeadline = this.#options.after(GRACE_MILLISECONDS, () => this.reset());
  }

  async #work(): Promise<void> {
    while (this.#wanted) {
      const pass = { cells: this.#wanted, index: 0, interrupted: false };
      [this.#pass, this.#wanted] = [pass, undefined];
      await this.#runPass(pass).catch((error) => this.#giveUp(pass, error));
      this.#cancelDeadline?.();
    }
    const outcome = this.#pass?.interrupted ? "stopped" : "finished";
    this.#pass = undefined;
    this.#options.onIdle(outcome);
  }

  async #runPass(pass: Pass): Promise<void> {
    this.#session ??= this.#options.connect();
    const session = this.#session;
    const ids = new Set(pass.cells.map(({ id }) => id));
    for (const id of this.#received.keys()) if (!ids.has(id)) this.#received.delete(id);

    await session.plan(pass.cells);
    for (const [index, cell] of pass.cells.entries()) {
      if (pass.interrupted || this.#wanted) return;
      pass.index = index;
      const known = this.#received.get(cell.id);
      const { revision, result = known?.result } = await session.next(known?.revision);
      if (!result) throw new Error("It sent no result.");
      if (session !== this.#session) return;
      this.#received.set(cell.id, { revision, result });
      // A cell that an edit interrupted is about to run again: there is no need to say that it stopped.
      if (!(pass.interrupted && this.#wanted)) this.#options.onResult(cell, result);
    }
  }

  #giveUp(pass: Pass, error: unknown): void {
    const wasAskedToStop = pass.interrupted;
    this.reset();
    const cell = pass.cells[pass.index];
    if (wasAskedToStop || !cell) return;
    const message = `The sandbox that runs cells failed. ${error instanceof Error ? error.message.slice(0, 300) : ""}`;
    this.#options.onResult(cell, failedResult(plainFailure("thrown", "Error", message, "Edit or run the cell again.")));
  }
}
