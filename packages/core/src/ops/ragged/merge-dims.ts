import { ValueError } from "../../errors/errors.ts";
import { mergeLevels } from "../../kernels/rows/level.ts";
import { build, specLike } from "../../values/any-tensor.ts";
import { defineMethod } from "../../values/define.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { productOf } from "../../values/tensor-shape.ts";
import { rankedDims, resolveAxis } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";

declare module "../../values/ragged-tensor.ts" {
  interface RaggedTensor {
    /**
     * Flattens the axes from `outerAxis` to `innerAxis`, both included, into one.
     * @example tf.ragged.constant([[[1, 2], [3]], [[4]]]).mergeDims(1, 2) // [[1, 2, 3], [4]]
     */
    mergeDims(outerAxis: number, innerAxis: number): Tensor | RaggedTensor;
  }
}

function resolveSpan(self: RaggedTensor, outerAxis: number, innerAxis: number): [number, number] {
  const rank = rankedDims(self, "self").length;
  const outer = resolveAxis(outerAxis, rank, ValueError, "outerAxis");
  const inner = resolveAxis(innerAxis, rank, ValueError, "innerAxis");
  if (outer <= inner) return [outer, inner];
  throw new ValueError(`\`outerAxis\` is axis ${outer}, which lies inside \`innerAxis\`, axis ${inner}.`, {
    code: "axes-out-of-order",
    axis: outer,
    fix: "Swap them.",
  });
}

defineMethod([RaggedTensor], {
  name: "RaggedTensor.mergeDims",
  pythonParams: "...",
  params: { self: p.ragged, outerAxis: p.int, innerAxis: p.int },
  spec({ self, outerAxis, innerAxis }) {
    const [[outer, inner], dims] = [resolveSpan(self, outerAxis, innerAxis), self.shape.asList()];
    const ragged = outer < inner && outer > 0 && outer <= self.raggedRank;
    return specLike(self, {
      dims: dims.toSpliced(outer, inner - outer + 1, ragged ? null : productOf(dims.slice(outer, inner + 1))),
      raggedRank: self.raggedRank - Math.max(0, Math.min(inner, self.raggedRank) - outer),
    });
  },
  run({ self, outerAxis, innerAxis }, spec) {
    const [[outer, inner], { levels, storage }] = [resolveSpan(self, outerAxis, innerAxis), self.tree];
    return build(spec, {
      levels: levels.toSpliced(outer, inner - outer + 1, mergeLevels(levels.slice(outer, inner + 1))),
      storage,
    });
  },
  origin: moved("self"),
});
