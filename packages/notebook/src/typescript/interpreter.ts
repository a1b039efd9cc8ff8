import * as core from "@rowsplit/core";
import { check, Resource, setPullHook, setRecorder } from "@rowsplit/core/internal";
import { LIMITS } from "@rowsplit/pictures/views";
import { type Binding, blockedBinding } from "../session/binding.ts";
import { CellRun } from "../session/cell-run.ts";
import { createConsole } from "../session/console.ts";
import type { Engine } from "../session/engine.ts";
import { freezeDeeply, isUnchangeable } from "../session/frozen.ts";
import type { Host } from "../session/host.ts";
import { type CellInput, type Failure, LAST_EXPRESSION, plainFailure } from "../session/protocol.ts";
import { watchBuiltins } from "./builtins.ts";
import { type CompiledCell, compileCell } from "./compile/compile.ts";
import { CellSyntaxError } from "./compile/syntax-tree.ts";
import { guessDeclaredNames } from "./compile/top-level.ts";
import { Execution } from "./execution.ts";
import { createScope } from "./scope.ts";
import { CellTimers } from "./timers.ts";

const tf = freezeDeeply({ ...core });

/** Stands for whoever uses a variable while no cell runs, such as a getter that is being drawn. */
const OUTSIDER = {};

/** Runs one TypeScript cell at a time, against the variables of the cells above it. */
export class Interpreter implements Engine {
  readonly #host: Host;
  readonly #globals = freezeDeeply({
    tf,
    rowsplit: { check },
    console: createConsole(() => this.#current?.execution.log),
    ...CellTimers.globals(() => this.#current?.execution.timers),
  });
  readonly #variables = new Map<string, Binding>();
  #current?: { run: CellRun; execution: Execution };

  constructor(host: Host) {
    this.#host = host;
  }

  begin(): void {
    this.#variables.clear();
  }

  /** A run stands if it would use the very same variables. */
  reuse(run: CellRun): boolean {
    return [...run.inputs].every(([name, input]) => this.#variables.get(name) === input);
  }

  pass(run: CellRun): void {
    for (const [name, binding] of run.bindings) this.#variables.set(name, binding);
  }

  async run(cell: CellInput, seed: number): Promise<CellRun> {
    const run = new CellRun(cell);
    let compiled: CompiledCell;
    try {
      compiled = compileCell(cell.source, new Set(Object.keys(tf)));
    } catch (error) {
      const failure = plainFailure("syntax", "SyntaxError", String((error as Error).message).slice(0, 500));
      run.ending.failure = { ...failure, range: error instanceof CellSyntaxError ? error.range : undefined };
      for (const name of guessDeclaredNames(cell.source)) run.bindings.set(name, blockedBinding(name, run));
      return run;
    }
    run.text = compiled;
    run.expressions.set(LAST_EXPRESSION, compiled.lastExpression);
    for (const name of compiled.mentions) run.inputs.set(name, this.#variables.get(name));

    const execution = new Execution(compiled, cell, seed, this.#host, run.steps);
    const failure = await this.#execute(run, execution, compiled);
    run.ending = { logs: execution.log.lines, omittedLogs: execution.log.omitted, failure };
    if (execution.usedRandom) run.seed = seed;
    collectValues(run, compiled, execution);
    return run;
  }

  /** A dataset's generator may change JavaScript's own objects while it is drawn, as a cell may. */
  asLeftBy<Result>(run: CellRun, work: () => Result): Result {
    const undoChanges = [...run.values.keys()].some((key) => run.datasets.callsUser(key)) ? watchBuiltins() : null;
    try {
      return work();
    } finally {
      undoChanges?.();
    }
  }

  /** Nothing tells what a function changes, so this is every run with a variable that it could reach and change. */
  exposedBy(run: CellRun): CellRun[] {
    const exposed = new Set([run]);
    for (const { inputs } of exposed) {
      for (const input of inputs.values()) {
        if (input && !(input.constant && isUnchangeable(input.read()))) exposed.add(input.owner as CellRun);
      }
    }
    return [...exposed];
  }

  stop(): void {
    this.#current?.execution.stop();
  }

  async #execute(run: CellRun, execution: Execution, { probed }: CompiledCell): Promise<Failure | undefined> {
    this.#current = { run, execution };
    const scope = createScope(run.inputs, probed, this.#globals, this.#user);
    const hostRandom = Math.random;
    Math.random = this.#random;
    const undoChanges = watchBuiltins();
    setRecorder(execution.recorder);
    setPullHook(execution.endless.hook);
    const failure = await execution.run(scope, tf);
    setRecorder(null);
    setPullHook(null);
    this.#current = undefined;
    const changed = undoChanges();
    Math.random = hostRandom;
    if (failure || !changed) return failure;
    return plainFailure(
      "thrown",
      "TypeError",
      `This cell changed ${changed.slice(0, 200)}, which would outlive the run, so the change was undone.`,
      "Declare a variable or a function instead: the cells below can use it.",
    );
  }

  // Fields, not closures inside `#execute`: a closure there would keep that run's values alive.
  readonly #user = (): object => this.#current?.run ?? OUTSIDER;
  readonly #random = freezeDeeply((): number => this.#current?.execution.random() ?? 0);
}

function collectValues(run: CellRun, compiled: CompiledCell, execution: Execution): void {
  function addOutput(name: string | undefined, value: unknown): void {
    const key = name ?? LAST_EXPRESSION;
    // A layer is a function too.
    const isDrawn = typeof value === "function" ? value instanceof Resource : value !== undefined;
    if (isDrawn) run.values.set(key, value);
    else if (compiled.endsInProperty(name)) run.unfinished.push(key);
  }

  for (const [index, { name, constant, drawn }] of compiled.declarations.entries()) {
    try {
      const [read, write] = execution.variables[index];
      const value = read();
      run.bindings.set(name, { owner: run, constant, read, write });
      if (drawn && name.length <= LIMITS.expression) addOutput(name, value);
    } catch {
      // Reading throws if the cell failed before it reached this declaration.
      run.bindings.set(name, blockedBinding(name, run));
    }
  }
  const isDrawnAlready = compiled.lastExpression !== undefined && run.values.has(compiled.lastExpression);
  if (!isDrawnAlready) addOutput(undefined, execution.result);
}
