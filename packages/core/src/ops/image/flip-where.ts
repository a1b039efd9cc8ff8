import { joinStorage } from "../../kernels/buffers/copy.ts";
import { pickPixels } from "../../kernels/image/pixels.ts";
import { defineOp } from "../../values/define.ts";
import { Tensor } from "../../values/tensor.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { down, left, right, up } from "./flip.ts";
import { frameOf } from "./frame.ts";

/** Mirrors each image whose flag is set. */
export const flipWhere: (image: Tensor, flags: Tensor, isVertical: boolean) => Tensor = defineOp({
  name: "image.flipWhere",
  python: [],
  params: { image: p.dense, flags: p.dense, isVertical: p.bool },
  spec: ({ image }) => image.spec,
  run({ image, flags, isVertical }, spec) {
    const frame = { ...frameOf(image), batch: 1 };
    const picks = isVertical ? { rows: up(frame), columns: right(frame) } : { rows: down(frame), columns: left(frame) };
    const size = frame.height * frame.width * frame.channels;
    const images = Array.from(flags.storage as Uint8Array, (flag, at) => {
      const one = image.storage.subarray(at * size, (at + 1) * size);
      return flag ? pickPixels(one, frame, picks) : one;
    });
    return images.length === 0 ? image : new Tensor(spec, joinStorage(images));
  },
  origin: moved("image"),
});
