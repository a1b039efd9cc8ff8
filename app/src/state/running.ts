import {
  type CellInput,
  type CellResult,
  type CheckedCause,
  failedResult,
  type Language,
  plainFailure,
  Runner,
  type RunnerOptions,
  type StepQuestions,
  stoppedFailure,
  type ValuePath,
} from "@rowsplit/notebook";
import type { ViewRequest } from "@rowsplit/pictures/views";
import { after } from "../sandbox/after.ts";
import { connectToPython, dropSpare } from "../sandbox/python.ts";
import { connectToTypeScript } from "../sandbox/typescript.ts";
import { runCheck, stopChecks } from "./checks.ts";
import { sessionFiles } from "./files.ts";
import { nextOutcome } from "./outcome.ts";
import { type LiveCell, useNotebook } from "./store.ts";

const { getState, setState } = useNotebook;

const PAUSED = failedResult(plainFailure("blocked", "Not run", "The notebook is paused."));
const NOT_REACHED = failedResult(
  plainFailure("blocked", "Not run", "The run was stopped before it reached this cell."),
);

/** The window or folds that the reader asked for, by cell and output. They are sent again with every run. */
const requests = new Map<string, ReadonlyMap<string, ViewRequest>>();
/** The cells whose code, or the code or files that they may use, has changed since their last result. */
const affected = new Set<string>();
let startedAt = 0;
let lastPointing = 0;
let isSuspended = false;
/** The language of the sandbox that the runner has, if it has one. */
let connected: Language | undefined;

export type CellRunner = Pick<Runner, keyof Runner>;
export type RunListeners = Pick<RunnerOptions, "onResult" | "onIdle"> & { onStarted(): void };

let runner: CellRunner = new Runner({ connect, after, onResult: show, onIdle });

/** The time that a run took leaves out the wait for Python. */
function onStarted(): void {
  startedAt = performance.now();
}

/** Has the cells run elsewhere, in place of a sandbox of this page's own. */
export function runThrough(language: Language, create: (listeners: RunListeners) => CellRunner): void {
  connected = language;
  runner = create({ onResult: show, onIdle, onStarted });
}

function connect() {
  connected = getState().language;
  const session = connected === "python" ? connectToPython() : connectToTypeScript();
  // Calls arrive in order. If this one fails, so does the plan after it, which reports it.
  session.openFiles(...sessionFiles()).catch(() => {});
  session.started?.then(onStarted);
  return session;
}

function codeCells(cells = getState().cells): LiveCell[] {
  return cells.filter(({ kind }) => kind === "code");
}

function show({ id, source }: CellInput, result: CellResult, isSameRun = false): void {
  const { cells, outcomes, waiting } = getState();
  if (cells.find((cell) => cell.id === id)?.source !== source) return;
  const outcome = nextOutcome(outcomes[id], source, result, isSameRun || !affected.has(id));
  affected.delete(id);
  if (outcome === outcomes[id] && !waiting.has(id)) return;
  const stillWaiting = new Set(waiting);
  stillWaiting.delete(id);
  setState({ outcomes: { ...outcomes, [id]: outcome }, waiting: stillWaiting });
}

function onIdle(outcome: "finished" | "stopped" | "failed"): void {
  const { outcomes, waiting, paused } = getState();
  if (paused || isSuspended) return;
  const cells = codeCells();
  let isExplained =
    outcome === "failed" ||
    cells.some(({ id }) => !waiting.has(id) && outcomes[id]?.result.failure?.kind === "stopped");
  for (const cell of cells.filter(({ id }) => waiting.has(id))) {
    show(cell, isExplained ? NOT_REACHED : failedResult(stoppedFailure()));
    isExplained = true;
  }
  const milliseconds = performance.now() - startedAt;
  setState({ runStatus: outcome === "finished" ? { kind: "finished", milliseconds } : { kind: "stopped" } });
}

/** Brings every cell up to date. Those from the code cell at `firstChanged` down show as running until then. */
function run(firstChanged: number): void {
  const { language, outcomes, waiting, paused } = getState();
  const cells = codeCells();
  if (language !== connected) runner.reset();
  if (language !== "python" || paused) dropSpare();
  if (paused) {
    runner.stop();
    for (const cell of cells) show(cell, PAUSED);
    setState({ runStatus: { kind: "none" } });
    return;
  }
  const firstStopped = cells.findIndex(({ id }) => outcomes[id]?.result.failure?.kind === "stopped");
  const from = firstStopped === -1 ? firstChanged : Math.min(firstStopped, firstChanged);
  const outdated = cells.filter(({ id }, index) => index >= from || waiting.has(id));
  setState({ waiting: new Set(outdated.map(({ id }) => id)), runStatus: { kind: isSuspended ? "none" : "running" } });
  if (isSuspended) return;
  startedAt = performance.now();
  runner.run(cells.map(({ id, source }) => ({ id, source, requests: requests.get(id) })));
}

