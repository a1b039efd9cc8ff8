import * as p from "../../ops/params.ts";
import { defineMethod, fresh, opNamed } from "../../values/define.ts";
import { invoke } from "../../values/dispatch.ts";
import { Tensor } from "../../values/tensor.ts";
import type { ShapeLike } from "../../values/tensor-shape.ts";

declare module "../../values/tensor.ts" {
  interface Tensor {
    /**
     * Tells a trace more of this tensor's shape, which is then checked for each element. Outside a trace it only checks.
     * @example ds.map((image) => { image.setShape([null, null, 3]); return image; })
     */
    setShape(shape: ShapeLike): void;
  }
}

defineMethod([Tensor], {
  name: "Tensor.setShape",
  pythonParams: "...",
  params: { self: p.dense, shape: p.staticShape },
  spec: null,
  run({ self, shape }) {
    self.shape.assertIsCompatibleWith(shape);
    const checked = invoke(opNamed("ensureShape"), { x: self, shape }) as Tensor;
    if (self.placeholder !== null) self.placeholder.narrowed = checked.spec;
  },
  origin: fresh,
});
