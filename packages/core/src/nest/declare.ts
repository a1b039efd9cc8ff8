import type { PathStep } from "../errors/diagnosis.ts";
import { snakeCase } from "../errors/language.ts";
import { type ArgsOf, defineOp, fresh } from "../values/define.ts";
import type { Args, Op, Params } from "../values/op.ts";
import { anything, bool, flag, text, withDefault } from "../values/params.ts";
import { checkAligned, leavesAlong } from "./align.ts";
import type { Operand } from "./mismatch.ts";
import { leafPaths, type Outline } from "./outline.ts";
import { pack } from "./pack.ts";
import { type Output, type Plan, registerPlan } from "./routes.ts";
import { type NestName, rulesNamed } from "./rules.ts";

// Each function here declares one function of either nest; the files in api/ give them their types and docs.

export type Declared = ReturnType<typeof defineOp>;

export const checkTypes = withDefault(bool, true);
const separator = withDefault(text, "/");

/** Only `tf.nest` looks inside composite values. */
export const compositeOption = (nest: NestName): Params => (nest === "nest" ? { expandComposites: flag } : {});

export const opName = (nest: NestName, name: string): string => `${nest === "data" ? "data.nest" : "nest"}.${name}`;

/** TensorFlow has the rest of `tf.nest` only in a private module. */
const IN_TF_NEST = ["assertSameStructure", "flatten", "isNested", "mapStructure", "packSequenceAs"];

/** How Python calls the nest function at `path`. It passes by keyword the options that a twin named `…With` leads with. */
export function inPython(path: string): Pick<Op, "python" | "pythonParams"> {
  if (path.endsWith("With")) return { python: [] };
  const name = path.slice(path.lastIndexOf(".") + 1);
  if (path.startsWith("data."))
    return { python: [`tensorflow.python.data.util.nest.${snakeCase(name)}`], pythonParams: "..." };
  const homes = [...(IN_TF_NEST.includes(name) ? ["nest"] : []), "tensorflow.python.util.nest"];
  return { python: homes.map((home) => `${home}.${snakeCase(name)}`), pythonParams: "..." };
}

export function operand(args: Args, param: string, label: string): Operand {
  return { param, label, tree: args[param] };
}

/** The part of a plan that a call's options decide. */
export function settings(nest: NestName, options: Args): Pick<Plan, "rules" | "checkTypes"> {
  return { rules: rulesNamed(nest, options.expandComposites === true), checkTypes: options.checkTypes !== false };
}

interface NestDeclaration<P extends Params> {
  readonly name: string;
  readonly params: P;
  readonly options?: Params;
  readonly plan: (args: Args) => Plan;
  /** Runs once the inputs are known to follow the guide. */
  readonly run: (plan: Plan, outline: Outline, args: ArgsOf<P> & Args) => unknown;
}

export function defineNestOp<P extends Params>({ plan, run, options = {}, ...rest }: NestDeclaration<P>): Declared {
  registerPlan(rest.name, plan);
  return defineOp({
    ...rest,
    ...inPython(rest.name),
    options,
    spec: null,
    origin: fresh,
    run(args) {
      const planned = plan(args);
      return run(planned, checkAligned(planned), args);
    },
  });
}

function planOne(nest: NestName, args: Args, output: Output): Plan {
  const guide = operand(args, "structure", "the structure");
  return { ...settings(nest, args), shallow: false, guide, inputs: [guide], output };
}

function planUpTo(nest: NestName, args: Args, output: Output): Plan {
  const guide = operand(args, "shallowTree", "the shallow tree");
  return { ...settings(nest, args), shallow: true, guide, inputs: [operand(args, "inputTree", "the input")], output };
}

/** How a function shows a path: as a tuple of steps, or as one string. */
export type PathForm = "tuple" | "joined";

export function shownPaths(outline: Outline, form: PathForm, joiner = "/"): unknown[] {
  const show = (path: PathStep[]): unknown => (form === "tuple" ? outline.rules.tuple(path) : path.join(joiner));
  return leafPaths(outline).map(show);
}

export function defineIsNested(nest: NestName): Declared {
  return defineOp({
    name: opName(nest, "isNested"),
    ...inPython(opName(nest, "isNested")),
    params: nest === "nest" ? { seq: anything } : ({ structure: anything } as Params),
    spec: null,
    origin: fresh,
    run: (args) => rulesNamed(nest).open(Object.values(args)[0]) !== null,
  });
}

export function defineFlatten(nest: NestName, name: string, form: { upTo?: boolean; paths?: PathForm } = {}): Declared {
  const { upTo = false, paths } = form;
  const params: Params = upTo ? { shallowTree: anything, inputTree: anything } : { structure: anything };
  return defineNestOp({
    name: opName(nest, name),
    params,
    options: {
      ...(upTo && nest === "nest" && { checkTypes }),
      ...(paths === "joined" && { separator }),
      ...compositeOption(nest),
    },
    plan: (args) => (upTo ? planUpTo : planOne)(nest, args, paths === undefined ? "flat" : "pairs"),
    run(plan, outline, args) {
      const leaves = leavesAlong(plan, outline, plan.inputs[0]);
      if (paths === undefined) return leaves;
      const shown = shownPaths(outline, paths, args.separator as string | undefined);
      return leaves.map((leaf, at) => plan.rules.tuple([shown[at], leaf]));
    },
  });
}

export function definePack(nest: NestName): Declared {
  return defineNestOp({
    name: opName(nest, "packSequenceAs"),
    params: { structure: anything, flatSequence: anything },
    options: compositeOption(nest),
    plan: (args) => ({ ...planOne(nest, args, "tree"), flatInput: operand(args, "flatSequence", "the flat sequence") }),
    run: (_, outline, { flatSequence }) => pack(outline, flatSequence),
  });
}

export function defineAssertSame(nest: NestName): Declared {
  return defineNestOp({
    name: opName(nest, "assertSameStructure"),
    params: { nest1: anything, nest2: anything },
    options: { checkTypes, ...compositeOption(nest) },
    plan(args) {
      const inputs = [operand(args, "nest1", "the first"), operand(args, "nest2", "the second")];
      return { ...settings(nest, args), shallow: false, guide: inputs[0], inputs, output: "none" };
    },
    run: () => undefined,
  });
}

export function defineAssertShallow(nest: NestName): Declared {
  return defineNestOp({
    name: opName(nest, "assertShallowStructure"),
    params: { shallowTree: anything, inputTree: anything },
    options: { checkTypes, ...compositeOption(nest) },
    plan: (args) => planUpTo(nest, args, "none"),
    run: () => undefined,
  });
}
