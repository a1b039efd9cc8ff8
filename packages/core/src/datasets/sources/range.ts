import { type DType, isNumber } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { allocate, type TypedArray } from "../../kernels/buffers/storage.ts";
import * as p from "../../ops/params.ts";
import { denseSpec, Tensor, type TensorSpec } from "../../values/tensor.ts";
import { defineStage, optionalCount } from "../declare.ts";
import { INFINITE_CARDINALITY, type Plan, type Trail } from "../stage.ts";
import { Structure } from "../structure.ts";
import type { Count, NameOption } from "../types.ts";

interface RangeOptions extends NameOption {
  /** int64 unless given. */
  outputType?: DType;
}

declare module "../dataset.ts" {
  namespace Dataset {
    /**
     * The whole numbers from `start` up to but not including `stop`, as int64 scalars.
     * @example tf.data.Dataset.range(2, 8, 2) // 2, 4, 6
     */
    function range(stop: Count, options?: RangeOptions): Dataset<Tensor>;
    function range(start: Count, stop: Count, options?: RangeOptions): Dataset<Tensor>;
    function range(start: Count, stop: Count, step: Count, options?: RangeOptions): Dataset<Tensor>;
    /**
     * Counts without end, from 0 in steps of 1 unless given.
     * @example tf.data.Dataset.counter({ start: 10, step: -1 }).take(3) // 10, 9, 8
     */
    function counter(options?: NameOption & { start?: Count; step?: Count; dtype?: DType }): Dataset<Tensor>;
  }
}

const dtype = p.withDefault(p.dtype, "int64");

export function exactly(scalar: Tensor | null, fallback: bigint): bigint {
  return scalar === null ? fallback : BigInt((scalar.storage as TypedArray)[0]);
}

function scalars(type: DType, name: string): Structure {
  if (isNumber(type)) return Structure.of(denseSpec([], type));
  throw new InvalidArgumentError(`\`${name}\` is ${type}, but only numbers can be counted.`, {
    code: "wrong-dtype",
    path: [name],
    actual: type,
    fix: "Use a dtype such as int64, and convert the numbers in a `map`.",
  });
}

/** Neighbouring elements share a buffer, since one of its own would be most of an element's memory. */
const BLOCK = 32;
const NO_INPUTS: readonly Trail[] = [];

function blockFrom(first: bigint, step: bigint): TypedArray {
  const block = allocate("int64", BLOCK) as BigInt64Array;
  block[0] = first;
  for (let at = 1; at < BLOCK; at++) block[at] = block[at - 1] + step;
  return block;
}

function counting(start: bigint, step: bigint, cardinality: number, { specs }: Structure): Plan {
  const spec = specs[0] as TensorSpec;
  return {
    cardinality,
    open(pass) {
      let block: TypedArray;
      return () => {
        if (pass.made === cardinality) return null;
        const at = pass.made % BLOCK;
        if (at === 0) block = castStorage(blockFrom(start + BigInt(pass.made) * step, step), "int64", spec.dtype);
        return pass.emit([new Tensor(spec, block.subarray(at, at + 1))], NO_INPUTS);
      };
    },
  };
}

defineStage({
  name: "range",
  pythonParams: "start stop step * output_type name",
  params: { start: optionalCount, stop: optionalCount, step: optionalCount },
  options: { outputType: dtype },
  structure({ start, outputType }) {
    if (start !== null) return scalars(outputType, "outputType");
    throw new ValueError("`range` was not told where to stop.", {
      code: "missing-argument",
      fix: "Call it as `range(stop)` or `range(start, stop, step)`, or use `counter` to count without end.",
    });
  },
  plan(args, structure) {
    const first = exactly(args.start, 0n);
    const [start, stop, step] = [args.stop === null ? 0n : first, exactly(args.stop, first), exactly(args.step, 1n)];
    if (step === 0n) {
      throw new InvalidArgumentError("`step` is 0, so this range would never reach its end.", {
        code: "zero-step",
        path: ["step"],
        fix: "Use another step, or `repeat` for the same value over and over.",
      });
    }
    const length = (stop - start + step - (step > 0n ? 1n : -1n)) / step;
    return counting(start, step, Math.max(0, Number(length)), structure);
  },
});

defineStage({
  name: "counter",
  params: {},
  options: { start: optionalCount, step: optionalCount, dtype },
  structure: (args) => scalars(args.dtype, "dtype"),
  plan: ({ start, step }, structure) =>
    counting(exactly(start, 0n), exactly(step, 1n), INFINITE_CARDINALITY, structure),
});
