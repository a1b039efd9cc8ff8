import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { type ErrorClass, InvalidArgumentError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { snakeCase } from "../../errors/language.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { type ArgsOf, declare, defineMethod, unfollowed } from "../../values/define.ts";
import { asUser, collectingCalls, isTracing } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param, Params } from "../../values/op.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { shapeText, type TensorShape } from "../../values/tensor-shape.ts";
import { Variable, VariableStart } from "../../values/variable.ts";
import type { IndexKey } from "../array/keys.ts";
import { key, NEW_AXIS } from "../array/keys.ts";
import { tensorScatterNdAdd, tensorScatterNdSub, tensorScatterNdUpdate } from "../array/scatter.ts";
import { requireDtype } from "../checks.ts";
import { fits } from "../convert/scalars.ts";
import { toDense } from "../convert/to-tensor.ts";
import { broadcastTo } from "../dynamic-shape/broadcast.ts";
import { add, subtract } from "../math/binary.ts";
import * as p from "../params.ts";
import { reshape } from "../shape/reshape.ts";

declare module "../../values/variable.ts" {
  interface Variable {
    /** The present value, which later assignments leave as it is. */
    readValue(): Tensor;
    /** Indexes the present value as a tensor's `get` does. */
    get(...keys: IndexKey[]): Tensor;
    /** Replaces the value by one of the same dtype, whose shape fits `shape`. */
    assign(value: TensorLike): this;
    /** Adds a tensor of the same dtype and shape. */
    assignAdd(delta: TensorLike): this;
    /** Subtracts a tensor of the same dtype and shape. */
    assignSub(delta: TensorLike): this;
    /**
     * Replaces the part that `get(...keys)` gives, as Python's `v[1:].assign(value)` does.
     * @example new tf.Variable([1, 2, 3]).assignAt(["1:"], 0).readValue() // [1, 0, 0]
     */
    assignAt(keys: readonly IndexKey[], value: TensorLike): this;
    /** Replaces the cells or rows at `indices`, as `tf.tensorScatterNdUpdate` does. */
    scatterNdUpdate(indices: TensorLike, updates: TensorLike): this;
    /** Adds to the cells or rows at `indices`. */
    scatterNdAdd(indices: TensorLike, updates: TensorLike): this;
    /** Subtracts from the cells or rows at `indices`. */
    scatterNdSub(indices: TensorLike, updates: TensorLike): this;
  }
}

const self = p.checked<Variable>("a `Variable`", (value) => value instanceof Variable);

function ofDtype(value: unknown, name: string, dtype: Tensor["dtype"] | null): Tensor {
  const tensor = toDense(value, name, { hint: dtype });
  if (dtype === null || tensor.dtype === dtype) return tensor;
  const isLiteral = tensor !== value && !(value instanceof Variable) && !fits(tensor.dtype, dtype);
  throw new (isLiteral ? WrongTypeError : ValueError)(
    `The variable holds ${dtype}, but \`${name}\` is ${tensor.dtype}.`,
    {
      code: "dtypes-differ",
      path: [name],
      expected: dtype,
      actual: tensor.dtype,
      fix: `A variable keeps its first dtype. Make it with the \`dtype\` that it needs, or convert \`${name}\` with \`tf.cast\`.`,
    },
    { marks: [{ param: name }] },
  );
}

const newValue: Param<Tensor> = { convert: (value, name, { self }) => ofDtype(value, name, (self as Variable).dtype) };

function requireShape(held: TensorShape, { shape }: Tensor, name: string, Refusal: ErrorClass, fix: string): void {
  if (held.isCompatibleWith(shape)) return;
  const [expected, actual] = [shapeText(held.dims), shapeText(shape.dims)];
  throw new Refusal(
    `The variable has the shape ${expected}, but \`${name}\` has ${actual}.`,
    { code: "shapes-differ", path: [name], expected, actual, fix },
    { marks: [{ param: name }] },
  );
}

const VARYING = "To let its sizes vary, make the variable with a `shape` that has `null` for them.";

