// One declaration gives a layer's class in both languages.
import type { DType } from "../dtypes/dtype.ts";
import { WrongTypeError } from "../errors/errors.ts";
import { snakeCase } from "../errors/language.ts";
import { count } from "../errors/words.ts";
import * as p from "../ops/params.ts";
import { composite } from "../values/compose.ts";
import type { Lookups, ResourceContents } from "../values/contents.ts";
import {
  type ArgsOf,
  type Callable,
  type Declaration,
  declare,
  defineGetter,
  defineMethod,
  defineOp,
  type NoParams,
  unfollowed,
} from "../values/define.ts";
import { dispatch, unrecorded } from "../values/dispatch.ts";
import type { Args, Op, OriginRule, Param, Params } from "../values/op.ts";
import type { TensorShape } from "../values/tensor-shape.ts";
import { isLayerTensor, type LayerTensor } from "./inputs.ts";
import {
  applyLayer,
  buildOnce,
  type Config,
  configOf,
  inComputeDtype,
  Layer,
  type LayerKind,
  layerOptions,
  Parts,
} from "./layer.ts";
import { trainingOr } from "./training.ts";

/** A layer as its own declaration sees it. To change it, assign a new `state`. */
export type Self<C, S> = Layer & { readonly config: C & Config; state: S };

export interface LayerDeclaration<P extends Params, O extends Params, S, I, K extends Params> {
  /** Its name under `keras.layers`. */
  readonly name: string;
  /** Its paths in Python, if that is not its only one. */
  readonly python?: readonly string[];
  /** As an op's. What every layer takes, such as `name` and `dtype`, follows as keywords unless it is listed. */
  readonly pythonParams?: string;
  readonly params: P;
  readonly options?: O;
  /** Those of the options of every layer that it takes, where Keras gives it only some. */
  readonly commonOptions?: readonly string[];
  readonly unsupportedOptions?: readonly string[];
  /** Its dtype when none is given; float32 unless stated. */
  readonly dtype?: (args: NoInfer<ArgsOf<P> & ArgsOf<O>>) => DType;
  /** Checks the arguments together, and gives the first state. */
  readonly init?: (config: NoInfer<ArgsOf<P> & ArgsOf<O>> & Config) => S;
  /** A dense, ragged or sparse tensor unless given. A literal converts. */
  readonly inputs?: Param<I>;
  /** Whether float inputs are cast to its dtype before `call`, as in Keras's plain layers but not its data layers. */
  readonly autocasts?: boolean;
  /** Runs once, on the inputs of the first call as they were written. */
  readonly build?: (self: NoInfer<Self<ArgsOf<P> & ArgsOf<O>, S>>, inputs: unknown) => void;
  /** Whether even its first input may have an unknown rank. */
  readonly needsNoBuild?: boolean;
  /** The options of a call, besides `training`. */
  readonly callOptions?: K;
  /**
   * `fixed`, unless given: a composed op, whose trace keeps the state that the layer had, as Keras's keeps its tables.
   * `stateful`: a composed op that changes the state at every run, as a random layer does.
   * `inlined`: it runs a user's code, so a trace keeps the ops inside it.
   */
  readonly tracing?: "fixed" | "stateful" | "inlined";
  /** Makes a `fixed` layer `inlined`, for arguments that hold a user's function. */
  readonly inlinedIf?: (config: NoInfer<ArgsOf<P> & ArgsOf<O>>) => boolean;
  /**
   * The body of a composed op. `training` is true unless someone says otherwise. `tracedShape` is the static shape
   * that the input had at the call, which a replay keeps; null for a literal or a nest.
   */
  readonly call: (
    self: NoInfer<Self<ArgsOf<P> & ArgsOf<O>, S>>,
    inputs: NoInfer<I>,
    options: NoInfer<ArgsOf<K>> & { readonly training: boolean | null; readonly tracedShape: TensorShape | null },
  ) => unknown;
  /** Replaces the chain of its parts' origins. The data is the parameter `inputs`. */
  readonly origin?: OriginRule<Args>;
  /** A few words on what it holds now, for its picture. */
  readonly summary?: (self: NoInfer<Self<ArgsOf<P> & ArgsOf<O>, S>>) => string;
  /** Its vocabulary or its statistics, once it has them. */
  readonly contents?: (self: NoInfer<Self<ArgsOf<P> & ArgsOf<O>, S>>) => ResourceContents | undefined;
  readonly lookups?: (self: NoInfer<Self<ArgsOf<P> & ArgsOf<O>, S>>, inputs: LayerTensor) => Lookups | undefined;
}

/** Fits whichever constructor type the declaring file gives the layer for its users. */
export interface LayerClass<Own> {
  new (...args: unknown[]): never;
  /** Only for its type. */
  readonly self?: Own;
}

function withCommonKeywords(listed: string, common: Params): string {
  const names = listed.split(" ").map((entry) => entry.split("=")[0]);
  const others = Object.keys(common)
    .map(snakeCase)
    .filter((name) => !names.includes(name));
  return [listed, ...(names.includes("*") ? [] : ["*"]), ...others].join(" ");
}

const DEFAULTS = { name: null, dtype: null, trainable: true, autocast: true, inputShape: null };

const tracedShape: Param<TensorShape | null> = {
  convert: (_, __, { inputs }) => (isLayerTensor(inputs) ? inputs.shape : null),
};

