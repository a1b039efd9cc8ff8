import type { DType } from "../../dtypes/dtype.ts";
import { AttributeError, NotFoundError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { kindOf, series } from "../../errors/words.ts";
import { isAnyTensor } from "../../values/any-tensor.ts";
import type { Param } from "../../values/op.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { toDense } from "../convert/to-tensor.ts";
import type { Cells } from "./cells.ts";

/** A literal becomes `dtype`, and a tensor must have it already. */
export function denseOf(value: unknown, name: string, dtype: DType | null): Tensor {
  const tensor = toDense(value, name, { dtype, named: true });
  if (dtype === null || tensor.dtype === dtype) return tensor;
  throw new ValueError(
    `\`${name}\` is ${tensor.dtype}, but the table needs ${dtype} there.`,
    {
      code: "dtypes-differ",
      path: [name],
      expected: dtype,
      actual: tensor.dtype,
      fix: "Make it with that dtype, or convert it with `tf.cast`.",
    },
    { marks: [{ param: name }] },
  );
}

/** TensorFlow reads the dtype of the keys before it converts them, so a literal fails. */
export const tensorKeys: Param<Cells> = {
  convert(value, name) {
    if (isAnyTensor(value) || value instanceof SparseTensor) return value;
    throw new AttributeError(`A table looks up a tensor, but \`${name}\` is ${kindOf(value)}.`, {
      code: "keys-not-tensor",
      path: [name],
      fix: "Convert it with `tf.constant`.",
    });
  },
};

export function requireKeyDtype({ dtype }: Cells, expected: DType): void {
  if (dtype === expected) return;
  const castable = dtype !== "string" && expected !== "string";
  const convert = expected === "string" ? "strings.asString" : "strings.toNumber";
  throw new WrongTypeError(
    `The table's keys are ${expected}, but \`keys\` is ${dtype}.`,
    {
      code: "wrong-dtype",
      path: ["keys"],
      expected,
      actual: dtype,
      fix: castable
        ? `Convert it with \`tf.cast(keys, "${expected}")\`.`
        : `Check that this is the right table, or convert the keys with \`tf.${convert}\`.`,
    },
    {
      marks: [{ param: "keys" }],
      edits: castable
        ? [{ kind: "wrap-argument", label: `Cast to ${expected}`, param: "keys", callee: "cast", args: [expected] }]
        : [],
    },
  );
}

/** The dtypes of the values that TensorFlow has a table for, by the dtype of the keys. */
export type DtypePairs = Readonly<Partial<Record<DType, readonly DType[]>>>;

export function requirePair(pairs: DtypePairs, keyDtype: DType, valueDtype: DType): void {
  const allowed = pairs[keyDtype];
  if (allowed?.includes(valueDtype)) return;
  throw new NotFoundError(`TensorFlow has no such table from ${keyDtype} keys to ${valueDtype} values.`, {
    code: "table-dtypes",
    actual: `${keyDtype} to ${valueDtype}`,
    fix:
      allowed === undefined
        ? `Use ${series(Object.keys(pairs), "or")} keys.`
        : `Use ${series(allowed, "or")} values${keyDtype === "int32" ? ", or int64 keys" : ""}.`,
  });
}
