import { castStorage } from "../../kernels/buffers/cast.ts";
import { allocateLike, numbersOf } from "../../kernels/buffers/storage.ts";
import type { Frame } from "../../kernels/image/pixels.ts";
import { type FillMode, locate, type Warp, warpImage } from "../../kernels/image/warp.ts";
import { defineOp } from "../../values/define.ts";
import type { Param } from "../../values/op.ts";
import { Tensor } from "../../values/tensor.ts";
import * as p from "../params.ts";
import { frameOf } from "./frame.ts";

const f = Math.fround;

type Motion = (first: number, second: number, frame: Frame) => number[];

/** Each turns or scales about the image's centre. */
const MOTIONS = {
  rotation(degrees, _, { height, width }) {
    const angle = f(degrees * f(Math.PI / 180));
    const [cos, sin, x, y] = [f(Math.cos(angle)), f(Math.sin(angle)), (width - 1) / 2, (height - 1) / 2];
    return [cos, -sin, f(x - f(x * cos)) + f(y * sin), sin, cos, f(y - f(x * sin)) - f(y * cos)];
  },
  zoom: (down, across, { height, width }) => [
    across,
    0,
    ((width - 1) / 2) * f(1 - across),
    0,
    down,
    ((height - 1) / 2) * f(1 - down),
  ],
  translation: (down, across, { height, width }) => [1, 0, -across * width, 0, 1, -down * height],
} satisfies Record<string, Motion>;

export interface Warping {
  readonly motion: keyof typeof MOTIONS;
  readonly fillMode: FillMode;
  readonly fillValue: number;
  readonly isNearest: boolean;
}

function planOf({ images, amounts, how }: { images: Tensor; amounts: Tensor[]; how: Warping }) {
  const frame = frameOf(images);
  const [first, second] = amounts.map(({ storage }) => numbersOf(storage));
  const plan: Warp = { frame, fillMode: how.fillMode, isNearest: how.isNearest };
  const transformOf = (image: number) => Float32Array.from(MOTIONS[how.motion](first[image], second[image], frame));
  return { plan, transformOf, size: frame.height * frame.width * frame.channels };
}

/** Moves each image by its own two `amounts`: for a zoom or a translation, the vertical and the horizontal one. */
export const warp: (images: Tensor, amounts: readonly [Tensor, Tensor], how: Warping) => Tensor = defineOp({
  name: "image.warp",
  python: [],
  params: { images: p.dense, amounts: p.listOf(p.dense), how: p.anything as Param<Warping> },
  spec: ({ images }) => images.spec,
  run(args, spec) {
    const { plan, transformOf, size } = planOf(args);
    const source = numbersOf(args.images.storage);
    const target = allocateLike(source, source.length);
    for (let at = 0; at < source.length; at += size) {
      const [from, to] = [source, target].map((cells) => cells.subarray(at, at + size));
      warpImage(from, plan, transformOf(at / size), f(args.how.fillValue), to);
    }
    const isStored = source === args.images.storage && !spec.dtype.endsWith("float16");
    return new Tensor(spec, isStored ? target : castStorage(Float64Array.from(target), "float64", spec.dtype));
  },
  origin: {
    kind: "reduced",
    prepare(args) {
      const { plan, transformOf, size } = planOf(args);
      const { width, channels } = plan.frame;
      return (at) => {
        const [corners, weights, pixel] = [new Int32Array(4), new Float32Array(4), Math.floor((at % size) / channels)];
        locate(plan, transformOf(Math.floor(at / size)), pixel % width, Math.floor(pixel / width), corners, weights);
        const read = corners.filter(
          (first, corner) => first >= 0 && weights[corner & 1] * weights[2 + (corner >> 1)] !== 0,
        );
        return Array.from(read, (first) => ({ param: "images", cell: at - (at % size) + first + (at % channels) }));
      };
    },
  },
});
