import { RowsplitError, ValueError } from "../errors/errors.ts";
import { asUser } from "../values/dispatch.ts";
import type { Args, Param, Params } from "../values/op.ts";
import { checkOptions } from "../values/options.ts";
import { anything, callback, rest } from "../values/params.ts";
import { leavesAlong } from "./align.ts";
import {
  checkTypes,
  compositeOption,
  type Declared,
  defineNestOp,
  operand,
  opName,
  type PathForm,
  settings,
  shownPaths,
} from "./declare.ts";
import { refill } from "./outline.ts";
import type { Plan } from "./routes.ts";
import type { NestName } from "./rules.ts";

interface MapForm {
  readonly upTo?: boolean;
  readonly paths?: PathForm;
  /** Whether options come first. They cannot come last, where an object would be one more structure. */
  readonly withOptions?: boolean;
}

function leadingOptions(callee: string, known: Params): Param<Args> {
  return {
    convert(value) {
      try {
        checkOptions(callee, value, Object.keys(known));
      } catch (error) {
        if (!(error instanceof RowsplitError)) throw error;
        if (error.diagnosis.code === "unknown-option") throw new ValueError(error.problem, error.diagnosis);
        throw new ValueError(`\`${callee}\` takes its options first, in an object.`, {
          code: error.diagnosis.code,
          fix: "Start with an object such as `{ checkTypes: false }`.",
        });
      }
      const written = value as Args;
      return Object.fromEntries(
        Object.entries(known).map(([name, param]) => [name, param.convert(written[name], name, written)]),
      );
    },
  };
}

function applyToRows(func: (...args: unknown[]) => unknown, columns: readonly unknown[][]): unknown[] {
  const [first] = columns;
  if (columns.length === 1) return first.map((leaf) => func(leaf));
  return first.map((_, at) => func(...columns.map((column) => column[at])));
}

/** Declares one of the `mapStructure` functions of either nest. */
export function defineMap(nest: NestName, name: string, { upTo = false, paths, withOptions }: MapForm = {}): Declared {
  const callee = opName(nest, name);
  const param = upTo ? "inputs" : "structure";

  function plan(args: Args): Plan {
    const noun = upTo ? "input" : "structure";
    const inputs = (args[param] as unknown[]).map((tree, item) => ({ param, item, tree, label: `${noun} ${item}` }));
    if (inputs.length === 0) {
      throw new ValueError(`\`${callee}\` has nothing to map over.`, {
        code: "no-structures",
        fix: "Pass at least one structure after the function.",
      });
    }
    return {
      ...settings(nest, (args.options ?? {}) as Args),
      // In TensorFlow, the forms with paths take their first structure as a shallow tree.
      shallow: upTo || paths !== undefined,
      guide: upTo ? operand(args, "shallowTree", "the shallow tree") : inputs[0],
      inputs,
      output: "tree",
    };
  }

  return defineNestOp({
    name: callee,
    params: {
      ...(withOptions && { options: leadingOptions(callee, { checkTypes, ...compositeOption(nest) }) }),
      ...(upTo && { shallowTree: anything }),
      func: callback,
      [param]: rest(anything),
    } as Params & { func: typeof callback },
    plan,
    run(planned, outline, { func }) {
      const columns = planned.inputs.map((input) => leavesAlong(planned, outline, input));
      if (paths !== undefined) columns.unshift(shownPaths(outline, paths));
      const results = asUser(() => applyToRows(func, columns));
      return refill(outline, results);
    },
  });
}
