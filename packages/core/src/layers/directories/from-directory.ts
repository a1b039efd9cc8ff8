// What Keras's three `*DatasetFromDirectory` functions share: labels, the split and the shuffling.

import { Dataset } from "../../datasets/dataset.ts";
import { forgetSeeds } from "../../datasets/pass-generators.ts";
import { AttributeError, ValueError } from "../../errors/errors.ts";
import { count, listText, quote } from "../../errors/words.ts";
import { numpyPermutation } from "../../kernels/random/permutations.ts";
import { oneHot } from "../../ops/array/one-hot.ts";
import { constant as toTensor } from "../../ops/create/constant.ts";
import { constant, methodAmong, requireAmount } from "../../ops/image/params.ts";
import { cast } from "../../ops/math/cast.ts";
import * as p from "../../ops/params.ts";
import { expandDims } from "../../ops/shape/expand-dims.ts";
import { type ArgsOf, defineGetter, unfollowed } from "../../values/define.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { tuple } from "../../values/tuple.ts";
import { nullOr } from "../params.ts";
import { type LabelledFile, type Listing, listFiles, nothingFound } from "./listing.ts";

declare const console: { log(line: string): void };

const labels: Param<"inferred" | number[]> = {
  convert(value, name, written) {
    if (Array.isArray(value)) return p.listOf(p.int).convert(value, name, written);
    return methodAmong(["inferred"] as const, ValueError, "labelling").convert(value, name, written);
  },
};

type Report = (line: string) => void;

export const options = {
  labels: nullOr(labels, "inferred"),
  labelMode: nullOr(methodAmong(["int", "categorical", "binary"] as const, ValueError, "labelling"), "int"),
  classNames: p.optional(p.listOf(p.text)),
  batchSize: nullOr(p.int, 32),
  shuffle: p.withDefault(p.bool, true),
  seed: p.optional(p.int),
  validationSplit: p.optional(constant),
  subset: p.optional(methodAmong(["training", "validation", "both"] as const, ValueError, "splitting")),
  // The disk has no links, so either choice finds the same files.
  followLinks: p.flag,
  verbose: p.withDefault(
    p.checked<boolean | Report>("`true` or `false`", (value) => ["boolean", "function"].includes(typeof value)),
    true,
  ),
};

export type DirectoryArgs = ArgsOf<typeof options> & { readonly directory: string };

export interface DirectoryOptions {
  /** By default, each folder in `directory` is a class. A list gives a label to each file, and null gives none. */
  labels?: "inferred" | readonly number[] | null;
  labelMode?: "int" | "categorical" | "binary" | null;
  /** The folders to read, in the order of their labels. */
  classNames?: readonly string[] | null;
  /** 32 unless given; null for single elements. */
  batchSize?: number | null;
  shuffle?: boolean;
  seed?: number | null;
  /** The share of the files, from the end of their shuffled list, that the subset `"validation"` gets. */
  validationSplit?: number | null;
  followLinks?: boolean;
  /** Whether to log how many files there are, or the function to tell instead. */
  verbose?: boolean | Report;
}

export interface FromDirectory<Own> {
  // biome-ignore lint/suspicious/noExplicitAny: the options decide what an element is
  (directory: string, options: DirectoryOptions & Own & { subset: "both" }): [Dataset<any>, Dataset<any>];
  // biome-ignore lint/suspicious/noExplicitAny: the options decide what an element is
  (directory: string, options?: DirectoryOptions & Own & { subset?: "training" | "validation" | null }): Dataset<any>;
}

declare module "../../datasets/dataset.ts" {
  interface Dataset<E> {
    /** The class of each label. Only the dataset that a `*DatasetFromDirectory` function returns has it. */
    readonly classNames: string[] | null;
    /** The files that it reads. Only the dataset that a `*DatasetFromDirectory` function returns has it. */
    readonly filePaths: string[];
  }
}

const listings = new WeakMap<object, Listing>();

function defineListed(name: string, read: (listing: Listing) => unknown): void {
  defineGetter(Dataset, {
    name: `data.Dataset.${name}`,
    python: [],
    params: { self: p.anything },
    spec: null,
    run({ self }) {
      const listing = listings.get(self as object);
      if (listing !== undefined) return read(listing);
      throw new AttributeError(
        `This dataset has no \`${name}\`: only one that comes straight from a folder of classes has.`,
        {
          code: "no-such-member",
          fix: "Read it before `map`, `cache` or any other stage.",
        },
      );
    },
    origin: unfollowed,
  });
}

defineListed("classNames", ({ classNames }) => classNames && [...classNames]);
defineListed("filePaths", ({ files }) => files.map(({ path }) => path));

