import { type DType, isFloat } from "../dtypes/dtype.ts";
import { NotImplementedError, unsupported, ValueError } from "../errors/errors.ts";
import * as p from "../ops/params.ts";
import type { Lookups, ResourceContents } from "../values/contents.ts";
import { type ArgsOf, declare, defineGetter, unfollowed } from "../values/define.ts";
import { asUser, dispatch, isTracing, unrecorded } from "../values/dispatch.ts";
import type { Args, Op, Param } from "../values/op.ts";
import { isPlainObject } from "../values/options.ts";
import { Resource } from "../values/resource.ts";
import type { TensorShape } from "../values/tensor-shape.ts";
import { valuesIn } from "../values/walk.ts";
import { autocast, isLayerTensor, type LayerTensor, mapNest, tensorNest } from "./inputs.ts";
import { uniqueName } from "./names.ts";
import { trainingOr, withTraining } from "./training.ts";

/** What every layer takes. */
export interface LayerOptions {
  readonly name?: string | null;
  /** The dtype that it computes in. */
  readonly dtype?: DType | null;
  readonly trainable?: boolean;
  /** Whether float inputs are cast to `dtype`. True unless given. */
  readonly autocast?: boolean;
  /** In the first layer of a `Sequential`, the shape of one input without its batch axis. */
  readonly inputShape?: readonly (number | null)[] | null;
}

export interface CallOptions {
  /** Random layers change their input only while this is true, which it is unless given. */
  readonly training?: boolean | null;
}

export const layerOptions = {
  name: p.optional(p.text),
  dtype: p.optional(p.dtype),
  trainable: p.withDefault(p.bool, true),
  autocast: p.withDefault(p.bool, true),
  inputShape: p.optional(p.staticShape),
};

/** A layer's arguments, with its name and dtype filled in. */
export type Config = Omit<ArgsOf<typeof layerOptions>, "name" | "dtype"> & {
  readonly name: string;
  readonly dtype: DType;
};

/** What the layers of one class share. */
export interface LayerKind {
  readonly name: string;
  /** Whether a call may have more inputs than one. */
  readonly takesSeveral?: boolean;
  apply(layer: Layer, args: readonly unknown[], keywords: Args): unknown;
  /** A few words on what it holds now, for its picture. */
  summary?(layer: Layer): string;
  contents?(layer: Layer): ResourceContents | undefined;
  lookups?(layer: Layer, inputs: LayerTensor): Lookups | undefined;
}

/** Passed to the constructor in place of options, by whoever has already converted them. */
export class Parts {
  readonly kind: LayerKind;
  readonly config: Config;
  readonly state: unknown;

  constructor(kind: LayerKind, config: Config, state: unknown) {
    this.kind = kind;
    this.config = config;
    this.state = state;
  }
}

class Flag extends Resource<boolean> {
  get [Symbol.toStringTag](): string {
    return "Flag";
  }
}

/** Keras reads the shapes of a layer's first inputs, and fails on one whose rank is unknown. */
export function buildOnce(layer: Layer, inputs: unknown, build: () => void): void {
  if ([inputs].flat().some((input) => input instanceof Layer))
    throw unsupported(
      "model",
      "calling a layer on an `Input`, which builds a model",
      "Call the layers on tensors, or chain them with `tf.keras.Sequential`.",
    );
  if (layer.built.state) return;
  if (isTracing() && valuesIn(inputs).some((input) => isLayerTensor(input) && input.shape.rank === null)) {
    throw new ValueError(`The layer \`${layer[Symbol.toStringTag]}\` got a tensor whose number of axes is unknown.`, {
      code: "unknown-rank",
      path: ["inputs"],
      fix: "`tf.pyFunction` and `tf.io.decodeImage` give such tensors. State the shape first, with `tf.ensureShape`.",
    });
  }
  build();
  layer.built.state = true;
}

export function configOf<A extends ArgsOf<typeof layerOptions>>(args: A, kind: string, dtype: DType): A & Config {
  return { ...args, name: args.name ?? uniqueName(kind), dtype: args.dtype ?? dtype };
}

/** Splits what JavaScript passed. A last object is the options, unless it holds data. */
export function applyLayer(layer: Layer, args: readonly unknown[]): unknown {
  const last = args.at(-1);
  const isOptions = args.length > 1 && isPlainObject(last) && (!layer.kind.takesSeveral || !holdsData(last));
  return isOptions ? layer.kind.apply(layer, args.slice(0, -1), last) : layer.kind.apply(layer, args, {});
}

const holdsData = (options: Args): boolean => !("training" in options) && valuesIn(options).length > 0;

// biome-ignore lint/suspicious/noExplicitAny: a user's `call` takes and gives what it likes
export interface Layer<Input = any, Output = any> {
  // biome-ignore lint/style/useShorthandFunctionType: it merges with the class
  (inputs: Input, options?: CallOptions): Output;
}

