import { COMPLEX_DTYPES, complexDtype, isComplex, NUMBER_DTYPES, partDtype } from "../../dtypes/dtype.ts";
import { WrongTypeError } from "../../errors/errors.ts";
import type { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { joinParts, pairsOf } from "../../kernels/buffers/complex.ts";
import { allocate, type NumberArray, numbersOf, storageOfNumbers } from "../../kernels/buffers/storage.ts";
import { stretch } from "../../kernels/rows/broadcast.ts";
import { type AnyTensor, build, specLike } from "../../values/any-tensor.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind, TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { operandsOf, requireDtype, requireSameDtype } from "../checks.ts";
import { toAny } from "../convert/to-tensor.ts";
import { broadcast, broadcastSpec, elementwise } from "../math/broadcasting.ts";
import { negative, type UnaryOp } from "../math/unary.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";

const ACTION = "pair the parts";

const part: Param<AnyTensor> = {
  convert: (value, name, { real, imag }) =>
    p.sharedDtype([real, imag]) === "float64"
      ? toAny(value, name, { hint: "float64" })
      : p.floats.convert(value, name, {}),
};

/**
 * Complex values from their parts: complex64 from float32, and complex128 from float64. `toList` gives each as a pair.
 * @example tf.complex([1, 2], [0.5, -1])
 */
export const complex: (real: TensorLike, imag: TensorLike) => Tensor = defineOp({
  name: "complex",
  python: ["complex", "dtypes.complex"],
  params: { real: part, imag: part },
  spec(args) {
    const sides = operandsOf(args);
    for (const side of sides) requireDtype(side, ["float32", "float64"], WrongTypeError);
    return specLike(broadcastSpec(sides, ACTION), { dtype: complexDtype(requireSameDtype(sides, WrongTypeError)) });
  },
  run(args, spec) {
    const sides = operandsOf(args);
    const { levels, sources } = broadcast(sides, ACTION);
    const [real, imaginary] = sides.map(({ value }, at) => stretch(value.tree.storage, sources[at]) as NumberArray);
    return build(spec, { levels, storage: joinParts(spec.dtype, real, imaginary) });
  },
  origin: elementwise("real", "imag"),
});

/** An op that makes one real number of each value. A real value has the imaginary part 0. */
function defineReading(name: string, python: string[], read: (real: number, imaginary: number) => number): UnaryOp {
  return defineOp({
    name,
    python,
    params: { input: p.tensor },
    spec({ input }) {
      requireDtype({ param: "input", value: input }, [...NUMBER_DTYPES, ...COMPLEX_DTYPES]);
      return specLike(input, { dtype: partDtype(input.dtype) });
    },
    run({ input: { tree, dtype } }, spec) {
      if (!isComplex(dtype)) {
        const values = Float64Array.from(numbersOf(tree.storage), (value) => read(value, 0));
        return build(spec, name === "real" ? tree : { ...tree, storage: storageOfNumbers(dtype, values) });
      }
      const pairs = pairsOf(tree.storage as ByteStrings, dtype);
      const storage = allocate(spec.dtype, tree.storage.length) as NumberArray;
      for (let at = 0; at < storage.length; at++) storage[at] = read(pairs[2 * at], pairs[2 * at + 1]);
      return build(spec, { levels: tree.levels, storage });
    },
    origin: sameCell("input"),
  });
}

/** The real part of each cell. */
export const real: UnaryOp = defineReading("real", ["math.real"], (x) => x);
/** The imaginary part of each cell. */
export const imag: UnaryOp = defineReading("imag", ["math.imag"], (_, y) => y);
/** The phase of each cell, from -π to π. */
export const angle: UnaryOp = defineReading("angle", ["math.angle"], (x, y) => Math.atan2(y, x));
/** What `abs` gives for complex values. */
export const magnitude: UnaryOp = defineReading("complex.magnitude", [], Math.hypot);

/** Each cell with the sign of its imaginary part turned. */
export const conj: <T extends AnyTensorLike>(x: T) => SameKind<T> = defineComposite({
  name: "conj",
  python: ["math.conj"],
  params: { x: p.tensor },
  run: ({ x }) => (isComplex(x.dtype) ? complex(real(x) as Tensor, negative(imag(x)) as Tensor) : real(x)),
});