declare({
  name: "Variable",
  python: [],
  params: { initialValue: p.anything },
  options: {
    dtype: p.optional(p.dtype),
    shape: p.optional(p.staticShape),
    name: p.withDefault(p.text, "Variable"),
    trainable: p.withDefault(p.bool, true),
  },
  unsupportedOptions: ["constraint"],
  spec: null,
  run({ initialValue, dtype, shape, name, trainable }) {
    // A variable outlives the trace that makes it, so its first value is made at once.
    const value = collectingCalls(null, () =>
      ofDtype(typeof initialValue === "function" ? asUser(() => initialValue()) : initialValue, "initialValue", dtype),
    );
    if (value.placeholder !== null) {
      throw new ValueError("A variable is made only once, so it cannot start from a symbolic tensor.", {
        code: "symbolic-value",
        path: ["initialValue"],
        fix: "Make it outside the function, and `assign` to it here. Or use plain tensors, and `tf.tensorScatterNdUpdate` to replace cells.",
      });
    }
    if (shape !== null) requireShape(shape, value, "initialValue", ValueError, "Make them agree.");
    return new Variable(new VariableStart(value, { shape: shape ?? value.shape, name: `${name}:0`, trainable }));
  },
  origin: unfollowed,
});

defineMethod([Variable], {
  name: "Variable.readValue",
  python: ["Variable.read_value"],
  pythonParams: "...",
  params: { self },
  stateful: true,
  spec: ({ self }) => denseSpec(self.shape.dims, self.dtype),
  run: ({ self }) => self.state,
  origin: unfollowed,
});

Object.defineProperty(Variable.prototype, "get", {
  value(this: Variable, ...keys: IndexKey[]): Tensor {
    return this.read().get(...keys);
  },
});

type Changing<P extends Params> = ArgsOf<P> & { readonly self: Variable };

/** Declares a method that replaces the value by what `next` gives, and returns the variable. */
function defineChange<P extends Params>(
  name: string,
  params: P,
  next: (args: Changing<P>) => Tensor,
  check?: (args: Changing<P>) => void,
): void {
  defineMethod([Variable], {
    name: `Variable.${name}`,
    python: name === "assignAt" ? [] : [`Variable.${snakeCase(name)}`],
    pythonParams: name.startsWith("assign") ? "... use_locking=False name read_value=True" : "... name",
    params: { self, ...params },
    stateful: true,
    spec(args) {
      check?.(args as Changing<P>);
      return (args as Changing<P>).self;
    },
    run(args, variable) {
      variable.state = next(args as Changing<P>);
      return variable;
    },
    origin: unfollowed,
  });
}

defineChange(
  "assign",
  { value: newValue },
  ({ value }) => value,
  ({ self, value }) => requireShape(self.shape, value, "value", ValueError, VARYING),
);

for (const [name, combine] of Object.entries({ assignAdd: add, assignSub: subtract })) {
  defineChange(
    name,
    { delta: newValue },
    ({ self, delta }) => combine(self.state, delta),
    ({ self, delta }) => {
      requireDtype({ param: "delta", value: delta }, NUMBER_DTYPES);
      const fix = "It is not broadcast. Give it that shape, for example with `tf.fill`.";
      requireShape(isTracing() ? self.shape : self.state.shape, delta, "delta", InvalidArgumentError, fix);
    },
  );
}

defineChange("assignAt", { keys: p.listOf(key), value: newValue }, ({ self: { state }, keys, value }) => {
  const numbers = Int32Array.from({ length: state.storage.length }, (_, cell) => cell);
  const written = keys.map((each) => (each === NEW_AXIS ? null : each));
  const cells = intTensor(numbers, "int32", [...state.dims]).get(...written);
  const indices = intTensor(numbersOf(cells.storage), "int32", [cells.storage.length, 1]);
  const updates = reshape(broadcastTo(value, cells.dims), [-1]);
  return reshape(tensorScatterNdUpdate(reshape(state, [-1]), indices, updates), state.dims);
});

const SCATTERS = { Update: tensorScatterNdUpdate, Add: tensorScatterNdAdd, Sub: tensorScatterNdSub };
for (const [name, scatter] of Object.entries(SCATTERS)) {
  defineChange(`scatterNd${name}`, { indices: p.ints, updates: newValue }, ({ self, indices, updates }) =>
    scatter(self.state, indices, updates),
  );
}

export { Variable };
