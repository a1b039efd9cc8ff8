import { InvalidArgumentError, OutOfRangeError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { allocate, numbersOf } from "../../kernels/buffers/storage.ts";
import { blend } from "../../kernels/image/resample.ts";
import { linearTaps } from "../../kernels/image/taps.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { productOf } from "../../values/tensor-shape.ts";
import { requireDtype } from "../checks.ts";
import * as p from "../params.ts";
import { floatsOf, requireBoxes, requireShape } from "./boxes.ts";
import { frameOf, imageDims, requirePixels, samplesOf } from "./frame.ts";
import { constant, floats, image, knownSize, methodAmong, requireAmount, size } from "./params.ts";
import { cellsUnder, requireResizable, requireSides, type Size } from "./resizing.ts";

const f = Math.fround;

interface Crops {
  readonly image: Tensor;
  readonly boxes: Tensor;
  readonly boxIndices: Tensor;
  readonly cropSize: Tensor;
  readonly method: "bilinear" | "nearest";
}

/** A crop's first and last lines lie on the box's edges. Lines outside the image are marked. */
function linesAcross(start: number, end: number, size: number, length: number, isNearest: boolean) {
  const step = f(f(f(end - start) * (size - 1)) / (length - 1));
  const places = Float32Array.from({ length }, (_, line) =>
    length > 1 ? start * (size - 1) + f(line * step) : 0.5 * f(start + end) * (size - 1),
  );
  const taps = linearTaps(size, length, (line) => (isNearest ? Math.round(places[line]) : places[line]));
  return { taps, isOutside: (line: number) => places[line] < 0 || places[line] > size - 1 };
}

function cropOf({ image, boxes, boxIndices, cropSize, method }: Crops) {
  const frame = { ...frameOf(image), batch: 1 };
  const [corners, owners, [height, width]] = [
    floatsOf(boxes),
    numbersOf(boxIndices.storage),
    knownSize(cropSize) as Size,
  ];
  return (box: number) => {
    const [top, left, bottom, right] = corners.subarray(4 * box, 4 * box + 4);
    const rows = linesAcross(top, bottom, frame.height, height, method === "nearest");
    const columns = linesAcross(left, right, frame.width, width, method === "nearest");
    const isOutside = (pixel: number) => rows.isOutside(Math.floor(pixel / width)) || columns.isOutside(pixel % width);
    const first = owners[box] * productOf(image.dims.slice(1));
    return { frame, first, rows: rows.taps, columns: columns.taps, isOutside };
  };
}

function checkBoxes({ image, boxes, boxIndices }: Crops): void {
  const owners = numbersOf(boxIndices.storage);
  const at = owners.findIndex((owner) => owner < 0 || owner >= image.dims[0]);
  if (at !== -1) {
    throw new OutOfRangeError(
      `\`boxIndices[${at}]\` is ${owners[at]}, but the batch has ${count(image.dims[0], "image")}.`,
      {
        code: "index-out-of-range",
        path: ["boxIndices", at],
        actual: owners[at],
        fix: "It says which image each box is cut from, and does not number the boxes. For one image, give zeros.",
      },
      { marks: [{ param: "boxIndices", index: [at] }] },
    );
  }
  const fix = "Look for a division by a height or width of 0.";
  for (const corner of floatsOf(boxes))
    requireAmount("boxes", corner, "finite", Number.isFinite, fix, InvalidArgumentError);
}

/**
 * Cuts boxes out of a batch and resizes each to `cropSize`. Box `i` is `[ymin, xmin, ymax, xmax]` from 0 to 1, in
 * image `boxIndices[i]`; what lies outside the image is `extrapolationValue`.
 * @example tf.image.cropAndResize([[[[0], [8]]]], [[0, 0, 1, 0.5]], [0], [1, 2]) // [[[[0], [4]]]]
 */
export const cropAndResize: (
  image: TensorLike,
  boxes: TensorLike,
  boxIndices: TensorLike,
  cropSize: TensorLike,
  options?: { method?: "bilinear" | "nearest"; extrapolationValue?: number },
) => Tensor = defineOp({
  name: "image.cropAndResize",
  params: { image, boxes: floats, boxIndices: p.intsAs("int32"), cropSize: size },
  options: {
    method: p.withDefault(methodAmong(["bilinear", "nearest"] as const, InvalidArgumentError), "bilinear"),
    extrapolationValue: p.withDefault(constant, 0),
  },
  spec({ image, boxes, boxIndices, cropSize }) {
    const dims = imageDims(image, "image", { ranks: [4, 4], Refusal: InvalidArgumentError });
    requireResizable(image, "image");
    requireBoxes(boxes, "boxes");
    requireDtype({ param: "boxIndices", value: boxIndices }, ["int32"]);
    const fix = "For the boxes of one image, give as many zeros.";
    requireShape(boxIndices, "boxIndices", [boxes.shape.get(0)], "the image that each box is cut from", fix);
    const sides = knownSize(cropSize).map((side) => side && Math.max(side, 0));
    return denseSpec([boxes.shape.get(0) ?? boxIndices.shape.get(0), ...sides, dims?.[3] ?? null], "float32");
  },
  run(args, spec) {
    requirePixels(args.image, "image", InvalidArgumentError);
    requireSides(args.image, knownSize(args.cropSize) as Size);
    checkBoxes(args);
    const [boxes, height, width, channels] = spec.shape.dims as number[];
    const crops = allocate("float32", boxes * height * width * channels) as Float32Array;
    const [samples, cropAt] = [samplesOf(args.image), cropOf(args)];
    for (let box = 0; box < boxes; box++) {
      const { frame, first, rows, columns, isOutside } = cropAt(box);
      const crop = blend(samples.subarray(first), frame, rows, columns);
      for (let pixel = 0; pixel < height * width; pixel++) {
        if (isOutside(pixel)) crop.fill(args.extrapolationValue, pixel * channels, (pixel + 1) * channels);
      }
      crops.set(crop, box * crop.length);
    }
    return new Tensor(spec, crops);
  },
  origin: {
    kind: "reduced",
    prepare(args, result) {
      const [cropAt, each] = [cropOf(args), productOf((result as Tensor).dims.slice(1))];
      return (at) => {
        const { frame, first, rows, columns, isOutside } = cropAt(Math.floor(at / each));
        if (isOutside(Math.floor((at % each) / frame.channels))) return [];
        return Array.from(cellsUnder(frame, rows, columns, at % each), (cell) => ({
          param: "image",
          cell: first + cell,
        }));
      };
    },
  },
});
