// Few ops compute with complex values. Every call passes here, so that no other op can mistake them for something else.
import { type DType, isComplex } from "../dtypes/dtype.ts";
import { NotImplementedError } from "../errors/errors.ts";
import type { Args, Op } from "./op.ts";
import { Value } from "./value.ts";

/** Does an op's work on complex arguments, with other ops. Null for an op whose own kernel can. */
export type ComplexForm = ((args: never) => unknown) | null;

const forms = new Map<string, ComplexForm>();

/** By the names of the ops. */
export function defineComplexForms(added: Readonly<Record<string, ComplexForm>>): void {
  for (const [name, form] of Object.entries(added)) forms.set(name, form);
}

function holdsComplex(argument: unknown): boolean {
  if (argument instanceof Value) return isComplex((argument.spec as { dtype?: DType }).dtype);
  return Array.isArray(argument) ? argument[0] instanceof Value && argument.some(holdsComplex) : isComplex(argument);
}

/** `op` itself, or its twin for complex arguments. Refuses those where there is none. */
export function opFor(op: Op, args: Args): Op {
  for (const param in args) {
    if (!holdsComplex(args[param])) continue;
    const form = forms.get(op.name);
    if (form) return { ...op, spec: null, composed: true, run: form as unknown as Op["run"] };
    if (form === null || op.spec === null || op.keepsTracedSpec || op.origin.carried?.includes(param)) continue;
    throw new NotImplementedError(
      `Rowsplit does not support complex values in \`${op.name}\`.`,
      {
        code: "unsupported-complex",
        path: [param],
        fix: "Take the magnitudes with `tf.abs` first, or the parts with `tf.real` and `tf.imag`.",
      },
      { marks: [{ param }] },
    );
  }
  return op;
}