function tooManyInputs(name: string, given: number): WrongTypeError {
  return new WrongTypeError(`A \`${name}\` layer takes one input, but it got ${count(given, "argument")}.`, {
    code: "function-arity",
    expected: 1,
    actual: given,
    fix: "`map` passes each item of a tuple on its own. Map a function that takes them all, and apply the layer to one.",
  });
}

/** Declares a layer and returns its class. */
export function defineLayer<
  P extends Params,
  O extends Params = NoParams,
  S = null,
  I = LayerTensor,
  K extends Params = NoParams,
>(declaration: LayerDeclaration<P, O, S, I, K>): LayerClass<Self<ArgsOf<P> & ArgsOf<O>, S>> {
  type Own = Self<ArgsOf<P> & ArgsOf<O>, S>;
  const { name, python, params, unsupportedOptions, tracing = "fixed", origin, summary } = declaration;
  const path = `keras.layers.${name}`;

  const copyOf = (layer: Layer): Layer => new Declared(new Parts(kind, layer.config, layer.state));
  const calling = {
    name: `${path}.call`,
    python: [],
    params: {
      self: {
        convert(value, _, { inputs }) {
          const layer = value as Own;
          if (declaration.needsNoBuild) layer.built.state = true;
          buildOnce(layer, inputs, () => declaration.build?.(layer, inputs));
          return tracing === "fixed" ? copyOf(layer) : layer;
        },
      } satisfies Param,
      inputs: declaration.inputs ?? p.tensorOrSparse,
    },
    options: { ...declaration.callOptions, training: trainingOr(tracing === "inlined" ? null : true), tracedShape },
    stateful: tracing === "stateful",
    run({ self, inputs, ...options }: Args): unknown {
      const cast = declaration.autocasts ? inComputeDtype(self as Layer, inputs) : inputs;
      return declaration.call(self as Own, cast as I, options as never);
    },
  };
  const inlined = { ...calling, spec: null, origin: origin ?? unfollowed };
  const call = tracing === "inlined" ? declare(inlined) : declare(composite({ ...calling, origin }));

  const kind: LayerKind = {
    name,
    apply(layer, args, keywords) {
      if (args.length > 1) throw tooManyInputs(name, args.length);
      const { inputs = args[0], ...options } = keywords;
      const op = declaration.inlinedIf?.(layer.config as never) ? (inlined as Op) : call;
      return dispatch(op, inputs === undefined ? [layer] : [layer, inputs, options]);
    },
    summary: summary && ((layer) => summary(layer as Own)),
    contents: (layer) => declaration.contents?.(layer as Own),
    lookups: (layer, inputs) => declaration.lookups?.(layer as Own, inputs),
  };

  const common = Object.fromEntries(
    Object.entries(layerOptions).filter(([option]) => declaration.commonOptions?.includes(option) ?? true),
  );
  const construct = declare({
    name: path,
    python,
    pythonParams: withCommonKeywords(declaration.pythonParams ?? "...", common),
    params,
    options: { ...declaration.options, ...common },
    unsupportedOptions,
    spec: null,
    run(args: Args): Layer {
      const dtype = declaration.dtype?.(args as never) ?? "float32";
      const config = configOf({ ...DEFAULTS, ...args }, name, dtype);
      return new Declared(new Parts(kind, config, declaration.init?.(config as never) ?? null));
    },
    origin: unfollowed,
  });

  class Declared extends Layer {
    constructor(...args: unknown[]) {
      const made = args[0] instanceof Parts ? null : (unrecorded(() => dispatch(construct, args)) as Layer);
      super((made === null ? args[0] : new Parts(kind, made.config, made.state)) as never);
    }

    override call(...args: unknown[]): unknown {
      return applyLayer(this, args);
    }
  }
  return Object.defineProperty(Declared, "name", { value: name }) as never;
}

interface MemberDeclaration<Own, P extends Params, O extends Params> {
  readonly name: string;
  readonly pythonParams?: string;
  readonly params?: P;
  readonly options?: O;
  readonly run: (self: Own, args: NoInfer<ArgsOf<P> & ArgsOf<O>>) => unknown;
}

const instanceOf = (owner: LayerClass<unknown>): Param =>
  p.checked(`a \`${owner.name}\` layer`, (value) => value instanceof owner);

/** An op that only layers call. */
export function innerOp<P extends Params, S>(
  declaration: Pick<Declaration<P, NoParams, S>, "name" | "params" | "spec" | "run" | "origin">,
): Callable {
  return defineOp({ ...declaration, name: `keras.${declaration.name}`, python: [] });
}

/** Gives layers a method, such as `adapt`. */
export function defineLayerMethod<Own, P extends Params = NoParams, O extends Params = NoParams>(
  owner: LayerClass<Own>,
  { name, pythonParams = "...", params, options = {} as O, run }: MemberDeclaration<NoInfer<Own>, P, O>,
): void {
  defineMethod([owner], {
    name: `keras.layers.${owner.name}.${name}`,
    pythonParams,
    params: { self: instanceOf(owner), ...params },
    options,
    spec: null,
    run: (args: Args) => run(args.self as Own, args as never),
    origin: unfollowed,
  });
}

export function defineLayerProperty<Own>(owner: LayerClass<Own>, name: string, read: (self: Own) => unknown): void {
  defineGetter(owner, {
    name: `keras.layers.${owner.name}.${name}`,
    params: { self: instanceOf(owner) },
    spec: null,
    run: ({ self }) => read(self as Own),
    origin: unfollowed,
  });
}
