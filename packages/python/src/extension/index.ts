// Python calls each export of this file as `extension.<name>`.
import * as tf from "@rowsplit/core";
import { allOps, differenceOf, ExtensionValue, type Op, openExtension, subjectOfReport } from "@rowsplit/core/internal";
import { StaticField } from "./core-classes.ts";

export { classOf, declare, make } from "./core-classes.ts";

export function fieldsOf(owner: ExtensionValue | tf.ExtensionTypeSpec): unknown[] {
  return openExtension(owner).fields.map(([, field]) => field);
}

export const same = (a: ExtensionValue, b: ExtensionValue): boolean => differenceOf(a, b, false) === null;

export function byDefault(method: keyof tf.ExtensionTypeBatchEncoder, ...args: unknown[]): unknown {
  const encoder = new tf.ExtensionTypeBatchEncoder();
  return Reflect.apply(encoder[method], encoder, args);
}

/** They work on one tensor cell by cell, although their origin rules do not say so. */
const ALSO_UNARY = ["clipByValue", "onesLike", "zerosLike"];

function operandCount({ name, params, origin }: Op): number {
  // TensorFlow lets only its own functions be overridden, and no method of a table or a layer.
  if ("self" in params) return 0;
  if (ALSO_UNARY.includes(name)) return 1;
  return origin.cellwise ? (origin.broadcasts?.length ?? 1) : 0;
}

/** The ops that work cell by cell on their first one or two arguments. */
export function elementwiseOps(operands: 1 | 2): string[] {
  return allOps().flatMap((op) => (operandCount(op) === operands ? op.name : []));
}

/** Which Python class wraps this object, or null if it is none of this folder's. */
export function wrapperNameOf(value: unknown): string | null {
  if (value instanceof ExtensionValue || value instanceof tf.ExtensionTypeSpec)
    return "_rowsplit.extension.fields:adopt";
  if (value instanceof StaticField) return "_rowsplit.extension.conversion:static_of";
  return subjectOfReport(value) === null ? null : "_rowsplit.extension.report:BatchEncoderReport";
}
