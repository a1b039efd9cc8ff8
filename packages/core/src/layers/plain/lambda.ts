import * as p from "../../ops/params.ts";
import { asUser } from "../../values/dispatch.ts";
import type { Args } from "../../values/op.ts";
import { isPlainObject } from "../../values/options.ts";
import { defineLayer } from "../define.ts";
import { tensorNest } from "../inputs.ts";
import type { Layer, LayerOptions } from "../layer.ts";
import { withTraining } from "../training.ts";

/**
 * Makes a layer of a function. Its second parameter, if it has one, gets `arguments` and `training` in one object.
 * @example new tf.keras.layers.Lambda((x) => tf.square(x))(tf.constant([2, 3])) // [4, 9]
 */
export const Lambda: new (
  // biome-ignore lint/suspicious/noExplicitAny: a user's function takes what it likes
  func: (inputs: any, settings: any) => unknown,
  options?: LayerOptions & { arguments?: Record<string, unknown> },
) => Layer = defineLayer({
  name: "Lambda",
  // `outputShape` and `mask` serve only models.
  params: { function: p.callback },
  options: {
    outputShape: p.optional(p.anything),
    mask: p.optional(p.anything),
    arguments: p.optional(p.checked<Args>("named values", isPlainObject)),
  },
  inputs: tensorNest,
  autocasts: true,
  tracing: "inlined",
  call({ config: { function: func, arguments: settings } }, inputs, { training }) {
    // A function of another language states its `arity`, and its binding always takes the settings.
    const rest = func.length > 1 || "arity" in func ? [{ ...settings, training }] : [];
    return withTraining(training, () => asUser(() => func(inputs, ...rest)));
  },
});