/**
 * A step of preprocessing, which is applied by calling it. Extend it with a `call`, and a `build` if it needs the shape
 * of its first input.
 * @example new (class Double extends tf.keras.layers.Layer { call(x) { return tf.add(x, x); } })()(tf.constant([1, 2])) // [2, 4]
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the constructor makes every layer a function
export class Layer<Input, Output> extends Resource {
  /** @internal */
  declare readonly kind: LayerKind;
  /** @internal */
  declare readonly config: Config;
  /** @internal The object of another language that this layer stands for. */
  declare wrapper: unknown;
  /** @internal Whether it has been called. */
  declare readonly built: Flag;
  declare readonly name: string;
  declare readonly dtype: DType;
  declare readonly computeDtype: DType;

  constructor(options: LayerOptions = {}) {
    const { kind, config, state } = options instanceof Parts ? options : userParts(new.target.name, options);
    const callable = (...args: unknown[]): unknown => applyLayer(callable as Layer, args);
    super(state, callable);
    Object.defineProperties(this, {
      kind: { value: kind },
      config: { value: config },
      name: { value: config.name },
      built: { value: new Flag(false) },
      wrapper: { value: null, writable: true },
    });
  }

  /** Runs once, before the first call. */
  build(_inputShape: TensorShape): void {}

  call(_inputs: Input, _options?: CallOptions): Output {
    throw new NotImplementedError(`The layer \`${this[Symbol.toStringTag]}\` has no \`call\`.`, {
      code: "layer-without-call",
      fix: "Define a method `call` that takes the inputs and returns the result.",
    });
  }

  /** @internal */
  get summary(): string {
    return this.kind.summary?.(this) ?? "";
  }

  /** @internal */
  get contents(): ResourceContents | undefined {
    return this.kind.contents?.(this);
  }

  /** @internal */
  lookups(inputs: LayerTensor): Lookups | undefined {
    return this.kind.lookups?.(this, inputs);
  }

  get [Symbol.toStringTag](): string {
    return this.kind.name;
  }
}

const anyLayer = p.checked<Layer>("a layer", (value) => value instanceof Layer);

/** The float inputs in the layer's dtype, unless it has turned that off. */
export function inComputeDtype<T>(layer: Layer, inputs: T): T {
  const { config } = layer;
  return config.autocast && (isFloat(config.dtype) || config.dtype.includes("int"))
    ? autocast(inputs, config.dtype)
    : inputs;
}

/** A subclass's own methods. Python's binding supplies them in place of the JavaScript ones. */
export interface Methods {
  /** What its `call` takes `training` to be when nobody says. */
  readonly training: boolean | null;
  build(inputShape: unknown): void;
  call(args: readonly unknown[], keywords: Args): unknown;
}

const foreignMethods = new WeakMap<Layer, Methods>();

export function setMethods(layer: Layer, methods: Methods): void {
  foreignMethods.set(layer, methods);
}

function methodsOf(layer: Layer): Methods {
  return (
    foreignMethods.get(layer) ?? {
      training: null,
      build: (shape) => layer.build(shape as TensorShape),
      call: (args, { training, ...others }) =>
        Reflect.apply(layer.call, layer, [...args, training === null ? others : { ...others, training }]),
    }
  );
}

const userTraining: Param<boolean | null> = {
  convert: (value, name, written) =>
    trainingOr(methodsOf(written.self as Layer).training).convert(value, name, written),
};

/** It is inlined into a trace, so that the user's code runs once and never at a replay. */
const userCall: Op = declare({
  name: "keras.layers.Layer.call",
  python: [],
  params: { self: anyLayer, inputs: p.listOf(tensorNest) },
  options: { training: userTraining, keywords: p.anything },
  spec: null,
  run({ self, inputs, training, keywords }) {
    const methods = methodsOf(self);
    const args = inComputeDtype(self, inputs);
    buildOnce(self, args, () => {
      const shapes = mapNest(args[0], (leaf) => (isLayerTensor(leaf) ? leaf.shape : null));
      asUser(() => methods.build(shapes));
    });
    return withTraining(training, () => asUser(() => methods.call(args, { ...(keywords as Args), training })));
  },
  origin: unfollowed,
});

const userKind: Omit<LayerKind, "name"> = {
  takesSeveral: true,
  apply: (layer, args, { training, ...keywords }) => dispatch(userCall, [layer, [...args], { training, keywords }]),
};

const userConstructor = declare({
  name: "keras.layers.Layer",
  pythonParams: "* activity_regularizer trainable dtype autocast name input_shape",
  params: {},
  options: layerOptions,
  spec: null,
  run: (args) => args,
  origin: unfollowed,
});

export function userParts(className: string, options: unknown): Parts {
  const args = unrecorded(() => dispatch(userConstructor, [options])) as ArgsOf<typeof layerOptions>;
  return new Parts({ ...userKind, name: className }, configOf(args, className, "float32"), null);
}

for (const name of ["dtype", "computeDtype"]) {
  defineGetter(Layer, {
    name: `keras.layers.Layer.${name}`,
    params: { self: anyLayer },
    spec: null,
    run: ({ self }) => self.config.dtype,
    origin: unfollowed,
  });
}
