// Broadcasting as ops use it: the static shape of the result, and the refusal when shapes do not fit.

import type { Edit, Mark } from "../../errors/diagnosis.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { count, rowText } from "../../errors/words.ts";
import {
  type Broadcast,
  broadcastLevels,
  type Clash,
  isClash,
  type Pairing,
  sourceAt,
} from "../../kernels/rows/broadcast.ts";
import { indexOfItem, type Level } from "../../kernels/rows/level.ts";
import { type AnySpec, type AnyTensor, formOf, specLike } from "../../values/any-tensor.ts";
import { DynamicShape } from "../../values/dynamic-shape.ts";
import type { Args, OriginRule } from "../../values/op.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { rankedDims } from "../checks.ts";

/** One of the things that are broadcast together. */
export interface Side {
  readonly param: string;
  readonly value: AnyTensor | DynamicShape;
}

const levelsOf = ({ value }: Side): readonly Level[] =>
  value instanceof DynamicShape ? value.levels : value.tree.levels;
const specOf = ({ value }: Side): AnySpec =>
  value instanceof DynamicShape ? value.spec.tensorSpec("int32") : value.spec;
const rankOf = (side: Side): number => specOf(side).shape.rank ?? 0;

function placeOf(sides: readonly Side[], at: number): string {
  const pair = sides.length === 2 && sides[0].param === "x" && sides[1].param === "y";
  return pair ? `on the ${at === 0 ? "left" : "right"}` : `in \`${sides[at].param}\``;
}

/** A vector with one value for each row is meant to go down the rows, but broadcasting lays it along them. */
function columnEdit(sides: readonly Side[]): Edit | null {
  const [matrix, vector] = sides.toSorted((a, b) => rankOf(b) - rankOf(a));
  const rank = rankOf(vector);
  if (rank === 0 || rankOf(matrix) !== rank + 1 || vector.value instanceof DynamicShape) return null;
  if (!vector.value.shape.isCompatibleWith(specOf(matrix).shape.asList().slice(0, rank))) return null;
  return {
    kind: "wrap-argument",
    label: "Use one value for each row",
    param: vector.param,
    callee: "expandDims",
    args: [rank],
  };
}

function adviceFor(
  sides: readonly Side[],
  { row, sides: found }: Pick<Clash, "row" | "sides">,
  column: Edit | null,
): string {
  if (column?.kind === "wrap-argument") {
    return `Shapes line up from the right. To use one value for each row, make \`${column.param}\` a column with \`tf.expandDims(${column.param}, ${column.args?.[0]})\`.`;
  }
  if (row === null)
    return "Shapes line up from the right, and along each axis the sizes must be equal or one of them 1.";
  const dense = found.some(({ operand }) => formOf(specOf(sides[operand])).raggedRank === 0);
  const padded = dense
    ? " If the dense one is padded, cut it with `tf.RaggedTensor.fromTensor`, or pad the other with `toTensor()`."
    : "";
  const raggedOne = found.some(({ operand, length }) => length === 1 && formOf(specOf(sides[operand])).raggedRank > 0);
  return `Give both the same row lengths${raggedOne ? "; only a uniform axis of size 1 stretches, never a ragged row of length 1" : ", or a uniform size of 1 on one side"}.${padded}`;
}

function refusal(sides: readonly Side[], action: string, clash: Clash): InvalidArgumentError {
  const { axis, row } = clash;
  const rank = Math.max(...sides.map(rankOf));
  const [a, b] = clash.sides;
  const [here, there] = clash.sides.map(({ operand }) => placeOf(sides, operand));
  const index = row === null ? null : indexOfItem(clash.levels, axis, row);
  const found =
    index === null
      ? `the size is ${a.length} ${here} and ${b.length} ${there}`
      : `${rowText(index)} has ${count(a.length, axis === rank - 1 ? "value" : "item")} ${here} and ${b.length} ${there}`;
  const marks = clash.sides.map(({ operand, ownRow }): Mark => {
    const [side, ownAxis] = [sides[operand], axis - rank + rankOf(sides[operand])];
    if (ownAxis < 0) return { param: side.param };
    return {
      param: side.param,
      axis: ownAxis,
      index: row === null ? undefined : indexOfItem(levelsOf(side), ownAxis, ownRow),
    };
  });
  const column = columnEdit(sides);
  return new InvalidArgumentError(
    `Cannot ${action}: along axis ${axis}, ${found}.`,
    {
      code: "cannot-broadcast",
      path: index ?? undefined,
      axis,
      row: index?.at(-1),
      expected: a.length,
      actual: b.length,
      fix: adviceFor(sides, clash, column),
    },
    { marks, edits: column === null ? [] : [column] },
  );
}

