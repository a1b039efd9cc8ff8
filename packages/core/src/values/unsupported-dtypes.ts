// Dtypes that our kernels could take, but for which TensorFlow has none. Only a tensor that the user passes is refused:
// a literal has no dtype of its own, and composed ops may use any kernel.

import { type DType, INTEGER_DTYPES, isFloat } from "../dtypes/dtype.ts";
import {
  type ErrorClass,
  InvalidArgumentError,
  NotFoundError,
  UnimplementedError,
  ValueError,
  WrongTypeError,
} from "../errors/errors.ts";
import type { Args, Op } from "./op.ts";
import { Tensor } from "./tensor.ts";
import { Value } from "./value.ts";

const except = (...taken: DType[]): DType[] => INTEGER_DTYPES.filter((dtype) => !taken.includes(dtype));
const NOT_INDEX = except("int32", "int64");

/** The dtypes that are refused, TensorFlow's class, and the parameters, each as `op:param`. */
const GAPS: readonly (readonly [readonly DType[], ErrorClass, string])[] = [
  [
    NOT_INDEX,
    InvalidArgumentError,
    `broadcastDynamicShape:shapeX broadcastDynamicShape:shapeY broadcastTo:shape fill:dims ones:shape zeros:shape
    reshape:shape pad:paddings slice:begin slice:size roll:axis roll:shift reverseSequence:seqLengths
    compat.v1.sparseToDense:outputShape compat.v1.sparseToDense:sparseIndices
    linalg.bandPart:numLower linalg.bandPart:numUpper signal.frame:frameLength signal.frame:frameStep
    random.split:num random.statelessBinomial:shape random.statelessGamma:shape random.statelessNormal:shape
    random.statelessPoisson:shape random.statelessTruncatedNormal:shape random.statelessUniform:shape
    scatterNd:indices scatterNd:shape tensorScatterNdAdd:indices tensorScatterNdMax:indices tensorScatterNdMin:indices
    tensorScatterNdSub:indices tensorScatterNdUpdate:indices
    segmentMax:segmentIds segmentMean:segmentIds segmentMin:segmentIds segmentProd:segmentIds segmentSum:segmentIds
    sparse.segmentMean:indices sparse.segmentMean:segmentIds sparse.segmentMean:numSegments
    sparse.segmentSqrtN:indices sparse.segmentSqrtN:segmentIds sparse.segmentSum:indices sparse.segmentSum:segmentIds
    strings.unsortedSegmentJoin:numSegments strings.unsortedSegmentJoin:segmentIds
    unsortedSegmentMax:segmentIds unsortedSegmentMin:segmentIds unsortedSegmentProd:segmentIds
    unsortedSegmentMax:numSegments unsortedSegmentMean:numSegments unsortedSegmentMin:numSegments
    unsortedSegmentProd:numSegments unsortedSegmentSqrtN:numSegments unsortedSegmentSum:numSegments`,
  ],
  [NOT_INDEX, ValueError, "ragged.stackDynamicPartitions:partitions"],
  [
    except("int16", "int32", "int64"),
    InvalidArgumentError,
    `gather:indices nn.embeddingLookup:ids stridedSlice:begin topK:k
    unsortedSegmentMean:segmentIds unsortedSegmentSqrtN:segmentIds unsortedSegmentSum:segmentIds`,
  ],
  [except("int8", "uint8", "int32", "int64"), InvalidArgumentError, "oneHot:indices"],
  [except("int32"), InvalidArgumentError, "oneHot:depth random.statelessCategorical:numSamples"],
  [except("int32"), ValueError, "histogramFixedWidth:nbins histogramFixedWidthBins:nbins"],
  [except("int32"), NotFoundError, "sparse.sparseDenseMatmul:spA"],
  [INTEGER_DTYPES, InvalidArgumentError, "unsortedSegmentSqrtN:data"],
  [INTEGER_DTYPES, WrongTypeError, "angle:input"],
  [["int8", "uint8", "uint16", "uint32"], NotFoundError, "matmul:a tensordot:a linalg.matvec:a"],
  [[...NOT_INDEX, "bfloat16", "bool", "string"], InvalidArgumentError, "linalg.tensorDiag:diagonal"],
  [[...NOT_INDEX, "bfloat16", "bool", "string"], InvalidArgumentError, "random.statelessPoisson:lam"],
  [["uint32", "uint64"], InvalidArgumentError, "nn.maxPool:input nn.maxPool1d:input nn.maxPool2d:input"],
  [["bfloat16"], InvalidArgumentError, "image.cropAndResize:image linalg.inv:input sparse.softmax:spInput"],
  [["bfloat16"], NotFoundError, "lgamma:x"],
  [["float16", "bfloat16"], NotFoundError, "erfinv:x rint:x linalg.det:input linalg.solve:matrix"],
  [
    ["float16"],
    InvalidArgumentError,
    `image.cropAndResize:boxes image.drawBoundingBoxes:boxes compat.v1.image.drawBoundingBoxes:boxes
    image.nonMaxSuppressionWithScores:boxes`,
  ],
  [
    ["float16"],
    NotFoundError,
    `image.adjustContrast:images image.adjustHue:image image.adjustSaturation:image
    image.statelessRandomContrast:image image.statelessRandomHue:image image.statelessRandomSaturation:image`,
  ],
  [["float16"], UnimplementedError, "booleanMask:mask where:condition compat.v1.where:condition"],
  [["string"], NotFoundError, "linalg.bandPart:input linalg.setDiag:input"],
];

