import { InvalidArgumentError } from "../errors/errors.ts";
import { terms } from "../errors/language.ts";
import { checkSize } from "../errors/limits.ts";
import { requireAtLeast } from "../ops/checks.ts";
import * as p from "../ops/params.ts";
import { numberOf } from "../ops/partition/params.ts";
import {
  type ArgsOf,
  type Callable,
  type Declaration,
  defineMethod,
  defineOp,
  defineStatic,
  fresh,
  type NoParams,
  opNamed,
} from "../values/define.ts";
import { type Call, enclosingOp, isTracing } from "../values/dispatch.ts";
import type { Args, Param, Params } from "../values/op.ts";
import type { Tensor } from "../values/tensor.ts";
import { Dataset, DatasetSpec } from "./dataset.ts";
import { noteCut } from "./findings/capture/cuts.ts";
import type { Element, Plan, Stage } from "./stage.ts";
import { type Nest, type Structure, toNest } from "./structure.ts";

/** Lets TensorFlow choose a buffer's size or a number of threads. Neither changes an element. */
export const AUTOTUNE = -1;
/** Each stage pulls from the one before, so a pipeline must fit on the stack. */
const MAX_STAGES = 1000;

export const dataset = p.checked<Dataset>("a `Dataset`", (value) => value instanceof Dataset);
export const nest: Param<Nest> = { convert: (value, name) => toNest(value, name) };
export const optionalCount = p.optional(p.intScalar);
export const nameOption = {
  name: p.optional(
    p.checked<string>(
      "a string",
      (value) => typeof value === "string",
      () => `Several tensors go in together, as ${terms.aTuple}.`,
    ),
  ),
};
export const parallelOptions = { numParallelCalls: optionalCount, deterministic: p.optional(p.bool) };

/** The structure of the dataset whose method is being called, for a parameter that depends on it. */
export function structureIn(written: Args): Structure {
  return (written.self as Dataset).structure;
}

/** A count that is checked when the stage is made, since a trace may not know it. */
export function atLeast(least: number, value: Tensor | number, name: string, alternative = ""): number {
  const actual = typeof value === "number" ? value : numberOf(value);
  return requireAtLeast(actual, name, least, InvalidArgumentError, alternative);
}

/** Null for `AUTOTUNE`, or when it was left out. */
export function tunable(least: number, value: Tensor | null, name: string): number | null {
  return value === null || numberOf(value) === AUTOTUNE ? null : atLeast(least, value, name, ", or `tf.data.AUTOTUNE`");
}

interface StageDeclaration<P extends Params, O extends Params> {
  readonly name: string;
  readonly params: P;
  readonly options?: O;
  readonly pythonParams?: string;
  readonly unsupportedOptions?: readonly string[];
  readonly stateful?: boolean;
  /** The spec rule: the structure of the stage's elements. It is that of its input unless given. */
  readonly structure?: (args: NoInfer<ArgsOf<P> & ArgsOf<O>>) => Structure;
  readonly plan: (args: NoInfer<ArgsOf<P> & ArgsOf<O>>, structure: Structure) => Plan;
}

function datasetOf(spec: DatasetSpec, plan: Plan, { name, call }: Pick<Stage, "name" | "call">): Dataset {
  const { inputs = [], cardinality, role, open } = plan;
  const size = checkSize(
    inputs.reduce((sum, input) => sum + input.size, 1),
    "stages",
    MAX_STAGES,
  );
  const depth = inputs.length === 0 ? 0 : inputs[0].depth + 1;
  const [{ structure }, whole] = [spec, enclosingOp()?.name.split(".").at(-1)];
  const partOf = whole === name ? undefined : whole;
  const stage = { name, call, partOf, inputs, cardinality, role, open, structure, size, depth };
  noteCut(stage);
  return new Dataset(spec, stage);
}

/** A replay hands a stage its traced spec, which so leads back to the call that the user wrote. */
const tracedArgsOf = new WeakMap<DatasetSpec, Args>();

export function stageSpec(structure: Structure, args: Args): DatasetSpec {
  const spec = new DatasetSpec(structure);
  if (isTracing()) tracedArgsOf.set(spec, args);
  return spec;
}

export function stageCall(op: Call["op"], args: Args, spec: DatasetSpec): Call {
  return { op, args, tracedArgs: tracedArgsOf.get(spec) };
}

function stageOp(
  path: string,
  declaration: StageDeclaration<Params, Params>,
): Declaration<Params, Params, DatasetSpec> {
  const { name, params, options, pythonParams, unsupportedOptions, stateful, structure, plan } = declaration;
  const takesName = pythonParams?.split(" ").includes("name") ?? true;
  const takesAll = Object.values(params).some((param) => param.rest);
  return {
    name: path,
    params,
    options: takesAll ? {} : { ...options, ...(takesName && nameOption) },
    pythonParams,
    unsupportedOptions,
    stateful,
    keepsTracedSpec: true,
    failsLater: "self" in params,
    spec: (args: Args) => stageSpec(structure ? structure(args) : structureIn(args), args),
    run(args: Args, spec: DatasetSpec): Dataset {
      const inputs = args.self instanceof Dataset ? [args.self.stage] : [];
      return datasetOf(
        spec,
        { inputs, ...plan(args, spec.structure) },
        { name, call: stageCall(opNamed(path), args, spec) },
      );
    },
    // A dataset has no cells. Where each element came from is in its trail.
    origin: fresh,
  };
}

type Declared = StageDeclaration<Params, Params>;

/** Declares a stage as an op: a method of `Dataset` if it has the parameter `self`, and otherwise a static function. */
export function defineStage<P extends Params, O extends Params = NoParams>(declaration: StageDeclaration<P, O>): void {
  const op = stageOp(`data.Dataset.${declaration.name}`, declaration as unknown as Declared);
  if ("self" in op.params) defineMethod([Dataset], op);
  else defineStatic(Dataset, op);
}

/** Declares a source as a function of a module under `tf`. */
export function defineStageFunction<P extends Params, O extends Params = NoParams>(
  module: string,
  declaration: StageDeclaration<P, O>,
): Callable {
  return defineOp(stageOp(`${module}.${declaration.name}`, declaration as unknown as Declared));
}

/** Declares a stage of `tf.data.experimental`, whose function takes all but `self`, and gives what `apply` takes. */
export function defineTransformation<P extends Params, O extends Params = NoParams>(
  declaration: StageDeclaration<P, O>,
): Callable {
  const op = stageOp(`data.experimental.${declaration.name}`, declaration as unknown as Declared);
  const add = defineOp({ ...op, python: [] });
  return (...args) => ((self: Dataset) => add(self, ...args)) as never;
}

/** A dataset of elements that `owner` has gathered, such as one window. Given `leaf`, it has only that leaf of each. */
export function heldDataset(owner: Stage, spec: DatasetSpec, elements: readonly Element[], leaf?: number): Dataset {
  const plan: Plan = {
    cardinality: elements.length,
    role: "held",
    open: (pass) => () => {
      if (pass.made === elements.length) return null;
      const { leaves, trail } = elements[pass.made];
      return pass.emit(leaf === undefined ? leaves : [leaves[leaf]], [trail]);
    },
  };
  return datasetOf(spec, plan, owner);
}
