// What the ops share that take each string apart, and so add a ragged axis.
import type { DType } from "../../dtypes/dtype.ts";
import { type ErrorClass, ValueError } from "../../errors/errors.ts";
import { Level } from "../../kernels/rows/level.ts";
import type { Pieces } from "../../kernels/strings/split.ts";
import { type AnySpec, type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import type { Args, Origin, OriginRule } from "../../values/op.ts";
import type { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { requireDtype } from "../checks.ts";
import type { Text } from "./params.ts";

/** One string gives a dense vector of pieces, and a list of strings a ragged tensor. A `Tensor` may be either. */
export type PiecesOf<T> = T extends Text ? Tensor : T extends Tensor ? Tensor | RaggedTensor : RaggedTensor;

function requireWideSplits(input: AnyTensor): void {
  if (formOf(input).splitsDtype === "int64") return;
  const callee = ".withRowSplitsDtype";
  throw new ValueError(
    "`input` has int32 row splits, but the axis that this op adds has int64 ones, and a tensor cannot mix them.",
    {
      code: "splits-dtypes-differ",
      path: ["input"],
      expected: "int64",
      actual: "int32",
      fix: 'Convert it with `withRowSplitsDtype("int64")`.',
    },
    {
      marks: [{ param: "input" }],
      edits: [{ kind: "wrap-argument", label: "Use int64 row splits", param: "input", callee, args: ["int64"] }],
    },
  );
}

/** `dims` is what the op keeps of the input's static shape. */
export function piecesSpec(input: AnyTensor, dims: readonly Dim[], dtype: DType, WrongDtype: ErrorClass): AnySpec {
  requireDtype({ param: "input", value: input }, ["string"], WrongDtype);
  requireWideSplits(input);
  return specLike(input, { dims: [...dims, null], dtype, raggedRank: dims.length });
}

export function withPieces(input: AnyTensor, spec: AnySpec, { storage, splits }: Pieces): AnyTensor {
  return build(spec, { levels: [...input.tree.levels, Level.ragged(splits)], storage });
}

export function lastLevel(value: AnyTensor): Level {
  return value.tree.levels.at(-1) as Level;
}

/** A piece comes from the string whose row it is in. */
export const fromItsString: OriginRule<Args> = {
  kind: "combined",
  prepare(_, result) {
    const rows = lastLevel(result as AnyTensor);
    return (cell) => [{ param: "input", cell: rows.rowOf(cell) }];
  },
};

export function* cellsBetween(param: string, start: number, end: number): Iterable<Origin> {
  for (let cell = start; cell < end; cell++) yield { param, cell };
}
