import { type ErrorClass, InvalidArgumentError } from "../../errors/errors.ts";
import { pathText } from "../../errors/words.ts";
import { RaggedTensorSpec } from "../../values/ragged-tensor.ts";
import { Tensor, TensorSpec } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import type { Value } from "../../values/value.ts";
import { stackValues, unstackValue } from "../batching.ts";
import { type Clash, clashIn, clashText } from "../clash.ts";
import { type Inputs, sharedLength } from "./inputs.ts";
import { type Signature, signatureText } from "./signature.ts";

/** How the results of all the rows become one. */
export interface Stacking {
  readonly signature: Pick<Signature, "specs" | "paths">;
  /** The number of rows as the specs know it. */
  readonly batchSize: Dim;
  /** The class of error for dense results of different shapes. */
  readonly DenseClash: ErrorClass;
}

/** How to mend results whose shapes differ. */
function clashFix({ axis }: Clash, signature: Stacking["signature"], at: number, result: Value): string {
  if (axis === undefined) return "Make `fn` return the same rank for every row.";
  const spec = signature.specs[at];
  if (axis > 0 || spec instanceof RaggedTensorSpec) {
    return `Pad the results, or return a \`RaggedTensor\` in which that axis is ragged, with a \`RaggedTensorSpec\` to match as \`fnOutputSignature\`.`;
  }
  if (!(result instanceof Tensor)) return "Pad that field, or make it a `RaggedTensor`.";
  const vector = result.shape.rank === 1 ? "a vector" : "a dense tensor";
  return `Dense results are stacked densely. For a ragged stack, pass ${signatureText(result.spec, true)} as \`fnOutputSignature\`: it describes one result, and ${vector} has a \`raggedRank\` of 0.`;
}

function stackResults({ signature, batchSize, DenseClash }: Stacking, at: number, results: readonly Value[]): Value {
  const spec = signature.specs[at];
  if (results.length === 0 && spec instanceof TensorSpec && spec.shape.dims?.includes(null)) {
    throw new DenseClash(`\`elems\` has no rows, so nothing tells the sizes that \`${spec}\` leaves open.`, {
      code: "no-rows-to-size",
      fix: "Give every size in `fnOutputSignature`, or use a `RaggedTensorSpec`.",
    });
  }
  try {
    return stackValues(spec, results, batchSize);
  } catch (error) {
    const clash = clashIn(error);
    if (clash === null) throw error;
    const { element, axis, expected, actual } = clash;
    const path = [...signature.paths[at], ...(clash.path ?? [])];
    const Refusal = spec instanceof RaggedTensorSpec ? InvalidArgumentError : DenseClash;
    throw new Refusal(
      `Cannot stack the results of \`fn\`${path.length === 0 ? "" : ` at ${pathText(path)}`}: ${clashText(clash, "result")}.`,
      {
        code: "results-differ",
        path,
        axis,
        row: element,
        expected,
        actual,
        fix: clashFix(clash, signature, at, results[0]),
      },
      {
        marks: [
          { param: "elems", index: [0] },
          { param: "elems", index: [element] },
        ],
      },
    );
  }
}

/** Unstacks `values`, calls `step` on each row of them, and stacks what it returns. `paths` name the values. */
export function mapRows(
  { values, paths }: Pick<Inputs, "values" | "paths">,
  step: (row: Value[], index: number) => Value[],
  stacking: Stacking,
): Value[] {
  const columns = values.map((value) => unstackValue(value.spec, value));
  const counts = columns.map(({ length }, at) => ({ path: paths[at], length }));
  const length = sharedLength(counts, InvalidArgumentError) as number;
  const results = Array.from({ length }, (_, index) =>
    step(
      columns.map((column) => column.at(index)),
      index,
    ),
  );
  return stacking.signature.specs.map((_, at) =>
    stackResults(
      stacking,
      at,
      results.map((result) => result[at]),
    ),
  );
}
