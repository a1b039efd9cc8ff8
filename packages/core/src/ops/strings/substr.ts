import { InvalidArgumentError, UnimplementedError, ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { allCells } from "../../kernels/rows/cell-map.ts";
import { itemsAt, type Level } from "../../kernels/rows/level.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import { type Cuts, lengthsOf, substrings, type Unit } from "../../kernels/strings/measure.ts";
import { type AnySpec, type AnyTensor, build, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind, TensorLike } from "../../values/literal.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { operandsOf, requireDtype, requireSameDtype } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import { broadcast, broadcastSpec, type Side } from "../math/broadcasting.ts";
import * as p from "../params.ts";
import { badCell, quotedCell, stringsOf } from "./cells.ts";
import { strings, unit } from "./params.ts";

const ACTION = "pair these strings with these positions";

interface SubstrArgs {
  readonly input: AnyTensor;
  readonly pos: Tensor;
  readonly len: Tensor;
  readonly unit: Unit;
}

const bound: typeof p.dense = {
  convert: (value, name, { pos, len }) => toDense(value, name, { hint: p.sharedDtype([pos, len]) ?? "int32" }),
};

/** The positions go with a ragged tensor's flat values, not with its rows. */
function sidesOf({ input, pos }: SubstrArgs): Side[] {
  return [
    { param: "input", value: input instanceof RaggedTensor ? input.flatValues : input },
    { param: "pos", value: pos },
  ];
}

function checkBounds({ pos, len }: SubstrArgs): void {
  requireDtype({ param: "pos", value: pos }, ["int32", "int64"]);
  requireSameDtype(operandsOf({ pos, len }));
  if (pos.shape.isCompatibleWith(len.shape)) return;
  const [expected, actual] = [shapeText(pos.shape.dims), shapeText(len.shape.dims)];
  throw new InvalidArgumentError(
    `\`pos\` has shape ${expected} and \`len\` has ${actual}, but they must have one shape.`,
    { code: "shapes-differ", path: ["len"], expected, actual, fix: "Give one length for each position." },
    { marks: [{ param: "pos" }, { param: "len" }] },
  );
}

function substrSpec(args: SubstrArgs): AnySpec {
  const { input, pos } = args;
  requireDtype({ param: "input", value: input }, ["string"]);
  checkBounds(args);
  if (input instanceof RaggedTensor || pos.shape.rank === 0) return input.spec;
  return specLike(broadcastSpec(sidesOf(args), ACTION), { dtype: "string" });
}

function checkStretch({ input, pos }: SubstrArgs, flat: AnyTensor, levels: readonly Level[]): void {
  const marks = [{ param: "input" }, { param: "pos" }];
  const shapes = `\`pos\` has shape ${shapeText(pos.dims)}, and the strings have ${shapeText(flat.shape.dims)}`;
  if (levels.length > 2 && pos.dims.length > 0 && !pos.shape.equals(flat.shape)) {
    const fix = "Give `pos` and `len` the shape of the strings, with `tf.broadcastTo`.";
    const problem = `\`substr\` broadcasts at most 2 axes: ${shapes}.`;
    throw new UnimplementedError(problem, { code: "broadcast-rank-too-high", path: ["pos"], fix }, { marks });
  }
  if (flat === input || flat.shape.equals(levels.map((level) => level.length))) return;
  throw new ValueError(
    `The positions go with the flat values of a ragged tensor, and cannot stretch them: ${shapes}.`,
    { code: "cannot-broadcast", path: ["pos"], fix: "Give a single position, or one for each flat value." },
    { marks },
  );
}

function cutsOf(args: SubstrArgs): Cuts & { levels: readonly Level[] } {
  const { input, pos, len } = args;
  const sides = sidesOf(args);
  const { levels, sources } = broadcast(sides, ACTION);
  checkStretch(args, sides[0].value as AnyTensor, levels);
  const [fromInput, fromPos] = sources.map((cells) =>
    cells ? allCells(cells) : multiplesOf(1, itemsAt(levels, levels.length)),
  );
  return {
    levels: input instanceof RaggedTensor ? input.tree.levels : levels,
    sources: fromInput,
    bounds: fromPos,
    positions: numbersOf(pos.storage),
    lengths: numbersOf(len.storage),
  };
}

function outsideString({ input, unit }: SubstrArgs, cuts: Cuts, failed: number): Error {
  const cell = cuts.sources[failed];
  const [actual, length] = [cuts.positions[cuts.bounds[failed]], cuts.lengths[cuts.bounds[failed]]];
  const [size] = lengthsOf(stringsOf(input).subarray(cell, cell + 1), unit);
  const what = `is ${quotedCell(input, cell)}, with ${count(size, unit === "BYTE" ? "byte" : "character")}`;
  const outside = Math.abs(actual) > size;
  return badCell(input, cell, {
    problem: outside
      ? `${what}, so \`pos\` ${actual} lies outside it`
      : `${what}, and \`len\` ${length} ends before \`pos\` ${actual}`,
    code: "position-outside-string",
    expected: `${-size} to ${size}`,
    actual,
    fix: outside
      ? "Keep `pos` within the length of every string; `tf.strings.length` gives those."
      : "Use a `len` of 0 or more.",
  });
}

/**
 * The part of each string that starts at `pos` and is at most `len` long, in bytes unless `unit` is "UTF8_CHAR".
 * A negative `pos` counts from the end. Lists of positions and lengths broadcast against a dense input.
 * @example tf.strings.substr(["hello", "sky"], 1, 3) // ["ell", "ky"]
 */
export const substr: <T extends AnyTensorLike>(
  input: T,
  pos: TensorLike,
  len: TensorLike,
  options?: { unit?: Unit },
) => SameKind<T> = defineOp({
  name: "strings.substr",
  params: { input: strings, pos: bound, len: bound },
  options: { unit },
  spec: substrSpec,
  run(args, spec) {
    const cuts = cutsOf(args);
    const storage = substrings(stringsOf(args.input), cuts, args.unit);
    if (typeof storage === "number") throw outsideString(args, cuts, storage);
    return build(spec, { levels: cuts.levels, storage });
  },
  origin: {
    kind: "combined",
    prepare(args) {
      const { sources, bounds } = cutsOf(args);
      return (cell) => [
        { param: "input", cell: sources[cell] },
        { param: "pos", cell: bounds[cell] },
        { param: "len", cell: bounds[cell] },
      ];
    },
  },
});