/**
 * The spec of the broadcast result, in the dtype of the first side that is a ragged one, or else the first.
 * `action` completes "Cannot …". With `fixed`, that side is the shape to broadcast to.
 */
export function broadcastSpec(sides: readonly Side[], action: string, fixed = -1): AnySpec {
  const specs = sides.map(specOf);
  const forms = specs.map(formOf);
  const model = specs.find((_, at) => forms[at].raggedRank > 0) ?? specs[0];
  const fullest = specs.find(({ shape }) => shape.rank !== 0) ?? model;
  // The usual case: one shape, and scalars.
  if (fixed === -1 && specs.every((spec) => spec === fullest || spec.shape.rank === 0))
    return specLike(fullest, { dtype: model.dtype });
  const unranked = sides.find((_, at) => forms[at].dims === null);
  if (unranked !== undefined) {
    // Axes added on the left of a ragged tensor are partitions, so their number must be known.
    const others = sides.filter((side) => side !== unranked);
    const ragged = formOf(model).raggedRank > 0;
    if (ragged && (model !== specOf(unranked) || others.some((side) => specOf(side).shape.rank !== 0)))
      rankedDims(specOf(unranked), unranked.param);
    return specLike(model, { dims: null, raggedRank: Math.max(...forms.map((form) => form.raggedRank)) });
  }
  const rank = Math.max(...sides.map(rankOf));
  const shifts = sides.map((side) => rank - rankOf(side));
  const dims = Array.from({ length: rank }, (_, axis): Dim => {
    const sizes = forms.map((form, at) => (axis < shifts[at] ? 1 : (form.dims as Dim[])[axis - shifts[at]]));
    const firm = [...sizes.keys()].filter((at) => sizes[at] !== null && (sizes[at] !== 1 || at === fixed));
    const odd = firm.find((at) => sizes[at] !== sizes[firm[0]]);
    if (odd !== undefined) {
      const found = [firm[0], odd].map((operand) => ({ operand, length: sizes[operand] as number, ownRow: 0 }));
      throw refusal(sides, action, { axis, row: null, levels: [], sides: found });
    }
    const ragged = sizes.some(
      (size, at) => size === null && axis > shifts[at] && axis - shifts[at] <= forms[at].raggedRank,
    );
    if (ragged) return null;
    return firm.length > 0 ? sizes[firm[0]] : sizes.includes(null) ? null : 1;
  });
  const raggedRank = Math.max(...forms.map((form, at) => (form.raggedRank > 0 ? form.raggedRank + shifts[at] : 0)));
  return specLike(model, { dims, raggedRank });
}

function unpaired(sides: readonly Side[], action: string, { axis, uniform, ragged }: Pairing): InvalidArgumentError {
  const rank = Math.max(...sides.map(rankOf));
  const ownAxis = (at: number): number => axis - rank + rankOf(sides[at]);
  const size = levelsOf(sides[uniform])[ownAxis(uniform)].length as number;
  return new InvalidArgumentError(
    `Cannot ${action}: axis ${axis} is ragged ${placeOf(sides, ragged)} and has the uniform size ${size} ${placeOf(sides, uniform)}. TensorFlow does not pair those here, even when every row has that length.`,
    {
      code: "cannot-broadcast-ragged-with-uniform",
      axis,
      fix: `The rows are equally long, so make \`${sides[ragged].param}\` dense with \`toTensor()\`.`,
    },
    { marks: [ragged, uniform].map((at) => ({ param: sides[at].param, axis: ownAxis(at) })) },
  );
}

/**
 * Where a ragged axis may meet a uniform one of the size of its rows. Most of TensorFlow's ops take that only if the
 * uniform operand already has a row for each of them, and the older ones never do.
 */
type Pairs = "unrepeated" | "never";

export function broadcast(sides: readonly Side[], action: string, fixed = -1, pairs: Pairs = "unrepeated"): Broadcast {
  const outcome = broadcastLevels(sides.map(levelsOf), fixed);
  if (isClash(outcome)) throw refusal(sides, action, outcome);
  const refused = fixed === -1 && outcome.pairings?.find(({ repeated }) => repeated || pairs === "never");
  if (refused) throw unpaired(sides, action, refused);
  return outcome;
}

/** The origin rule of an op that broadcasts these parameters together and works cell by cell. */
export function elementwise(...params: string[]): OriginRule<Args> {
  return {
    kind: "combined",
    broadcasts: params,
    cellwise: true,
    prepare(args) {
      const { sources } = broadcast(
        params.map((param) => ({ param, value: args[param] as AnyTensor })),
        "broadcast",
      );
      return (cell) => params.map((param, at) => ({ param, cell: sourceAt(sources[at], cell) }));
    },
  };
}
