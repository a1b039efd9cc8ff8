import { Variable } from "@rowsplit/core";
import { type AnyTensor, isAnyTensor } from "@rowsplit/core/internal";
import type { Summary } from "../view/fields.ts";
import { typeName } from "./format.ts";
import { foreignOf } from "./language.ts";
import { summaryOf } from "./summary.ts";

/** The dense or ragged values that a tensor, a variable or a numpy array holds. A symbolic tensor has none. */
export function tensorOf(given: unknown): AnyTensor | undefined {
  const value = given instanceof Variable ? given.state : (foreignOf(given)?.value ?? given);
  return isAnyTensor(value) && value.placeholder === null ? value : undefined;
}

/** A variable or a numpy array keeps its own name. */
export function summaryAs(given: unknown, tensor: AnyTensor): Summary {
  return { ...summaryOf(tensor), type: typeName(given) };
}