function checkSplit({ validationSplit, subset, shuffle, seed }: DirectoryArgs): void {
  const refuse = (param: string, problem: string, fix: string): never => {
    throw new ValueError(problem, { code: "bad-split", path: [param], fix });
  };
  if (seed !== null) requireAmount("seed", seed, "from 0 to 4294967295", (value) => !shuffle || value >>> 0 === value);
  if (validationSplit)
    requireAmount("validationSplit", validationSplit, "between 0 and 1", (share) => share > 0 && share < 1);
  if (!validationSplit !== !subset) {
    refuse(
      "subset",
      "`validationSplit` and `subset` go together, and only one is given.",
      'Give both. The subset `"both"` returns the two datasets.',
    );
  }
  if (validationSplit && shuffle && seed === null) {
    refuse(
      "seed",
      "The files are shuffled before they are split, so without a `seed` training and validation would overlap.",
      "Give the same `seed` for both subsets.",
    );
  }
}

function checkBinary({ labelMode }: DirectoryArgs, classNames: Listing["classNames"]): void {
  if (labelMode !== "binary" || classNames === null || classNames.length === 2) return;
  throw new ValueError(
    `Binary labels need 2 classes, but there ${classNames.length === 1 ? "is" : "are"} ${classNames.length}: ${listText(classNames.map(quote))}.`,
    {
      code: "not-two-classes",
      path: ["labelMode"],
      fix: 'Choose two folders with `classNames`, or use the mode `"int"`.',
    },
  );
}

function labelsOf(files: readonly LabelledFile[], classes: number, mode: DirectoryArgs["labelMode"]): Tensor {
  const numbers = toTensor(
    files.map(({ label }) => label),
    { dtype: "int32" },
  );
  if (mode === "categorical") return oneHot(numbers, classes);
  return mode === "binary" ? expandDims(cast(numbers, "float32"), -1) : numbers;
}

export interface Reading {
  readonly extensions: readonly string[];
  /** One file's contents, inside a `map`. */
  readonly load: (path: Tensor) => unknown;
  readonly batch?: (loaded: Dataset, size: number) => Dataset;
}

export function fromDirectory(
  given: DirectoryArgs,
  { extensions, load, batch = (loaded, size) => loaded.batch(size) }: Reading,
): Dataset | Dataset[] {
  const args = given.labelMode === null ? { ...given, labels: null } : given;
  const { batchSize, subset, verbose } = args;
  const report: Report = typeof verbose === "function" ? verbose : (line) => verbose && console.log(line);
  checkSplit(args);
  const { files: sorted, classNames } = listFiles(args, extensions);
  report(`Found ${sorted.length} files${classNames === null ? "" : ` belonging to ${classNames.length} classes`}.`);
  checkBinary(args, classNames);
  if (sorted.length === 0) throw nothingFound(args, extensions);
  const seed = args.seed ?? Math.floor(Math.random() * 1e6);

  function datasetOf(files: readonly LabelledFile[], shuffles: boolean): Dataset {
    const paths = toTensor(files.map(({ path }) => path));
    const elements = classNames === null ? paths : tuple(paths, labelsOf(files, classNames.length, args.labelMode));
    const source = Dataset.fromTensorSlices(elements) as Dataset;
    const mixed = shuffles ? source.shuffle(batchSize === null ? 1024 : 8 * batchSize, { seed }) : source;
    if (args.seed === null) forgetSeeds(mixed.stage);
    const loadOne =
      classNames === null ? (path: Tensor) => load(path) : (path: Tensor, label: Tensor) => tuple(load(path), label);
    const loaded = mixed.map(loadOne as never) as Dataset;
    const dataset = (batchSize === null ? loaded : batch(loaded, batchSize)).prefetch(-1);
    listings.set(dataset, { files, classNames });
    return dataset;
  }

  const files = args.shuffle ? Array.from(numpyPermutation(sorted.length, seed), (at) => sorted[at]) : sorted;
  if (subset === null) return datasetOf(files, args.shuffle);
  const held = Math.trunc((args.validationSplit as number) * files.length);
  if (held === 0) {
    throw new ValueError(
      `A \`validationSplit\` of ${args.validationSplit} leaves none of the ${count(files.length, "file")} for validation.`,
      {
        code: "bad-split",
        path: ["validationSplit"],
        fix: "Use a larger share, or more files.",
      },
    );
  }
  const parts = { training: files.slice(0, -held), validation: files.slice(-held) };
  const wanted = subset === "both" ? (["training", "validation"] as const) : [subset];
  for (const part of wanted) report(`Using ${parts[part].length} files for ${part}.`);
  const datasets = wanted.map((part, at) => datasetOf(parts[part], args.shuffle && at === 0));
  return subset === "both" ? datasets : datasets[0];
}
