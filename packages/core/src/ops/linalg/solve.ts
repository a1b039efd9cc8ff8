// Square systems of equations, such as the small ones of an image's transform.
import { FLOAT_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { eliminate } from "../../kernels/math/eliminate.ts";
import { indexOfItem } from "../../kernels/rows/level.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Origin } from "../../values/op.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { productOf, shapeText } from "../../values/tensor-shape.ts";
import { badArgument } from "../bad-argument.ts";
import { operandsOf, requireDtype, requireRank, requireSameDtype } from "../checks.ts";
import { MAX_PRODUCTS } from "../math/matmul.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";
import { cellsBetween } from "../strings/pieces.ts";
import { matrixTranspose } from "./diagonals.ts";
import { eye } from "./eye.ts";

function requireSquare(value: Tensor, param: string): void {
  requireDtype({ param, value }, FLOAT_DTYPES);
  requireRank(value, param, 2, Number.POSITIVE_INFINITY, InvalidArgumentError);
  const [rows, columns] = [value.shape.get(-2), value.shape.get(-1)];
  if (rows === null || columns === null || rows === columns) return;
  const fix = "Give the last two axes one size.";
  throw badArgument(param, `\`${param}\` has the shape ${shapeText(value.shape.dims)}, which is not square.`, {
    code: "not-square",
    fix,
  });
}

const matrixSize = ({ dims }: Tensor): number => productOf(dims.slice(-2));

/** Solves each system in `sides`, which has `width` columns, and gives each determinant. */
function eliminateAll(matrices: Tensor, sides: Float64Array, width: number): (number | null)[] {
  const [cells, size] = [Float64Array.from(matrices.storage as Float64Array), matrices.dims.at(-1) as number];
  checkSize(cells.length * (size + width), "products", MAX_PRODUCTS);
  const part = (all: Float64Array, at: number, columns: number) =>
    all.subarray(at * size * columns, (at + 1) * size * columns);
  const length = checkSize(productOf(matrices.dims.slice(0, -2)));
  return Array.from({ length }, (_, at) => eliminate(part(cells, at, size), part(sides, at, width), size, width));
}

function solved(matrices: Tensor, param: string, rhs: Tensor): Tensor {
  const sides = Float64Array.from(rhs.storage as Float64Array);
  const singular = eliminateAll(matrices, sides, rhs.dims.at(-1) as number).indexOf(null);
  if (singular === -1) return new Tensor(rhs.spec, castStorage(sides, "float64", rhs.dtype));
  const index = indexOfItem(matrices.tree.levels, matrices.dims.length - 2, singular);
  throw new InvalidArgumentError(
    `${index.length === 0 ? "The matrix" : `Matrix ${singular}`} has no inverse: one of its rows is a mix of the others.`,
    { code: "singular-matrix", path: [param, ...index], fix: "Look for a scale of 0, or for points that coincide." },
    { marks: [{ param, index }] },
  );
}

const cellsOfMatrix = (param: string, value: Tensor, at: number): Iterable<Origin> =>
  cellsBetween(param, at * matrixSize(value), (at + 1) * matrixSize(value));

/**
 * The `x` for which `matmul(matrix, x)` is `rhs`. `adjoint` transposes the matrix first.
 * @example tf.linalg.solve([[2, 0], [0, 4]], [[1], [1]]) // [[0.5], [0.25]]
 */
export const solve: (matrix: TensorLike, rhs: TensorLike, options?: { adjoint?: boolean }) => Tensor = defineOp({
  name: "linalg.solve",
  params: { matrix: p.denseFloats, rhs: p.floatsLike("matrix") },
  options: { adjoint: p.flag },
  spec({ matrix, rhs }) {
    requireSquare(matrix, "matrix");
    const expected = matrix.shape.dims?.with(-1, null) ?? null;
    if (rhs.shape.isCompatibleWith(expected))
      return denseSpec(rhs.shape.mergeWith(expected).dims, requireSameDtype(operandsOf({ matrix, rhs })));
    const problem = `\`rhs\` has the shape ${shapeText(rhs.shape.dims)}, and the matrix has ${shapeText(matrix.shape.dims)}.`;
    throw badArgument("rhs", problem, { code: "sizes-differ", fix: `Give it the shape ${shapeText(expected)}.` });
  },
  run: ({ matrix, rhs, adjoint }) => solved(adjoint ? matrixTranspose(matrix) : matrix, "matrix", rhs),
  origin: {
    kind: "reduced",
    prepare:
      ({ matrix, rhs }) =>
      (cell) => {
        const at = Math.floor(cell / matrixSize(rhs));
        const column = [...cellsOfMatrix("rhs", rhs, at)].filter(
          (origin) => (origin.cell - cell) % (rhs.dims.at(-1) as number) === 0,
        );
        return [...cellsOfMatrix("matrix", matrix, at), ...column];
      },
  },
});

/**
 * The inverse of each matrix. `adjoint` transposes it first.
 * @example tf.linalg.inv([[2, 0], [0, 4]]) // [[0.5, 0], [0, 0.25]]
 */
export const inv: (input: TensorLike, options?: { adjoint?: boolean }) => Tensor = defineComposite({
  name: "linalg.inv",
  params: { input: p.denseFloats },
  options: { adjoint: p.flag },
  run({ input, adjoint }) {
    requireSquare(input, "input");
    if (isSymbolic(input)) return pending(input.shape.dims, input.dtype);
    const { dims, dtype } = input;
    return solve(input, eye(dims.at(-1) as number, { batchShape: dims.slice(0, -2), dtype }), { adjoint });
  },
});

/** The determinant of each matrix. */
export const det: (input: TensorLike) => Tensor = defineOp({
  name: "linalg.det",
  params: { input: p.denseFloats },
  spec({ input }) {
    requireSquare(input, "input");
    return denseSpec(input.shape.dims?.slice(0, -2) ?? null, input.dtype);
  },
  run({ input }, spec) {
    const determinants = Float64Array.from(eliminateAll(input, new Float64Array(0), 0), (value) => value ?? 0);
    return new Tensor(spec, castStorage(determinants, "float64", spec.dtype));
  },
  origin: {
    kind: "reduced",
    prepare:
      ({ input }) =>
      (cell) =>
        cellsOfMatrix("input", input, cell),
  },
});
