// The parameters that say how to pad, each checked against the elements that it is for.

import { RowsplitError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { terms } from "../../errors/language.ts";
import { count, kindOf } from "../../errors/words.ts";
import { zeroStorage } from "../../kernels/buffers/storage.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import type { Param } from "../../values/op.ts";
import { RaggedTensorSpec } from "../../values/ragged-tensor.ts";
import { SparseTensorSpec } from "../../values/sparse-tensor.ts";
import { makeTensor, Tensor, TensorSpec } from "../../values/tensor.ts";
import { asShape, type ShapeLike, shapeText, type TensorShape } from "../../values/tensor-shape.ts";
import { DatasetSpec } from "../dataset.ts";
import { structureIn } from "../declare.ts";
import { elementRules, type Structure } from "../structure.ts";

export function paddableSpecs(structure: Structure): TensorSpec[] {
  return structure.specs.map((spec, leaf) => {
    if (spec instanceof TensorSpec) return spec;
    const denseRows = spec instanceof RaggedTensorSpec && spec.raggedRank === 0;
    const note = denseRows ? ", although each row reads as a dense tensor" : "";
    throw new WrongTypeError(
      `Only dense tensors can be padded, but ${structure.nameOf(leaf)} has the spec \`${spec}\`${note}.`,
      {
        code: "cannot-pad",
        path: structure.paths[leaf],
        expected: "TensorSpec",
        actual: spec[Symbol.toStringTag],
        fix:
          spec instanceof RaggedTensorSpec
            ? `Use \`batch\`, and call \`toTensor()\` on each batch in a \`map\`${denseRows ? "; or first `map` each row to itself, which makes the spec dense" : ""}.`
            : spec instanceof DatasetSpec
              ? "Turn each window into a tensor first, with `flatMap` and `batch`."
              : `Use \`batch\`, or first make it dense in a \`map\`${spec instanceof SparseTensorSpec ? ", with `tf.sparse.toDense`" : ""}.`,
      },
    );
  });
}

/** A shape in which -1 also leaves a size open. */
export function openShape(value: unknown): TensorShape {
  const given = value instanceof Tensor ? value.toList() : value;
  const sizes = typeof given === "number" ? [given] : given;
  const open = (size: unknown): unknown => (size instanceof Tensor ? open(size.toList()) : size === -1 ? null : size);
  return asShape((Array.isArray(sizes) ? Array.from(sizes, open) : sizes) as ShapeLike);
}

function checkedShape(structure: Structure, leaf: number, padded: TensorShape): TensorShape {
  const [own, sizes] = [(structure.specs[leaf] as TensorSpec).shape.dims, padded.dims];
  const where = { path: structure.paths[leaf] };
  if (sizes === null) {
    throw new ValueError(`The rank of ${structure.nameOf(leaf)} is unknown, so it is not known which axes to pad.`, {
      code: "unknown-rank",
      ...where,
      fix:
        own === null
          ? "Give a list of sizes in `paddedShapes`, or declare the rank with `tf.ensureShape` in a `map`."
          : `In \`paddedShapes\`, a bare \`null\` is an unknown rank. Write ${shapeText(own)} for it.`,
    });
  }
  const axis = own?.findIndex((size, at) => size !== null && size > (sizes[at] ?? size)) ?? -1;
  if (own === null || (own.length === sizes.length && axis === -1)) return padded;
  const sameRank = own.length === sizes.length;
  throw new ValueError(`Cannot pad ${structure.nameOf(leaf)}, of shape ${shapeText(own)}, to ${shapeText(sizes)}.`, {
    code: "padded-shape-mismatch",
    ...where,
    axis: sameRank ? axis : undefined,
    expected: shapeText(own),
    actual: shapeText(sizes),
    fix: sameRank
      ? `Padding never cuts, so give axis ${axis} at least ${own[axis]}, or \`null\`.`
      : `Give ${count(own.length, "size")} in \`paddedShapes\`: one for each axis of an element, and none for the batch.`,
  });
}

/** One shape for each leaf. */
export const paddedShapes: Param<TensorShape[]> = {
  convert(value, name, written) {
    const structure = structureIn(written);
    const specs = paddableSpecs(structure);
    const shapes =
      value === undefined || value === null
        ? specs.map(({ shape }) => shape)
        : structure
            .leavesOf(value, {
              labels: ["the element", `\`${name}\``],
              fix: `Give one shape for each value, in the element's own containers, or leave \`${name}\` out. To \`tf.data\` a list is one shape.`,
            })
            .map(openShape);
    return shapes.map((shape, leaf) => checkedShape(structure, leaf, shape));
  },
};

function checkedPadding(structure: Structure, leaf: number, given: unknown): Tensor {
  const { dtype } = structure.specs[leaf] as TensorSpec;
  const [subject, path] = [`The padding value for ${structure.nameOf(leaf)}`, structure.paths[leaf]];
  let padding: Tensor | null = null;
  try {
    padding = toDense(given, "paddingValues", { hint: dtype });
  } catch (error) {
    if (!(error instanceof RowsplitError)) throw error;
  }
  if (padding !== null && (padding.shape.rank ?? 0) > 0) {
    throw new ValueError(`${subject} must be a scalar, but its shape is ${shapeText(padding.shape.dims)}.`, {
      code: "padding-not-scalar",
      path,
      fix: `Give one value, or ${terms.aTuple} or ${terms.aDict} with one for each part of the element.`,
    });
  }
  if (padding?.dtype === dtype) return padding;
  const actual = padding?.dtype ?? kindOf(given);
  throw new WrongTypeError(`${subject} must be ${dtype}, but it is ${actual}.`, {
    code: "dtypes-differ",
    path,
    expected: dtype,
    actual,
    fix: `Give each part of the element a padding value of its own dtype, in the element's own containers, such as \`tf.constant(${dtype === "string" ? '""' : dtype === "bool" ? "false" : 0}, { dtype: "${dtype}" })\`.`,
  });
}

/** One scalar for each leaf. A single value stands for all of them. */
export const paddingValues: Param<Tensor[]> = {
  convert(value, name, written) {
    const structure = structureIn(written);
    const specs = paddableSpecs(structure);
    if (value === undefined || value === null)
      return specs.map(({ dtype }) => makeTensor(dtype, [], zeroStorage(dtype, 1)));
    const fix = "Give one value for all of the element, or one for each part in the element's own containers.";
    const given =
      elementRules().open(value) === null
        ? specs.map(() => value)
        : structure.leavesOf(value, { labels: ["the element", `\`${name}\``], fix });
    return given.map((padding, leaf) => checkedPadding(structure, leaf, padding));
  },
};
