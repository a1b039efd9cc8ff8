import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { defineComposite } from "../../values/compose.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { badArgument } from "../bad-argument.ts";
import { itemsOf, requireDtype, requireSameDtype } from "../checks.ts";
import * as p from "../params.ts";
import { ensureShape } from "../shape/identity.ts";
import { add } from "./binary.ts";

/**
 * The sum of a list of tensors. Dense ones must have one shape: unlike `add`, this does not broadcast.
 * @example tf.addN([[1, 2], [10, 20], [100, 200]]) // [111, 222]
 */
export const addN: <T extends AnyTensorLike>(inputs: readonly T[]) => SameKind<T> = defineComposite({
  name: "addN",
  python: ["add_n", "math.add_n"],
  params: { inputs: p.tensors },
  run({ inputs }) {
    if (inputs.length === 0)
      throw badArgument(
        "inputs",
        "`inputs` is empty.",
        { code: "no-values", fix: "Give one tensor or more." },
        ValueError,
      );
    const operands = itemsOf("inputs", inputs);
    requireSameDtype(operands);
    if (inputs.length > 1) requireDtype(operands[0], NUMBER_DTYPES);
    return inputs.reduce((sum, value, item) => {
      if (!(sum instanceof Tensor && value instanceof Tensor)) return add(sum, value);
      if (sum.shape.isCompatibleWith(value.shape))
        return ensureShape(add(sum, value), sum.shape.mergeWith(value.shape));
      const [expected, actual] = [shapeText(sum.shape.dims), shapeText(value.shape.dims)];
      throw new InvalidArgumentError(
        `\`inputs[${item}]\` has the shape ${actual} and \`inputs[0]\` has ${expected}, but \`tf.addN\` does not broadcast.`,
        {
          code: "sizes-differ",
          path: ["inputs", item],
          expected,
          actual,
          fix: "Give them one shape, or use `tf.add`.",
        },
        { marks: [0, item].map((marked) => ({ param: "inputs", item: marked })) },
      );
    });
  },
});
