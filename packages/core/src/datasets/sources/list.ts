import { ValueError } from "../../errors/errors.ts";
import { kindOf } from "../../errors/words.ts";
import type { Param } from "../../values/op.ts";
import { isTuple } from "../../values/tuple.ts";
import type { Dataset } from "../dataset.ts";
import { defineStageFunction } from "../declare.ts";
import { commonStructure, type Nest, type Structure, toNest } from "../structure.ts";
import type { ElementOf, NameOption } from "../types.ts";
import { nonEmpty } from "./tensors.ts";

const elements: Param<Nest[]> = {
  convert(value, name) {
    const isList = Array.isArray(value) && !isTuple(value);
    if (isList && value.length > 0) return value.map((element, at) => toNest(element, `${name}[${at}]`));
    throw new ValueError(
      `\`${name}\` must be a list of at least one element, but it is ${isList ? "empty" : kindOf(value)}.`,
      {
        code: "no-elements",
        path: [name],
        fix: "Put the elements in a list. The first one tells the dataset its containers and dtypes.",
      },
    );
  },
};

const common = (first: Structure, { structure }: Nest, at: number): Structure =>
  commonStructure(first, structure, {
    labels: ["`elements[0]`", `\`elements[${at}]\``],
    fix: "Give every element the same containers and dtypes. Only shapes may differ.",
    Refusal: ValueError,
  });

/**
 * One element for each item of the list. Unlike the rows of `fromTensorSlices`, they may differ in shape.
 * @example tf.data.experimental.fromList([[1, 2], [3]])
 */
export const fromList: <T>(elements: readonly T[], options?: NameOption) => Dataset<ElementOf<T>> = defineStageFunction(
  "data.experimental",
  {
    name: "fromList",
    params: { elements },
    structure: ({ elements }) => elements.reduce(common, nonEmpty(elements[0].structure, "elements[0]")),
    plan: ({ elements }) => ({
      cardinality: elements.length,
      open: (pass) => () => (pass.made < elements.length ? pass.emit(elements[pass.made].leaves, []) : null),
    }),
  },
);
