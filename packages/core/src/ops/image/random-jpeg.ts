import { ValueError } from "../../errors/errors.ts";
import type { Tensor } from "../../values/tensor.ts";
import { adjustJpegQuality } from "../codecs/encode.ts";
import { image, pixels, requireAmount } from "./params.ts";
import { defineRandom, requireInterval, type Stateful, type Stateless } from "./random.ts";

const [stateful, stateless] = defineRandom({
  name: "JpegQuality",
  params: { image, minJpegQuality: pixels, maxJpegQuality: pixels },
  run({ image, minJpegQuality: minval, maxJpegQuality: maxval }, draw) {
    requireInterval(["minJpegQuality", "maxJpegQuality"], minval, maxval);
    requireAmount("maxJpegQuality", maxval, "at most 100", (quality) => quality <= 100, undefined, ValueError);
    return adjustJpegQuality(image, draw([], { minval, maxval, dtype: "int32" }));
  },
});

type Qualities = [minJpegQuality: number | Tensor, maxJpegQuality: number | Tensor];

/** `adjustJpegQuality` with a quality from `minJpegQuality` up to, but not including, `maxJpegQuality`. */
export const randomJpegQuality: Stateful<Qualities> = stateful;
/** `randomJpegQuality`, decided by `seed` alone. */
export const statelessRandomJpegQuality: Stateless<Qualities> = stateless;
