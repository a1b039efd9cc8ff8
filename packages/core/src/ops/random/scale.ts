// A draw is made for each cell of `shape`, and only then broadcast against the distribution's parameters.
import type { DType } from "../../dtypes/dtype.ts";
import type { AnySpec } from "../../values/any-tensor.ts";
import type { Args, Origin, OriginRule } from "../../values/op.ts";
import { Tensor } from "../../values/tensor.ts";
import { Placeholder } from "../../values/value.ts";
import { operandsOf } from "../checks.ts";
import { add, multiply } from "../math/binary.ts";
import { broadcastSpec, elementwise } from "../math/broadcasting.ts";
import { drawnSpec } from "./params.ts";

export function scaledSpec(shape: Tensor, dtype: DType, parameters: Readonly<Record<string, Tensor | null>>): AnySpec {
  const drawn = drawnSpec(shape, dtype).symbolic(new Placeholder());
  return broadcastSpec(operandsOf({ shape: drawn, ...parameters }), "scale the random values");
}

export function scaled(drawn: Tensor, factor: Tensor | null, offset: Tensor | null): Tensor {
  const spread = factor === null ? drawn : (multiply(drawn, factor) as Tensor);
  return offset === null ? spread : (add(spread, offset) as Tensor);
}

/** A drawn cell comes from the cells of the parameters that are broadcast to it, and from all of a stateless seed. */
export function fromParameters(...params: string[]): OriginRule<Args> {
  return {
    kind: "reduced",
    prepare(args, result, rerun) {
      const given = params.filter((param) => args[param] !== null);
      const lookup = elementwise("result", ...given).prepare({ ...args, result }, result, rerun);
      return (cell, output) => [
        ...[...lookup(cell, output)].filter(({ param }) => param !== "result"),
        ...seedCells(args),
      ];
    },
  };
}

export const seedCells = ({ seed }: Args): Origin[] =>
  seed instanceof Tensor ? [0, 1].map((cell) => ({ param: "seed", cell })) : [];
