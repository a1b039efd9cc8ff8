import type { DType } from "../../dtypes/dtype.ts";
import { UnimplementedError, ValueError } from "../../errors/errors.ts";
import { count, kindOf } from "../../errors/words.ts";
import { specWithDtype, startText } from "../../ops/lookup/cells.ts";
import * as p from "../../ops/params.ts";
import { expandDims } from "../../ops/shape/expand-dims.ts";
import { squeeze } from "../../ops/shape/squeeze.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import { setRecorder } from "../../values/dispatch.ts";
import type { Param } from "../../values/op.ts";
import { Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { trace } from "../../values/trace.ts";
import { valuesIn } from "../../values/walk.ts";
import { defineLayer, defineLayerMethod, defineLayerProperty } from "../define.ts";
import { castTo, isLayerTensor, type LayerTensor, tensorNest } from "../inputs.ts";
import { Layer } from "../layer.ts";
import { badOption } from "../params.ts";
import { withTraining } from "../training.ts";

/** What a `Sequential` makes of its input. Only the number of `dims` is enforced. */
interface Entry {
  readonly dims: readonly Dim[];
  readonly dtype: DType;
}

interface InputOptions {
  readonly shape?: readonly Dim[];
  readonly batchSize?: number | null;
  readonly batchShape?: readonly Dim[];
  readonly dtype?: DType;
  readonly name?: string;
}

const inputOptions = {
  shape: p.optional(p.staticShape),
  batchSize: p.optional(p.int),
  sparse: p.flag,
  ragged: p.flag,
  batchShape: p.optional(p.staticShape),
};

const DeclaredInput = defineLayer({
  name: "InputLayer",
  pythonParams: "shape batch_size dtype sparse ragged batch_shape input_tensor optional=False name",
  params: {},
  options: inputOptions,
  init({ shape, inputShape, batchSize, batchShape, dtype }): Entry {
    const example = (shape ?? inputShape)?.asList();
    if ((example === undefined) !== (batchShape === null))
      return { dims: batchShape?.asList() ?? [batchSize, ...(example ?? [])], dtype };
    throw badOption(
      "shape",
      "An input needs exactly one of `shape` and `batchShape`.",
      "Give `shape`, without the batch axis.",
    );
  },
  call() {
    throw new ValueError("An input only describes data, so it cannot be called.", {
      code: "input-called",
      fix: "Put it first in a `tf.keras.Sequential`.",
    });
  },
  summary: ({ state }) => `${state.dtype} ${shapeText(state.dims)}`,
});

/**
 * As the first layer of a `Sequential`, gives the dtype that its input is cast to, and the shape of one example.
 * @example new tf.keras.layers.InputLayer({ shape: [1], dtype: "string" })
 */
export const InputLayer: new (options: InputOptions) => Layer = DeclaredInput;

/**
 * The same as `new tf.keras.layers.InputLayer`.
 * @example new tf.keras.Sequential([tf.keras.Input({ shape: [1], dtype: "int32" }), new tf.keras.layers.Identity()])(tf.constant([7])) // [[7]]
 */
export const Input: (options: InputOptions) => Layer = defineOp({
  name: "keras.Input",
  python: ["keras.Input", "keras.layers.Input"],
  pythonParams: "shape batch_size dtype sparse ragged batch_shape name tensor optional=False",
  params: {},
  options: { ...inputOptions, dtype: p.optional(p.dtype), name: p.optional(p.text) },
  spec: null,
  run: (options) => new DeclaredInput(options),
  origin: unfollowed,
});

const member: Param<Layer> = {
  convert(value, name) {
    if (value instanceof Layer) return value;
    const fix =
      typeof value === "function"
        ? "Wrap a function in `tf.keras.layers.Lambda`, and make an instance of a layer's class."
        : "List only layers.";
    throw badOption(name, `Only layers can be chained, but this is ${kindOf(value)}.`, fix);
  },
};

interface Chain {
  readonly layers: readonly Layer[];
  /** From an `Input`, or else from the first call. */
  readonly entry: Entry | null;
  readonly isDeclared: boolean;
}

function extended(chain: Chain, layer: Layer): Chain {
  const isInput = layer instanceof DeclaredInput;
  if (isInput && (chain.isDeclared || chain.layers.length > 0))
    throw badOption("layers", "An input comes after another layer.", "Put it first, and have only one.");
  if (isInput) return { layers: [], entry: (layer as Layer).state as Entry, isDeclared: true };
  const { inputShape, dtype } = layer.config;
  const layers = [...chain.layers, layer];
  if (chain.isDeclared) return { ...chain, layers };
  if (layers.length === 1 && inputShape !== null)
    return { layers, entry: { dims: [null, ...inputShape.asList()], dtype }, isDeclared: true };
  return { ...chain, layers };
}

function through(layers: readonly Layer[], inputs: unknown, training: boolean | null): unknown {
  return withTraining(training, () => layers.reduce((value, layer) => layer.kind.apply(layer, [value], {}), inputs));
}

/** Keras takes the first layer's dtype for that of the input, unless the layers cannot be traced on that dtype. */
function entryFor(layers: readonly Layer[], input: LayerTensor, training: boolean | null): Entry | null {
  const { dtype } = layers[0].config;
  // Keras does not look inside a `Sequential` that is itself the first layer.
  if (input.dtype !== dtype && layers[0].kind.name !== "Sequential") {
    const recorder = setRecorder(null);
    try {
      trace([specWithDtype(input, dtype)], ([symbol]) => valuesIn(through(layers, symbol, training)));
    } catch (error) {
      if (error instanceof Error) return null;
      throw error;
    } finally {
      setRecorder(recorder);
    }
  }
  return { dims: input.shape.asList(), dtype };
}

function entered(input: LayerTensor, { entry, isDeclared }: Chain): LayerTensor {
  if (entry === null) return input;
  const source = isDeclared ? "its `Input`" : "its first call";
  if ((input.dtype === "string") !== (entry.dtype === "string")) {
    throw new UnimplementedError(
      `This \`Sequential\` casts its input to ${entry.dtype}, the dtype of its ${isDeclared ? "`Input`" : "first layer"}, but \`inputs\` is ${input.dtype}.`,
      {
        code: "cannot-cast",
        path: ["inputs"],
        expected: entry.dtype,
        actual: input.dtype,
        fix: `Start it with a \`tf.keras.Input\` that has \`{ dtype: "${input.dtype}" }\`.`,
      },
      { marks: [{ param: "inputs" }] },
    );
  }
  const [value, { dims }] = [castTo(input, entry.dtype), input.shape];
  const extra = dims === null ? 0 : dims.length - entry.dims.length;
  if (extra === 0) return value;
  if (value instanceof Tensor && extra === 1 && dims?.at(-1) === 1) return squeeze(value, { axis: [-1] });
  if (value instanceof Tensor && extra === -1 && entry.dims.at(-1) === 1) return expandDims(value, -1);
  const [expected, actual] = [shapeText(entry.dims), shapeText(dims)];
  throw new ValueError(
    `This \`Sequential\` takes ${count(entry.dims.length, "axis", "axes")}, since ${source} had the shape ${expected}, but \`inputs\` has the shape ${actual}.`,
    {
      code: "wrong-rank",
      path: ["inputs"],
      expected,
      actual,
      fix: "Give it either batches or single examples every time, or chain the layers with `tf.keras.layers.Pipeline`.",
    },
    { marks: [{ param: "inputs" }] },
  );
}

const listed = (layers: readonly Layer[]): string =>
  layers.length === 0
    ? "no layers yet"
    : `${count(layers.length, "layer")}: ${startText(layers.length, (at) => layers[at][Symbol.toStringTag])}`;

const DeclaredSequential = defineLayer({
  name: "Sequential",
  python: ["keras.Sequential", "keras.models.Sequential"],
  pythonParams: "... trainable name",
  commonOptions: ["trainable", "name"],
  params: { layers: p.withDefault(p.listOf(member), []) },
  init: ({ layers }) => (layers as readonly Layer[]).reduce(extended, { layers: [], entry: null, isDeclared: false }),
  inputs: tensorNest,
  autocasts: true,
  tracing: "inlined",
  call(self, inputs, { training }) {
    const { layers, entry } = self.state;
    if (layers.length === 0)
      throw new ValueError("This `Sequential` has no layers.", {
        code: "no-layers",
        fix: "Give it some, or call its `add`.",
      });
    if (!isLayerTensor(inputs)) return through(layers, inputs, training);
    if (entry === null && inputs.shape.rank !== null)
      self.state = { ...self.state, entry: entryFor(layers, inputs, training) };
    return through(layers, entered(inputs, self.state), training);
  },
  summary: ({ state }) => listed(state.layers),
});

defineLayerMethod(DeclaredSequential, {
  name: "add",
  pythonParams: "... rebuild=True",
  params: { layer: member },
  run(self, { layer }) {
    self.state = extended(self.state, layer);
  },
});

defineLayerProperty(DeclaredSequential, "layers", ({ state }) => [...state.layers]);

export interface Sequential extends Layer {
  add(layer: Layer): void;
  readonly layers: Layer[];
}

/**
 * Applies layers one after another. As in Keras, it casts its input to the dtype of its `Input` or first layer, and
 * keeps to the number of axes of its first call.
 * @example new tf.keras.Sequential([new tf.keras.layers.StringLookup({ vocabulary: ["a"] }), new tf.keras.layers.CategoryEncoding({ numTokens: 2 })])(tf.constant(["a"])) // [0, 1]
 */
export const Sequential: new (layers?: readonly Layer[], options?: { name?: string }) => Sequential =
  DeclaredSequential;

const DeclaredPipeline = defineLayer({
  name: "Pipeline",
  pythonParams: "... name",
  commonOptions: ["name"],
  params: { layers: p.listOf(member) },
  inputs: p.anything,
  tracing: "inlined",
  call: ({ config: { layers } }, inputs, { training }) => through(layers, inputs, training),
  summary: ({ config }) => listed(config.layers),
});

defineLayerProperty(DeclaredPipeline, "layers", ({ config }) => [...config.layers]);

/**
 * Applies layers one after another, to the input as it is.
 * @example new tf.keras.layers.Pipeline([new tf.keras.layers.Hashing(3)])(["A", "B"]) // [1, 0]
 */
export const Pipeline: new (layers: readonly Layer[], options?: { name?: string }) => Omit<Sequential, "add"> & Layer =
  DeclaredPipeline;
