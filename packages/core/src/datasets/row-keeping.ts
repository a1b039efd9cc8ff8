// Which functions are known, from their traces alone, to leave each row of a batch where it is.
import type { TracedCall } from "../values/dispatch.ts";
import { type Dim, productOf, type TensorShape } from "../values/tensor-shape.ts";
import type { Value } from "../values/value.ts";
import { valuesIn } from "../values/walk.ts";
import type { Graph, Traced } from "./functions/traced.ts";
import type { Stage } from "./stage.ts";

const dimsOf = (value: Value | undefined): readonly Dim[] | null =>
  (value?.spec as { shape?: TensorShape } | undefined)?.shape?.dims ?? null;
const rankOf = (value: Value | undefined): Dim => dimsOf(value)?.length ?? null;

const ROW_BY_ROW = [
  /^io\.(parse(Sequence)?Example|decodeCsv|decodeRaw)$/,
  /^strings\.(split|bytesSplit|unicodeSplit|unicodeDecode|substr|join)$/,
  /^(sparse\.(toDense|fromDense|reorder)|RaggedTensor\.(to|from)(Tensor|Sparse))$/,
  /^(identity|ensureShape|convertToTensor|Tensor\.setShape|mapFn\.loop)$/,
  /^keras\.layers\.(\w+Lookup|TextVectorization|Rescaling|Normalization|Discretization|Hashing|Reshape|Flatten)\.call$/,
];
const IMAGE_BY_IMAGE = [
  /^image\.(resize\w*|(random)?[fF]lip(LeftRight|UpDown)|adjust\w+|random(Brightness|Contrast|Hue|Saturation)|rgbTo\w+)$/,
  /^keras\.layers\.(Resizing|CenterCrop|Random\w+)\.call$/,
];
const ALONG_AN_AXIS = /^(expandDims|squeeze|stack|concat|oneHot|argm(ax|in)|reduce[A-Z]\w+)$/;

function rowSize(dims: readonly Dim[] | null): number | null {
  return !dims?.length || dims.includes(null, 1) ? null : productOf(dims.slice(1) as number[]);
}

/** Whether row `i` of each result is made from row `i` of each of `operands`. */
function isRowwise({ op, args, outputs }: TracedCall, operands: readonly Value[]): boolean {
  if (op.origin.cellwise) return operands.every((operand) => rankOf(operand) === rankOf(outputs[0]));
  const [before, after] = [dimsOf(operands[0]), dimsOf(outputs[0])];
  if (!before?.length || !after?.length || before[0] !== after[0]) return false;
  if (op.name === "reshape") return rowSize(before) !== null && rowSize(before) === rowSize(after);
  if (ALONG_AN_AXIS.test(op.name)) {
    const axes = [args.axis ?? (op.name === "oneHot" ? -1 : 0)].flat();
    const rank = Math.max(before.length, after.length);
    return axes.every((axis) => typeof axis === "number" && axis !== 0 && axis !== -rank);
  }
  return [...ROW_BY_ROW, ...(before.length === 4 ? IMAGE_BY_IMAGE : [])].some((names) => names.test(op.name));
}

function graphKeepsRows({ trace }: Graph): boolean {
  // A value that is not listed holds nothing of any row: a constant, a shape, a random number.
  const isInPlace = new Map(trace.inputs.map((input) => [input, true]));
  for (const call of trace.calls) {
    const operands = valuesIn(call.args).filter((value) => isInPlace.has(value));
    if (operands.length === 0 || /^(shape|size|rank|(zeros|ones)Like)$/.test(call.op.name)) continue;
    const keeps = operands.every((operand) => isInPlace.get(operand)) && isRowwise(call, operands);
    for (const output of call.outputs) isInPlace.set(output, keeps);
  }
  const held = trace.outputs.filter((output) => isInPlace.has(output));
  return held.length > 0 && held.every((output) => isInPlace.get(output));
}

const answers = new WeakMap<Graph, boolean>();

/** Whether each row of a stage's element is known to come from the same row of its input's. */
export function keepsRows({ name, call, captured }: Stage): boolean {
  if (captured) return captured.keepsRows;
  if (name !== "map") return name !== "scan";
  const { graph } = call.args.mapFunc as Traced;
  if (!answers.has(graph)) answers.set(graph, graphKeepsRows(graph));
  return answers.get(graph) as boolean;
}