/** From now on, every change to the code runs it. */
export function runOnEveryChange(): void {
  useNotebook.subscribe(({ cells }, before) => {
    if (cells === before.cells) return;
    const [now, was] = [codeCells(cells), codeCells(before.cells)];
    const changed = now.findIndex((cell, index) => cell !== was[index]);
    for (const { id } of changed === -1 ? [] : now.slice(changed)) affected.add(id);
    if (changed !== -1 || now.length !== was.length) run(changed === -1 ? now.length : changed);
  });
}

/** For a run by key: cells are up to date already, unless the last run was stopped. */
export function resumeRun(): void {
  if (getState().runStatus.kind === "stopped") run(0);
}

/** Runs every cell in a new sandbox, reusing nothing. */
export function runAfresh(): void {
  isSuspended = false;
  for (const { id } of codeCells()) affected.add(id);
  runner.reset();
  run(0);
}

/** Runs every cell again on the files that are open now. The sandbox stays, since Python is slow to start. */
export function runOnNewFiles(): void {
  for (const { id } of codeCells()) affected.add(id);
  runner.replaceFiles(...sessionFiles());
  run(0);
}

/** Ends the sandbox and keeps what is shown. Until `runAfresh`, an edit only marks cells as waiting. */
export function suspendRuntime(): void {
  isSuspended = true;
  stopRun();
  runner.reset();
  dropSpare();
  if (getState().runStatus.kind === "running") setState({ runStatus: { kind: "none" } });
}

/** Leaves nothing of the open notebook's code behind for the next notebook to meet. */
export function discardSandbox(): void {
  runner.reset();
  requests.clear();
  affected.clear();
}

export function stopRun(): void {
  stopChecks();
  runner.stop();
}

export function checkAll(cellId: string, key: string): Promise<void> {
  return runCheck(cellId, key, (restart) => runner.check(cellId, key, restart));
}

export async function requestView(cellId: string, key: string, request: ViewRequest): Promise<void> {
  requests.set(cellId, new Map(requests.get(cellId)).set(key, request));
  const asked = getState().outcomes[cellId];
  if (asked?.outputs.find((output) => output.key === key)?.stale) return;
  const view = await runner.describe(cellId, key, request);
  const { outcomes, runStatus } = getState();
  const outcome = outcomes[cellId];
  // A run that is under way, or has ended meanwhile, was planned without this request.
  if (!view || runStatus.kind === "running" || outcome?.result !== asked?.result) {
    run(view ? Number.POSITIVE_INFINITY : codeCells().findIndex(({ id }) => id === cellId));
  }
  if (!view || !outcome || outcome.result !== asked?.result) return;
  const outputs = outcome.outputs.map((output) => (output.key === key ? { ...output, view } : output));
  setState({ outcomes: { ...getState().outcomes, [cellId]: { ...outcome, outputs } } });
}

export function writtenBytes(cellId: string, name: string) {
  return runner.ask((session) => session.writtenBytes(cellId, name));
}

export function fileOrigin(cellId: string, path: string) {
  return runner.ask((session) => session.fileOrigin(cellId, path));
}

export function reproduce(cellId: string, checked: CheckedCause | undefined) {
  return runner.ask((session) => session.reproduce(cellId, checked));
}

export function checkPiece(cellId: string, key: string, file: string | undefined, restart: boolean) {
  return runner.ask((session) => session.checkPiece(cellId, key, file, restart));
}

export function askAboutSteps<Answer>(question: (session: StepQuestions) => Promise<Answer>) {
  return runner.ask(question);
}

export async function pointAt(cellId: string, key: string, path: ValuePath | null): Promise<void> {
  const pointing = ++lastPointing;
  const range = path ? await runner.locate(cellId, key, path) : undefined;
  if (pointing !== lastPointing) return;
  setState({ pointed: range && !getState().waiting.has(cellId) ? { cellId, range } : undefined });
}
