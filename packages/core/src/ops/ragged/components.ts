import { ValueError } from "../../errors/errors.ts";
import { type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { registerComposite } from "../../values/composite.ts";
import { defineOp } from "../../values/define.ts";
import { unrecorded } from "../../values/dispatch.ts";
import { RaggedTensor, RaggedTensorSpec } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { TensorShape } from "../../values/tensor-shape.ts";
import { firstUnevenRow } from "../convert/lists.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";

/** Row splits do not say that a partition was uniform, or how many rows a trace knew of; the spec's shape does. */
const restoreShape: (value: RaggedTensor, shape: TensorShape) => RaggedTensor = defineOp({
  name: "RaggedTensorSpec.restoreShape",
  python: [],
  params: { value: p.ragged, shape: p.staticShape },
  spec({ value, shape }) {
    const { dims, raggedRank } = formOf(value);
    value.shape.get(":1").assertIsCompatibleWith(shape.get(":1"));
    return specLike(value, {
      dims: dims?.map((size, axis) => size ?? (axis <= raggedRank ? shape.get(axis) : null)) ?? null,
    });
  },
  run({ value }, spec): AnyTensor {
    for (const [axis, level] of value.tree.levels.entries()) {
      const expected = spec.shape.get(axis);
      if (expected === null || level.nrows === 0 || (firstUnevenRow(level) === -1 && level.rowLength(0) === expected))
        continue;
      throw new ValueError(`Axis ${axis} is uniform with size ${expected}, but the new row splits cut other rows.`, {
        code: "components-do-not-fit",
        axis,
        expected,
        fix: "Keep the row splits as they are, and change only the flat values.",
      });
    }
    return build(spec, value.tree);
  },
  origin: moved("value"),
});

registerComposite<RaggedTensor>(RaggedTensorSpec, {
  toComponents: (value) => [value.flatValues, ...value.nestedRowSplits],
  fromComponents(spec, components) {
    const [flatValues, ...splits] = components as Tensor[];
    return unrecorded(() => {
      const value = RaggedTensor.fromNestedRowSplits(flatValues, splits);
      return splits.length === 0 ? value : restoreShape(value, spec.shape);
    });
  },
});
