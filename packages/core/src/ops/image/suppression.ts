import { InvalidArgumentError } from "../../errors/errors.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { suppress } from "../../kernels/image/boxes.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, makeTensor, type Tensor } from "../../values/tensor.ts";
import { type Tuple, tuple } from "../../values/tuple.ts";
import { requireDtype } from "../checks.ts";
import { unfollowed } from "../origins.ts";
import * as p from "../params.ts";
import { floatsOf, requireBoxes, requireShape } from "./boxes.ts";
import { floats, pixels, read, real, requireAmount } from "./params.ts";

interface Thresholds {
  iouThreshold?: number | Tensor;
  scoreThreshold?: number | Tensor;
}

const params = { boxes: floats, scores: floats, maxOutputSize: pixels };
const options = {
  iouThreshold: p.withDefault(real, 0.5),
  scoreThreshold: p.withDefault(real, Number.NEGATIVE_INFINITY),
};

/** `nonMaxSuppression`, with the scores of the kept boxes. With `softNmsSigma`, an overlap lowers a score instead. */
export const nonMaxSuppressionWithScores: (
  boxes: TensorLike,
  scores: TensorLike,
  maxOutputSize: number | Tensor,
  options?: Thresholds & { softNmsSigma?: number | Tensor },
) => Tuple<[indices: Tensor, scores: Tensor]> = defineOp({
  name: "image.nonMaxSuppressionWithScores",
  params,
  options: { ...options, softNmsSigma: p.withDefault(real, 0) },
  spec({ boxes, scores }) {
    requireBoxes(boxes, "boxes");
    requireDtype({ param: "scores", value: scores }, [boxes.dtype]);
    const fix = "Where there is a score for each class, take `tf.reduceMax` over the classes.";
    requireShape(scores, "scores", [boxes.shape.get(0)], "one score for each box", fix);
    return tuple(denseSpec([null], "int32"), denseSpec([null], scores.dtype));
  },
  run({ boxes, scores, maxOutputSize, iouThreshold, scoreThreshold, softNmsSigma }) {
    const isShare = (value: number) => value >= 0 && value <= 1;
    requireAmount("iouThreshold", iouThreshold, "from 0 to 1", isShare, undefined, InvalidArgumentError);
    for (const [name, amount] of Object.entries({ maxOutputSize, softNmsSigma })) {
      requireAmount(name, amount, "at least 0", (value) => value >= 0, undefined, InvalidArgumentError);
    }
    const kept = suppress(floatsOf(boxes), floatsOf(scores), {
      most: read(maxOutputSize),
      iouThreshold: read(iouThreshold),
      scoreThreshold: read(scoreThreshold),
      sigma: read(softNmsSigma),
    });
    const dims = [kept.indices.length];
    const keptScores = castStorage(kept.scores, "float32", scores.dtype);
    return tuple(makeTensor("int32", dims, kept.indices), makeTensor(scores.dtype, dims, keptScores));
  },
  origin: unfollowed,
});

/**
 * The positions of the best boxes, leaving out each that overlaps a better one by more than `iouThreshold`.
 * @example tf.image.nonMaxSuppression([[0, 0, 1, 1], [0, 0, 1, 0.9], [2, 2, 3, 3]], [0.5, 0.9, 0.1], 3) // [1, 2]
 */
export const nonMaxSuppression: (
  boxes: TensorLike,
  scores: TensorLike,
  maxOutputSize: number | Tensor,
  options?: Thresholds,
) => Tensor = defineComposite({
  name: "image.nonMaxSuppression",
  params,
  options,
  run: ({ boxes, scores, maxOutputSize, ...thresholds }) =>
    nonMaxSuppressionWithScores(boxes, scores, maxOutputSize, thresholds)[0],
  origin: unfollowed,
});
