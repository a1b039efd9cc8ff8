// Tokens to ids and vectors, and ids back to tokens.
import {
  FailedPreconditionError,
  InvalidArgumentError,
  RuntimeError,
  UnimplementedError,
} from "../../errors/errors.ts";
import { pathText } from "../../errors/words.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { eachOf, takeRuns } from "../../kernels/buffers/copy.ts";
import { int64sOf, numbersOf, type Storage, sameValue, type TypedArray } from "../../kernels/buffers/storage.ts";
import { bucketsOf } from "../../kernels/strings/hashes.ts";
import { gather } from "../../ops/array/gather.ts";
import { cellText, indexOfCell, specWithDtype, withStorage } from "../../ops/lookup/cells.ts";
import { multiply } from "../../ops/math/binary.ts";
import { cellsOf, sameCell } from "../../ops/origins.ts";
import * as p from "../../ops/params.ts";
import { toDense } from "../../ops/sparse/dense.ts";
import type { Lookups } from "../../values/contents.ts";
import type { Param } from "../../values/op.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import { makeTensor } from "../../values/tensor.ts";
import type { TensorShape } from "../../values/tensor-shape.ts";
import { encode } from "../categories/encode.ts";
import { innerOp } from "../define.ts";
import type { LayerTensor } from "../inputs.ts";
import { maskCount, type Scheme, specialCount, type Vocabulary } from "./vocabulary.ts";

/** A lookup layer's state. It is a class, so that a walk over an op's arguments takes it as one leaf. */
export class Lookup {
  readonly scheme: Scheme;
  readonly vocabulary: Vocabulary | null;
  /** The size of the vectors that it has given, which Keras does not let change. */
  readonly usedDepth: number | null;

  constructor(scheme: Scheme, vocabulary: Vocabulary | null, usedDepth: number | null = null) {
    this.scheme = scheme;
    this.vocabulary = vocabulary;
    this.usedDepth = usedDepth;
  }
}

const LEARN = "Call its `adapt` on the data first, or give it a `vocabulary`.";

export function requireKind({ dtype }: LayerTensor, wantsStrings: boolean, param: string): void {
  if ((dtype === "string") === wantsStrings) return;
  throw new UnimplementedError(
    `This layer takes ${wantsStrings ? "strings" : "integers"}, but \`${param}\` is ${dtype}.`,
    {
      code: "cannot-cast",
      path: [param],
      actual: dtype,
      fix: wantsStrings
        ? "Look numbers up with `tf.keras.layers.IntegerLookup`, or turn ids back into tokens with a layer that has `{ invert: true }`."
        : "Look strings up with a `tf.keras.layers.StringLookup` that does not invert.",
    },
    { marks: [{ param }] },
  );
}

function asTokens(value: LayerTensor): Storage {
  return value.dtype === "string" ? cellsOf(value) : castStorage(cellsOf(value) as TypedArray, value.dtype, "int64");
}

function spread({ numOovIndices, hash }: Scheme, tokens: Storage): ArrayLike<number> {
  const buckets = BigInt(numOovIndices);
  if (hash !== null) return numbersOf(bucketsOf(tokens, hash, buckets));
  return Array.from(tokens as BigInt64Array, (token) => Number(((token % buckets) + buckets) % buckets));
}

/** A masked token gets 0, or -1 where vectors leave it out. */
function idsOf(inputs: LayerTensor, scheme: Scheme, { index }: Vocabulary): Int32Array {
  const [tokens, first, masks] = [asTokens(inputs), specialCount(scheme), maskCount(scheme)];
  const ids = index.find(tokens);
  const unknown: number[] = [];
  for (let at = 0; at < ids.length; at++) {
    if (scheme.maskToken !== null && sameValue(tokens, at, scheme.maskToken, 0)) ids[at] = masks - 1;
    else if (ids[at] !== -1) ids[at] += first;
    else if (scheme.numOovIndices === 1) ids[at] = masks;
    else unknown.push(at);
  }
  if (unknown.length === 0) return ids;
  if (scheme.numOovIndices === 0) {
    const [at, token] = [indexOfCell(inputs, unknown[0]), cellText(tokens, scheme.tokenDtype, unknown[0])];
    throw new InvalidArgumentError(
      `\`inputs${pathText(at)}\` is ${token}, which is not in the vocabulary, and \`numOovIndices\` is 0.`,
      {
        code: "unknown-token",
        path: ["inputs", ...at],
        row: at[0],
        actual: token,
        fix: "Add it to the vocabulary, or keep an id for unknown tokens.",
      },
      { marks: [{ param: "inputs", index: at }] },
    );
  }
  const buckets = spread(scheme, takeRuns(tokens, eachOf(Int32Array.from(unknown))));
  for (const [at, cell] of unknown.entries()) ids[cell] = masks + buckets[at];
  return ids;
}

