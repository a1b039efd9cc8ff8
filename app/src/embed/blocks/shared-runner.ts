// One session for all the blocks of a page. Each block asks for the cells down to its own. A cell's result depends
// only on the cells above it, so one pass answers every block whose cells are a start of that pass.
import { type CellInput, type CellResult, Runner, type RunnerOptions } from "@rowsplit/notebook";
import type { FromBlock, ToBlock } from "./messages.ts";

interface Member {
  readonly notebook: string;
  readonly send: (message: ToBlock) => void;
  cells: readonly CellInput[];
  runs: number;
  /** A `stopping` block has not yet been told that its run was stopped. */
  state: "waiting" | "stopping" | "stopped" | "done";
  /** The block that the reader edited last goes first. */
  editedAt: number;
  /** The result that it holds. */
  shown?: CellResult;
  /** Questions that wait for its values to be made again. */
  readonly onSettled: (() => void)[];
}

type Job = Pick<Member, "notebook" | "cells">;

/** How many cells from the top two jobs have in common. */
function shared(a: Job, b: Job): number {
  if (a.notebook !== b.notebook) return 0;
  const differs = a.cells.findIndex(({ source }, at) => b.cells[at]?.source !== source);
  return differs === -1 ? a.cells.length : differs;
}

const covers = (job: Job | undefined, member: Member) =>
  job !== undefined && member.cells.length > 0 && shared(job, member) === member.cells.length;

export class SharedRunner {
  readonly #runner: Runner;
  readonly #members = new Map<number, Member>();
  readonly #jobOf = new WeakMap<CellInput, Job>();
  /** The latest, whose values the session holds. */
  #job?: Job;
  #lastResult?: CellResult;
  #edits = 0;

  constructor(options: Pick<RunnerOptions, "connect" | "after">) {
    this.#runner = new Runner({
      ...options,
      onResult: (...args) => this.#onResult(...args),
      onIdle: (outcome) => this.#onIdle(outcome),
    });
  }

  /** Gives the way to hear from the block. */
  join(block: number, notebook: string, send: Member["send"]): (message: FromBlock) => void {
    const member: Member = { notebook, send, cells: [], runs: 0, state: "done", editedAt: 0, onSettled: [] };
    this.#members.set(block, member);
    return (message) => {
      if (message.kind === "run") this.#run(member, message.cells);
      else if (message.kind === "ask") this.#answer(member, message);
      else if (message.kind === "stop") this.#stop();
      else this.#reset();
    };
  }

  leave(block: number): void {
    const wasWaiting = this.#members.get(block)?.state === "waiting";
    this.#members.delete(block);
    // Its code may never end, and its Stop button has gone.
    if (wasWaiting) this.#runner.stop();
    this.#schedule();
  }

  #where(test: (member: Member) => boolean): Member[] {
    return [...this.#members.values()].filter((member) => member.cells.length > 0 && test(member));
  }

  #run(member: Member, cells: readonly CellInput[]): void {
    if (member.runs++ > 0 && member.cells.at(-1)?.source !== cells.at(-1)?.source) member.editedAt = ++this.#edits;
    Object.assign(member, { cells, state: "waiting" });
    this.#schedule();
  }

  #stop(): void {
    for (const member of this.#where(({ state }) => state === "waiting")) member.state = "stopping";
    this.#runner.stop();
  }

  #reset(): void {
    for (const member of this.#where(({ state }) => state === "done")) member.state = "waiting";
    this.#runner.reset();
    this.#schedule();
  }

  /** Runs the first block that waits, and goes on through those below it, so that their values are kept too. */
  #schedule(): void {
    const [first] = this.#where(({ state }) => state === "waiting").sort((a, b) => b.editedAt - a.editedAt);
    if (!first) return;
    const [longest] = this.#where(
      (member) => (member.state === "waiting" || member.state === "done") && covers(member, first),
    ).sort((a, b) => b.cells.length - a.cells.length);
    const cells = longest.cells.map(({ id, source }) => ({ id, source }) as CellInput);
    for (const { cells: own } of this.#where((member) => covers(longest, member))) {
      cells[own.length - 1].requests = own[own.length - 1].requests;
    }
    this.#job = { notebook: longest.notebook, cells };
    for (const cell of cells) this.#jobOf.set(cell, this.#job);
    this.#runner.run(cells);
  }

  #onResult(cell: CellInput, result: CellResult, isSameRun?: boolean): void {
    const job = this.#jobOf.get(cell) as Job;
    const index = job.cells.indexOf(cell);
    const isStopped = result.failure?.kind === "stopped";
    this.#lastResult = result;
    for (const member of this.#where((each) => shared(job, each) > index)) {
      const { runs: run, state } = member;
      if (index < member.cells.length - 1) {
        if (state === "waiting" || state === "stopping")
          member.send({ kind: "result", run, index, result: isStopped ? result : undefined });
      } else if (state !== "done" || (result !== member.shown && !isStopped)) {
        member.shown = result;
        member.send({ kind: "result", run, index, result, isSameRun });
        if (!isStopped) this.#settle(member, "finished");
      }
    }
  }

  #onIdle(outcome: "finished" | "stopped" | "failed"): void {
    for (const member of this.#where(({ state }) => state === "stopping")) this.#settle(member, "stopped");
    const served = this.#where((member) => member.state === "waiting" && covers(this.#job, member));
    for (const member of outcome === "stopped" ? [] : served) {
      // The failure of a session is put on the cell that it was at, which may be far off the screen.
      if (outcome === "failed") {
        member.shown = this.#lastResult;
        member.send({ kind: "result", run: member.runs, index: member.cells.length - 1, result: member.shown });
      }
      this.#settle(member, outcome);
    }
    this.#schedule();
  }

  #settle(member: Member, outcome: "finished" | "stopped" | "failed"): void {
    member.state = outcome === "stopped" ? outcome : "done";
    member.send({ kind: "idle", run: member.runs, outcome });
    for (const resume of member.onSettled.splice(0)) resume();
  }

  async #answer(member: Member, { serial, name, args }: Extract<FromBlock, { kind: "ask" }>): Promise<void> {
    // Another notebook has had the session since. Pointing at a picture is no reason to take it back.
    if (member.state === "done" && member.cells.length > 0 && !covers(this.#job, member) && name !== "locate") {
      member.state = "waiting";
      this.#schedule();
      await new Promise<void>((resume) => member.onSettled.push(resume));
    }
    const runner = this.#runner;
    const question = () =>
      name === "check"
        ? Reflect.apply(runner.check, runner, args)
        : runner.ask((session) => Reflect.apply(session[name], session, args));
    member.send({ kind: "answer", serial, answer: covers(this.#job, member) ? await question() : undefined });
  }
}
