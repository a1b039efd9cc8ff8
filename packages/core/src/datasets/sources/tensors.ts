import { RowsplitError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { terms } from "../../errors/language.ts";
import type { Param } from "../../values/op.ts";
import { isTuple } from "../../values/tuple.ts";
import { rowStructure, rowsOf } from "../batching/rows.ts";
import { Dataset } from "../dataset.ts";
import { defineStage, nest } from "../declare.ts";
import { classOf, commonStructure, type Nest, Structure } from "../structure.ts";
import type { ElementOf, Leafwise, NameOption } from "../types.ts";

declare module "../dataset.ts" {
  namespace Dataset {
    /**
     * A dataset of one element.
     * @example tf.data.Dataset.fromTensors([1, 2, 3]) // [1, 2, 3]
     */
    function fromTensors<T>(tensors: T, options?: NameOption): Dataset<ElementOf<T>>;
    /**
     * One element for each row. Tuples and objects are structure, whose values are sliced side by side; an array is data.
     * @example tf.data.Dataset.fromTensorSlices({ x: [[1, 2], [3, 4]], y: [0, 1] }) // { x: [1, 2], y: 0 }, …
     */
    function fromTensorSlices<T>(tensors: T, options?: NameOption): Dataset<Leafwise<T, "row">>;
  }
}

export function nonEmpty(structure: Structure, name = "tensors"): Structure {
  if (structure.specs.length > 0) return structure;
  throw new ValueError(`\`${name}\` holds nothing, but an element needs at least one tensor.`, {
    code: "empty-element",
    path: [name],
    fix: `Give one, or ${terms.aTuple} or ${terms.aDict} of several.`,
  });
}

defineStage({
  name: "fromTensors",
  params: { tensors: nest },
  structure: ({ tensors }) => nonEmpty(tensors.structure),
  plan: ({ tensors }) => ({
    cardinality: 1,
    open: (pass) => () => (pass.made === 0 ? pass.emit(tensors.leaves, []) : null),
  }),
});

/** A list of datasets is no tensor, but slicing it still makes sense. */
const isDatasets = (value: unknown): value is Dataset[] =>
  Array.isArray(value) && !isTuple(value) && value.length > 0 && value.every((item) => item instanceof Dataset);

/** A short list whose items do not stack is most often features and labels. */
const isColumns = (value: unknown, error: unknown): error is RowsplitError =>
  Array.isArray(value) &&
  !isTuple(value) &&
  value.length <= 3 &&
  error instanceof RowsplitError &&
  ["mixed-depths", "dtypes-differ", "ranks-differ"].includes(error.diagnosis.code);

function asColumns(error: RowsplitError): RowsplitError {
  const fix = `To \`tf.data\` a list is one tensor. To slice several side by side, pass them as ${terms.aTuple}.`;
  return new (classOf(error))(error.problem, { ...error.diagnosis, fix }, { evidence: error.exhibits.evidence });
}

const sliceable: Param<Nest | Dataset[]> = {
  convert(value, name, written) {
    if (isDatasets(value)) return [...value];
    try {
      const converted = nest.convert(value, name, written);
      if (!converted.leaves.some((leaf) => leaf instanceof Dataset)) return converted;
    } catch (error) {
      throw isColumns(value, error) ? asColumns(error) : error;
    }
    throw new ValueError(`\`${name}\` holds a \`Dataset\`, which has no rows to slice.`, {
      code: "not-sliceable",
      path: [name],
      fix: "Use it as it is, or pair several datasets with `tf.data.Dataset.zip`.",
    });
  },
};

function commonDataset(datasets: readonly Dataset[]): Structure {
  const common = (first: Structure, { spec }: Dataset, at: number): Structure =>
    commonStructure(first, Structure.of(spec), {
      labels: ["`tensors[0]`", `\`tensors[${at}]\``],
      fix: "List only datasets whose elements have the same containers and dtypes.",
      Refusal: WrongTypeError,
    });
  return datasets.reduce(common, Structure.of(datasets[0].spec));
}

function scalarFix({ isSpread }: Structure): string {
  return isSpread
    ? "To `tf.data` a tuple is structure, with one tensor for each item, and a list is one tensor. Put the data in a list."
    : "Put it in a list, or use `fromTensors` for a dataset of one element.";
}

defineStage({
  name: "fromTensorSlices",
  params: { tensors: sliceable },
  structure: ({ tensors }) =>
    Array.isArray(tensors)
      ? commonDataset(tensors)
      : rowStructure(nonEmpty(tensors.structure), "slice", scalarFix(tensors.structure)),
  plan({ tensors }) {
    const rows = Array.isArray(tensors)
      ? { length: tensors.length, at: (index: number) => [tensors[index]] }
      : rowsOf(tensors.structure, tensors.leaves, "slice");
    return {
      cardinality: rows.length,
      open(pass) {
        let next = 0;
        return () => (next < rows.length ? pass.emit(rows.at(next++), []) : null);
      },
    };
  },
});
