// What `StringLookup`, `IntegerLookup` and `TextVectorization` have in common.
import type { Scalar } from "../../dtypes/dtype.ts";
import { unsupported, ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { oneRun, takeRuns } from "../../kernels/buffers/copy.ts";
import { readScalar, zeroStorage } from "../../kernels/buffers/storage.ts";
import { toAny } from "../../ops/convert/to-tensor.ts";
import { cellText, startText } from "../../ops/lookup/cells.ts";
import * as p from "../../ops/params.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import type { ResourceContents } from "../../values/contents.ts";
import type { TensorLike } from "../../values/literal.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { type AdaptData, isStream, oneFeature, piecesOf } from "../adapt.ts";
import { requireVectorsIfSparse } from "../categories/encode.ts";
import { defineLayerMethod, type LayerClass, type Self } from "../define.ts";
import type { Layer, LayerOptions } from "../layer.ts";
import { atLeast, badOption, choice } from "../params.ts";
import { depthOf, Lookup } from "./apply.ts";
import { TokenCounts } from "./token-counts.ts";
import { givenVocabulary, maskCount, type OutputMode, type Scheme, specialCount, Vocabulary } from "./vocabulary.ts";

export interface VocabularyOptions extends LayerOptions {
  /** The most ids, with those of the mask and of unknown tokens. */
  readonly maxTokens?: number | null;
  /** The tokens, or the name of a file with one on each line. Without it, call `adapt`. */
  readonly vocabulary?: TensorLike | null;
  readonly idfWeights?: TensorLike | null;
  readonly outputMode?: OutputMode;
  /** Whether vectors have `maxTokens` values even when there are fewer ids. */
  readonly padToMaxTokens?: boolean;
  readonly sparse?: boolean;
}

export interface VocabularyLayer<Token = string> extends Layer {
  /** Learns the vocabulary: the commonest tokens first. `steps` limits how many elements of a dataset it reads. */
  adapt(data: AdaptData, options?: { steps?: number }): void;
  /** The token of each id. */
  getVocabulary(options?: { includeSpecialTokens?: boolean }): Token[];
  setVocabulary(vocabulary: TensorLike, options?: { idfWeights?: TensorLike }): void;
  vocabularySize(): number;
}

const OLD_MODES = new Map([
  ["binary", "multi_hot"],
  ["tf-idf", "tf_idf"],
]);
const modes = choice("int", "one_hot", "multi_hot", "count", "tf_idf");

export const maxTokens = p.optional(atLeast(2));
export const vocabulary = p.optional(p.anything);
export const idfWeights = p.optional(p.dense);
export const outputMode = p.withDefault<OutputMode, "int">(
  { convert: (value, name, written) => modes.convert(OLD_MODES.get(value as string) ?? value, name, written) },
  "int",
);
export const encoding = p.withDefault<string, "utf-8">(
  {
    convert(value, name, written) {
      if (/^utf[-_]?8$/i.test(p.text.convert(value, name, written))) return "utf-8";
      throw unsupported(
        "option",
        `an \`${name}\` other than UTF-8`,
        "Convert the strings with `tf.strings.unicodeTranscode`.",
      );
    },
  },
  "utf-8",
);

function refuseStrayWeights({ outputMode }: Scheme, weights: Tensor | null): void {
  if (weights !== null && outputMode !== "tf_idf")
    throw badOption(
      "idfWeights",
      `\`idfWeights\` is given, but ${outputMode} output has no weights.`,
      'Use `{ outputMode: "tf_idf" }`, or leave them out.',
    );
}

export function firstLookup(scheme: Scheme, given: { vocabulary: unknown; idfWeights: Tensor | null }): Lookup {
  if (scheme.padToMaxTokens && scheme.maxTokens === null)
    throw badOption("padToMaxTokens", "`padToMaxTokens` is set, but `maxTokens` is not.", "Give both, or neither.");
  if (scheme.invert && scheme.outputMode !== "int")
    throw badOption(
      "invert",
      `A layer that inverts takes ids, so it has no ${scheme.outputMode} mode.`,
      "Leave `outputMode` out.",
    );
  requireVectorsIfSparse(scheme);
  refuseStrayWeights(scheme, given.idfWeights);
  return new Lookup(
    scheme,
    given.vocabulary === null ? null : givenVocabulary(scheme, given.vocabulary, given.idfWeights),
  );
}

type Own = Self<{ vocabulary: unknown }, Lookup>;
export type LookupClass = LayerClass<Own>;

export function fixDepth(self: Own): void {
  self.state = new Lookup(self.state.scheme, self.state.vocabulary, depthOf(self.state));
}

function replaceVocabulary(self: Own, vocabulary: Vocabulary): void {
  self.state = new Lookup(self.state.scheme, vocabulary, self.state.usedDepth);
}

/** For tf_idf, a vector of tokens is one document if it comes from one text, or from one element of a stream. */
export function adaptVocabulary(
  self: Own,
  data: unknown,
  steps: number | null,
  tokensOf: (piece: unknown) => AnyTensor,
): void {
  if (self.config.vocabulary !== null)
    throw new ValueError("This layer was made with a `vocabulary`, so it cannot adapt.", {
      code: "cannot-adapt",
      fix: "Drop either the `vocabulary` or the call of `adapt`.",
    });
  const counts = new TokenCounts();
  // Keras iterates over a plain string, and so learns its characters.
  for (const piece of piecesOf(typeof data === "string" ? [...data] : data, steps)) {
    const tokens = tokensOf(oneFeature(piece));
    counts.add(tokens, tokens.shape.rank !== 1 || !(isStream(data) || toAny(piece, "data").shape.rank === 0));
  }
  replaceVocabulary(self, counts.vocabulary(self.state.scheme));
}

function vocabularyOf({ scheme, vocabulary }: Lookup): Vocabulary {
  return vocabulary ?? new Vocabulary(scheme, zeroStorage(scheme.tokenDtype, 0));
}

export function summary({ state }: Own): string {
  if (state.vocabulary === null) return "no vocabulary yet";
  const { byId, size } = state.vocabulary;
  return `${count(size, "token")}: ${startText(size, (id) => cellText(byId, state.scheme.tokenDtype, id + 1))}`;
}

export function contents({ state: { scheme, vocabulary } }: Own): ResourceContents | undefined {
  if (vocabulary === null) return undefined;
  const { byId, size, weights } = vocabulary;
  const token = makeTensor(scheme.tokenDtype, [size], takeRuns(byId, oneRun(1, size + 1)));
  const idf =
    weights &&
    makeTensor(
      "float32",
      [size],
      Float32Array.from({ length: size }, (_, at) => weights[at] ?? 0),
    );
  const [first, last] = [maskCount(scheme), specialCount(scheme) - 1];
  const unknown =
    last < first ? "is an error" : last === first ? `gets id ${first}` : `gets one of the ids ${first} to ${last}`;
  const note = `${first === 1 ? "Id 0 is the mask. " : ""}${scheme.invert ? "It turns ids into tokens" : `An unknown token ${unknown}`}`;
  return { columns: { token, ...(idf && { idf }) }, rowName: "id", note };
}

export function defineVocabularyMethods(owner: LookupClass): void {
  defineLayerMethod(owner, {
    name: "getVocabulary",
    options: { includeSpecialTokens: p.withDefault(p.bool, true) },
    run({ state }, { includeSpecialTokens }): (Scalar | null)[] {
      const [{ byId, size }, { scheme }] = [vocabularyOf(state), state];
      const isUnknown = (id: number): boolean => id >= maskCount(scheme) && id < specialCount(scheme);
      const tokens = Array.from({ length: size }, (_, id) =>
        scheme.oovToken === null && isUnknown(id) ? null : readScalar(byId, scheme.tokenDtype, id + 1),
      );
      return includeSpecialTokens ? tokens : tokens.slice(specialCount(scheme));
    },
  });
  defineLayerMethod(owner, {
    name: "setVocabulary",
    params: { vocabulary: p.anything },
    options: { idfWeights },
    run(self, args) {
      refuseStrayWeights(self.state.scheme, args.idfWeights);
      replaceVocabulary(self, givenVocabulary(self.state.scheme, args.vocabulary, args.idfWeights));
    },
  });
  defineLayerMethod(owner, { name: "vocabularySize", run: ({ state }) => vocabularyOf(state).size });
}