interface Gap {
  readonly param: string;
  readonly dtypes: readonly DType[];
  readonly Refusal: ErrorClass;
}

/** By the names of the ops. */
export const unsupportedDtypes = new Map<string, Gap[]>();
for (const [dtypes, Refusal, places] of GAPS) {
  for (const [name, param] of places.split(/\s+/).map((place) => place.split(":")))
    unsupportedDtypes.set(name, [...(unsupportedDtypes.get(name) ?? []), { param, dtypes, Refusal }]);
}

/** The parameters whose tensors TensorFlow types together, although our kernels read each by itself. */
const SHARED = new Map([
  ["linalg.bandPart", ["numLower", "numUpper"]],
  ["scatterNd", ["indices", "shape"]],
  ["shapeN", ["input"]],
]);

function refuseMixed(op: Op, written: Args): void {
  // In a list of sizes, a tensor adapts as a literal does.
  const itemsOf = (param: string): unknown[] =>
    op.name === "shapeN" ? (written[param] as unknown[]) : [written[param]];
  const given = (SHARED.get(op.name) ?? []).flatMap((param) =>
    itemsOf(param).flatMap((value) => (value instanceof Tensor ? { param, dtype: value.dtype } : [])),
  );
  const odd = given.find(({ dtype }) => dtype !== given[0].dtype);
  if (odd === undefined) return;
  const [{ param, dtype }] = given;
  throw new InvalidArgumentError(
    `\`${param}\` holds ${dtype} and \`${odd.param}\` holds ${odd.dtype}, but TensorFlow's \`${op.name}\` needs one dtype for both.`,
    {
      code: "dtypes-differ",
      path: [odd.param],
      expected: dtype,
      actual: odd.dtype,
      fix: "Convert one with `tf.cast`.",
    },
    { marks: [{ param }, { param: odd.param }] },
  );
}

/** `written` holds the arguments before they were converted. */
export function refuseUnsupportedDtypes(op: Op, written: Args): void {
  if (SHARED.has(op.name)) refuseMixed(op, written);
  for (const { param, dtypes, Refusal } of unsupportedDtypes.get(op.name) ?? []) {
    const given = written[param];
    const actual = given instanceof Value ? (given.spec as { dtype?: DType }).dtype : undefined;
    if (actual === undefined || !dtypes.includes(actual)) continue;
    const dtype = isFloat(actual) || dtypes.includes("int32") ? "float32" : "int32";
    const edit = { kind: "wrap-argument", label: `Cast to ${dtype}`, param, callee: "cast", args: [dtype] } as const;
    const isText = actual === "string";
    throw new Refusal(
      `\`${param}\` is ${actual}, which TensorFlow's \`${op.name}\` does not take on a CPU.`,
      {
        code: "wrong-dtype",
        path: [param],
        actual,
        fix: isText ? "Give it numbers." : `Convert it with \`tf.cast(${param}, "${dtype}")\`.`,
      },
      { marks: [{ param }], edits: isText ? [] : [edit] },
    );
  }
}
