// What the Python binding needs to run numpy on core's kernels.
import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import * as kernels from "./kernels.ts";
import { numpyLoops } from "./loops.ts";
import { DISTRIBUTIONS } from "./random/distributions.ts";

export { itemsClassOf, type View } from "./view.ts";
export { kernels };

/** The names of the kernels, and every name that one of them takes. */
export function wordsOfKernels(): string[] {
  return [...new Set([kernels, numpyLoops(), DISTRIBUTIONS].flatMap(Object.keys).concat(NUMBER_DTYPES, "bool"))];
}
