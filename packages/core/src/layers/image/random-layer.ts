// What Keras's random image layers share. Draw `n` of a layer is a stateless one, with the seed `[seed, n]`.

import * as p from "../../ops/params.ts";
import { type Draw, keepingDraws, redrawn } from "../../ops/random/drawing.ts";
import { statelessUniform } from "../../ops/random/uniform.ts";
import { shape } from "../../ops/shape/shape.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { type ArgsOf, defineOp, fresh } from "../../values/define.ts";
import type { Args, Param, Params } from "../../values/op.ts";
import { Position } from "../../values/random-state.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { defineLayer, type LayerClass, type LayerDeclaration } from "../define.ts";
import { castTo } from "../inputs.ts";
import type { Config, Layer, LayerOptions } from "../layer.ts";
import { changeDense, type ImageInputs, imageInputs, imagesOf, unconvertedInputs } from "./inputs.ts";

export interface RandomOptions extends LayerOptions {
  /** Gives the layer Keras's sequence for this seed. `tf.random.setSeed` has no effect on it. */
  seed?: number | null;
}

export const seed = p.optional(p.int);

interface Generator {
  readonly seed: number;
  readonly draws: Position;
}

/** Keras brings a seed into int32 by this modulus. */
const SEEDS = 2 ** 31 - 2;

const nextSeed: (generator: Generator) => Tensor = defineOp({
  name: "keras.nextSeed",
  python: [],
  params: { generator: p.anything as Param<Generator> },
  stateful: true,
  spec: () => denseSpec([2], "int32"),
  run: ({ generator }) => intTensor([((generator.seed % SEEDS) + SEEDS) % SEEDS, generator.draws.state++], "int32"),
  origin: fresh,
});

/** A number for each image, within an interval. */
export type DrawEach = (least: number, most: number) => Tensor;

interface RandomLayer<P extends Params, O extends Params>
  extends Pick<LayerDeclaration<P, O, null, ImageInputs, Params>, "name" | "pythonParams" | "params" | "options"> {
  /** What images keep when it is not training: any dtype, or only one of integers. */
  readonly keeps?: "dtype" | "integers";
  /** Draws, and returns the change that images and their masks both get. */
  readonly choose: (
    config: NoInfer<ArgsOf<P> & ArgsOf<O>> & Config,
    source: { images: Tensor; draw: Draw; drawEach: DrawEach },
  ) => (images: Tensor, isMask: boolean) => Tensor;
}

export function defineRandomLayer<P extends Params, O extends Params>({
  choose,
  keeps,
  ...declaration
}: RandomLayer<P, O>): LayerClass<unknown> {
  function body({ self, inputs, training }: Args, draw: Draw): unknown {
    const { config } = self as Layer;
    const images = imagesOf(inputs as ImageInputs) as Tensor;
    if (!training)
      return changeDense(inputs as ImageInputs, (same, isMask) =>
        isMask || keeps ? same : castTo(same, config.dtype),
      );
    const batch = images.shape.rank === 4 ? [shape(images).get(0), 1, 1, 1] : [];
    const drawEach: DrawEach = (minval, maxval) => draw(batch, { minval, maxval });
    return changeDense(inputs as ImageInputs, choose(config as never, { images, draw, drawEach }));
  }
  return defineLayer<P, O, Generator, ImageInputs>({
    ...declaration,
    inputs: keeps === "dtype" ? unconvertedInputs : imageInputs,
    tracing: "stateful",
    init: (config) => ({
      seed: ((config as Args).seed as number | null) ?? 1 + Math.floor(Math.random() * 1e9),
      draws: new Position(0),
    }),
    call: (self, inputs, { training }) =>
      keepingDraws(body, { self, inputs, training }, (sizes, options) =>
        statelessUniform(sizes, nextSeed(self.state), options),
      ),
    origin: redrawn(body),
  });
}
