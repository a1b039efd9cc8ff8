// What each call of the mapped function has to return, and the check that it did.
import { asDType } from "../../dtypes/dtype.ts";
import type { Edit, PathStep } from "../../errors/diagnosis.ts";
import {
  AttributeError,
  type ErrorClass,
  InvalidArgumentError,
  ValueError,
  WrongTypeError,
} from "../../errors/errors.ts";
import { kindOf, pathText } from "../../errors/words.ts";
import { firstDifference } from "../../nest/compare.ts";
import { mismatch } from "../../nest/mismatch.ts";
import { leafPaths, type Outline, outlineOf, refill } from "../../nest/outline.ts";
import { nestRules } from "../../nest/rules.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import { RaggedTensorSpec } from "../../values/ragged-tensor.ts";
import { SparseTensorSpec } from "../../values/sparse-tensor.ts";
import { denseSpec, Tensor, TensorSpec } from "../../values/tensor.ts";
import { TensorShape } from "../../values/tensor-shape.ts";
import { TypeSpec } from "../../values/type-spec.ts";
import { Value } from "../../values/value.ts";
import { batchSpec } from "../batching.ts";
import { isShaped } from "../tensor-codecs.ts";
import type { Inputs } from "./inputs.ts";

export interface Signature {
  readonly outline: Outline;
  readonly paths: readonly (readonly PathStep[])[];
  /** One for each leaf of one result. */
  readonly specs: readonly TypeSpec[];
  /** Whether the user gave it. Otherwise results must be like the rows of `elems`. */
  readonly given: boolean;
}

const PARAM = "fnOutputSignature";

function batchable(leaf: unknown): TypeSpec {
  if (!(leaf instanceof TypeSpec)) return denseSpec(null, asDType(leaf, PARAM));
  try {
    batchSpec(leaf, null);
  } catch (error) {
    if (!(error instanceof AttributeError)) throw error;
    throw new WrongTypeError(error.problem, error.diagnosis, { marks: [{ param: PARAM }] });
  }
  return leaf;
}

const ofAnyShape = (spec: TypeSpec): TypeSpec =>
  isShaped(spec) ? spec.withParts(spec.parts().with(0, new TensorShape(null))) : spec;

export function readSignature(written: unknown, inputs: Inputs): Signature {
  const given = written !== null;
  const outline = outlineOf(nestRules(), given ? written : refill(inputs.outline, inputs.rowSpecs.map(ofAnyShape)));
  return { outline, paths: leafPaths(outline), specs: outline.leaves.map(batchable), given };
}

/** The code for a signature that takes results like this one, whatever their length. */
export function signatureText(spec: TypeSpec, ragged = spec instanceof RaggedTensorSpec): string {
  if (!isShaped(spec)) return "its spec, as `tf.typeSpecFromValue` gives it";
  const { shape, dtype } = spec;
  if (spec instanceof SparseTensorSpec) return `\`new tf.SparseTensorSpec({ dtype: "${dtype}" })\``;
  if (!ragged) return `\`"${dtype}"\``;
  const raggedRank = spec instanceof RaggedTensorSpec ? spec.raggedRank : 0;
  const sizes = shape.dims === null ? "" : `shape: ${new TensorShape(shape.dims.with(0, null))}, `;
  const splits = spec instanceof RaggedTensorSpec && spec.rowSplitsDtype === "int32" ? ', rowSplitsDtype: "int32"' : "";
  return `\`new tf.RaggedTensorSpec({ ${sizes}dtype: "${dtype}", raggedRank: ${raggedRank}${splits} })\``;
}

/** "the result for row 2", or "the result" while tracing. */
function resultText(row: number | null, path: readonly PathStep[] = []): string {
  return `the result${path.length === 0 ? "" : ` at ${pathText(path)}`}${row === null ? "" : ` for row ${row}`}`;
}

function misfit(signature: Signature, at: number, value: Value, row: number | null, Refusal: ErrorClass): Error {
  const [spec, path] = [signature.specs[at], signature.paths[at]];
  const [expected, actual] = [String(spec), String(value.spec)];
  const source = signature.given ? `\`${PARAM}\` says` : `with no \`${PARAM}\` it must be like a row of \`elems\`:`;
  const ragged = value instanceof Tensor && spec instanceof RaggedTensorSpec && value.shape.rank !== 0;
  const edits: Edit[] =
    value instanceof Tensor && path.length === 0 && value.shape.rank === 0
      ? [{ kind: "set-argument", label: `Expect ${value.dtype} scalars`, param: PARAM, value: value.dtype }]
      : [];
  return new Refusal(
    `In \`mapFn\`, ${resultText(row, path)} is \`${actual}\`, but ${source} \`${expected}\`.`,
    {
      code: "result-does-not-fit-signature",
      path,
      ...(row !== null && { row }),
      expected,
      actual,
      fix: `\`${PARAM}\` describes one result, not the stack of them. For this one, pass ${signatureText(value.spec, ragged || undefined)}.`,
    },
    { marks: [{ param: signature.given ? PARAM : "fn" }], edits },
  );
}

/** Null when the value fits. TensorFlow's class of error depends on which of its layers meets the fault. */
function refusalFor(spec: TypeSpec, value: Value, tracing: boolean): ErrorClass | null {
  if (spec instanceof TensorSpec) {
    if (!(value instanceof Tensor)) return tracing ? WrongTypeError : ValueError;
    if (value.dtype !== spec.dtype) return InvalidArgumentError;
  }
  if (!spec.isCompatibleWith(value)) return ValueError;
  const scalarRow = spec instanceof RaggedTensorSpec && value instanceof Tensor && value.shape.rank === 0;
  if (!scalarRow) return null;
  return tracing ? ValueError : InvalidArgumentError;
}

function checkedLeaf(signature: Signature, at: number, leaf: unknown, row: number | null): Value {
  const spec = signature.specs[at];
  if (leaf === null || leaf === undefined) {
    throw new ValueError(
      `In \`mapFn\`, ${resultText(row, signature.paths[at])} is ${kindOf(leaf)}.`,
      { code: "no-result", path: signature.paths[at], fix: "Return a tensor from `fn`." },
      { marks: [{ param: "fn" }] },
    );
  }
  const value = leaf instanceof Value ? leaf : toDense(leaf, "fn", { hint: isShaped(spec) ? spec.dtype : null });
  const Refusal = refusalFor(spec, value, row === null);
  if (Refusal === null) return value;
  throw misfit(signature, at, value, row, Refusal);
}

/** The leaves of one result, as values that fit the signature. `row` is null while tracing. */
export function checkedResult(signature: Signature, result: unknown, row: number | null): Value[] {
  const { outline, given } = signature;
  const comparison = { shallow: false, checkTypes: true };
  const difference = firstDifference(outline, result, comparison);
  if (difference === null) {
    return outlineOf(outline.rules, result).leaves.map((leaf, at) => checkedLeaf(signature, at, leaf, row));
  }
  const guide = { param: given ? PARAM : "elems", label: given ? `\`${PARAM}\`` : "`elems`", tree: outline.tree };
  const error = mismatch(
    outline.rules,
    [guide, { param: "fn", label: resultText(row), tree: result }],
    difference,
    comparison,
  );
  const fix = `Pass a \`${PARAM}\` with the structure of what \`fn\` returns, and a dtype or a spec at each leaf.`;
  throw new (error.constructor as typeof ValueError)(error.problem, { ...error.diagnosis, fix }, error.exhibits);
}
