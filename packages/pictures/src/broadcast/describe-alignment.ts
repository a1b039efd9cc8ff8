import {
  type Call,
  DynamicShape,
  type errors,
  isAnyTensor,
  itemOfIndex,
  knownNumbers,
  type Mark,
  Tensor,
} from "@rowsplit/core/internal";
import { clip } from "../shared/describe/cells.ts";
import type { OperandNames } from "../shared/describe/operand-names.ts";
import { LIMITS } from "../shared/view/limits.ts";
import { axisSizeOf } from "./describe.ts";
import type { Alignment, AxisSize } from "./schema.ts";

type Verdict = Alignment["verdicts"][number];

function staticSize(size: number | null): AxisSize {
  return size === null ? { kind: "unknown" } : { kind: "uniform", size };
}

/** The axes of a tensor or a shape. With `listsSizes`, a dense vector stands for the shape that it lists. */
function axesOf(value: unknown, listsSizes: boolean, mark?: Mark): AxisSize[] | undefined {
  if (listsSizes && value instanceof Tensor) {
    const sizes = knownNumbers(value);
    return sizes && sizes.length <= LIMITS.rank ? Array.from(sizes, staticSize) : undefined;
  }
  if (!isAnyTensor(value) && !(value instanceof DynamicShape)) return undefined;
  if (value.placeholder !== null) return value.spec.shape.dims?.map(staticSize);
  const levels = value instanceof DynamicShape ? value.levels : value.tree.levels;
  const row = mark?.index && itemOfIndex(levels, mark.index);
  return levels.map((level, axis) => axisSizeOf(level, axis === mark?.axis ? row : undefined));
}

/** `compared` says that the op found this axis's row lengths to agree. */
function verdictOn(sizes: readonly AxisSize[], compared: boolean): Verdict {
  const firm = sizes.filter((size) => size.kind !== "absent" && !(size.kind === "uniform" && size.size === 1));
  const uniform = new Set(firm.flatMap((size) => (size.kind === "uniform" ? size.size : [])));
  if (uniform.size > 1) return "clash";
  const isOpen = ({ kind }: AxisSize) => kind === "unknown" || (kind === "ragged" && !compared);
  if (firm.length > 1 && firm.some(isOpen)) return "open";
  return firm.length > 0 && firm.length < sizes.length ? "stretches" : "equal";
}

function align(
  { args }: Call,
  params: readonly string[],
  nameOf: (param: string) => string,
  comparedAxes: number,
  marks: readonly Mark[] = [],
): Alignment | undefined {
  const shapes = params.flatMap((param) => {
    const mark = marks.find((each) => each.param === param);
    const axes = axesOf(args[param], param.startsWith("shape"), mark);
    return axes ? { name: nameOf(param), axes } : [];
  });
  const rank = Math.max(0, ...shapes.map(({ axes }) => axes.length));
  if (shapes.length < 2 || shapes.length !== params.length || shapes.length > LIMITS.operands || rank === 0) return;
  const operands = shapes.map(({ name, axes }) => ({
    name,
    axes: [...new Array<AxisSize>(rank - axes.length).fill({ kind: "absent" }), ...axes],
  }));
  const verdicts = Array.from({ length: rank }, (_, axis) =>
    verdictOn(
      operands.map(({ axes }) => axes[axis]),
      axis < comparedAxes,
    ),
  );
  return { operands, verdicts };
}

/** The shapes that a call broadcast together, if it did. */
export function describeAlignment(call: Call, result: unknown, nameOf: (param: string) => string) {
  const params = call.op.origin.broadcasts ?? [];
  const alignment = align(call, params, nameOf, Number.POSITIVE_INFINITY);
  const axes = axesOf(
    result,
    params.every((param) => param.startsWith("shape")),
  );
  return alignment && axes?.length === alignment.verdicts.length ? { ...alignment, result: axes } : undefined;
}

/** The shapes that a call could not broadcast together, if that is why it was refused. */
export function describeClash(
  call: Call,
  { diagnosis, exhibits }: errors.RowsplitError,
  names: OperandNames,
): Alignment | undefined {
  const { code, axis, path, expected, actual } = diagnosis;
  const { marks = [] } = exhibits;
  if (code !== "cannot-broadcast" || axis === undefined || marks.length !== 2) return undefined;
  const nameOf = (param: string) => clip(names.label(param), LIMITS.label);
  const params = call.op.origin.broadcasts ?? marks.map(({ param }) => param);
  // Uniform sizes are checked first, so only a fault in a row shows that the axes before it agree.
  const alignment = align(call, params, nameOf, path ? axis : 0, marks);
  if (alignment === undefined || axis >= alignment.verdicts.length) return undefined;
  const sides = [expected, actual].map((length, side) => ({ name: nameOf(marks[side].param), length: Number(length) }));
  const clash = { axis, row: path?.map(Number), sides };
  return { ...alignment, verdicts: alignment.verdicts.with(axis, "clash"), clash };
}