function tokensOf(inputs: LayerTensor, { byId, size }: Vocabulary): Storage {
  return takeRuns(
    byId,
    eachOf(Int32Array.from(numbersOf(asTokens(inputs)), (id) => (id >= 0 && id < size ? id + 1 : 0))),
  );
}

/** Which of `keys` the vocabulary lacks: tokens, or for a layer that inverts, ids. */
export function lookupsIn({ scheme, vocabulary }: Lookup, keys: LayerTensor): Lookups | undefined {
  if (vocabulary === null) return undefined;
  const ids = scheme.invert ? numbersOf(asTokens(keys)) : idsOf(keys, scheme, vocabulary);
  const isOutside = (id: number): boolean => scheme.invert && (id < 0 || id >= vocabulary.size);
  return {
    keys,
    isUnknown: (item) => isOutside(ids[item]) || (ids[item] >= maskCount(scheme) && ids[item] < specialCount(scheme)),
    keepsPlaces: scheme.outputMode === "int",
  };
}

const translate: (inputs: LayerTensor, lookup: Lookup) => LayerTensor = innerOp({
  name: "lookup",
  params: { inputs: p.tensorOrSparse, lookup: p.anything as Param<Lookup> },
  spec({ inputs, lookup: { scheme } }) {
    requireKind(inputs, scheme.tokenDtype === "string" && !scheme.invert, "inputs");
    return specWithDtype(inputs, scheme.invert ? scheme.tokenDtype : "int64");
  },
  run({ inputs, lookup: { scheme, vocabulary } }, { dtype }) {
    if (vocabulary === null)
      throw new FailedPreconditionError("This layer had no vocabulary when it was called.", {
        code: "not-adapted",
        fix: LEARN,
      });
    return withStorage(
      inputs,
      dtype,
      scheme.invert ? tokensOf(inputs, vocabulary) : int64sOf(idsOf(inputs, scheme, vocabulary)),
    );
  },
  origin: sameCell("inputs"),
});

/** The size of the layer's vectors, or null while it has no way to know it. */
export function depthOf({ scheme, vocabulary }: Lookup): number | null {
  return scheme.padToMaxTokens ? scheme.maxTokens : (vocabulary?.size ?? null);
}

function requireDepth(lookup: Lookup): number {
  const [depth, { usedDepth, scheme }] = [depthOf(lookup), lookup];
  if (depth === null)
    throw new RuntimeError(`This layer has no vocabulary yet, so its ${scheme.outputMode} vectors have no size.`, {
      code: "not-adapted",
      fix: LEARN,
    });
  if (depth === (usedDepth ?? depth)) return depth;
  throw new RuntimeError(`This layer has given vectors of size ${usedDepth}, and its new vocabulary needs ${depth}.`, {
    code: "vocabulary-size-changed",
    expected: usedDepth as number,
    actual: depth,
    fix: "Make a new layer, or fix the size with `maxTokens` and `padToMaxTokens`.",
  });
}

function weighted(counts: LayerTensor, weights: readonly number[], depth: number): LayerTensor {
  const padded = makeTensor(
    "float32",
    [depth],
    Float32Array.from({ length: depth }, (_, id) => weights[id] ?? 0),
  );
  if (!(counts instanceof SparseTensor)) return multiply(counts, padded);
  if (counts.shape.rank !== 1) {
    throw new InvalidArgumentError("Keras gives sparse tf_idf output only for one example, but this is a batch.", {
      code: "sparse-tf-idf",
      fix: "Leave `sparse` out, and convert the result with `tf.sparse.fromDense`.",
    });
  }
  return counts.withValues(multiply(counts.values, gather(padded, counts.indices.get(":", -1))));
}

export function applyLookup(lookup: Lookup, inputs: LayerTensor, traced: TensorShape | null): LayerTensor {
  const { outputMode: mode, sparse, tokenDtype } = lookup.scheme;
  // `IntegerLookup` fills a sparse input in, and looks its zeros up too.
  const tokens = inputs instanceof SparseTensor && tokenDtype === "int64" ? toDense(inputs) : inputs;
  if (mode === "int") return translate(tokens, lookup);
  const [depth, ids] = [requireDepth(lookup), translate(tokens, lookup)];
  if (mode !== "tf_idf") return encode(ids, { mode, depth, dtype: "int64", sparse }, traced);
  const counts = encode(ids, { mode: "count", depth, dtype: "float32", sparse }, traced);
  return weighted(counts, lookup.vocabulary?.weights ?? [], depth);
}
