// The tokens that a lookup layer knows, and the ids that come before theirs.
import {
  AttributeError,
  InvalidArgumentError,
  NotFoundError,
  ValueError,
  WrongTypeError,
} from "../../errors/errors.ts";
import { count, kindOf, quote } from "../../errors/words.ts";
import { joinStorage, oneRun, repeatStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import { numbersOf, type Storage, sameValue, zeroStorage } from "../../kernels/buffers/storage.ts";
import { KeyIndex } from "../../kernels/collections/key-index.ts";
import { isList } from "../../ops/convert/lists.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import { cellText } from "../../ops/lookup/cells.ts";
import { readTableFile, TextFileIndex } from "../../records/files/text/table-file.ts";
import { Tensor } from "../../values/tensor.ts";
import type { VectorMode } from "../categories/encode.ts";
import { castTo } from "../inputs.ts";
import { badOption } from "../params.ts";

export type OutputMode = "int" | VectorMode | "tf_idf";

/** What the lookup layers share of their options. A token is a storage of one value. */
export interface Scheme {
  readonly tokenDtype: "string" | "int64";
  readonly maxTokens: number | null;
  readonly numOovIndices: number;
  readonly maskToken: Storage | null;
  readonly oovToken: Storage | null;
  readonly invert: boolean;
  readonly outputMode: OutputMode;
  readonly padToMaxTokens: boolean;
  readonly sparse: boolean;
  /** Spreads unknown tokens over several ids. Null takes integers modulo their number. */
  readonly hash: ((bytes: Uint8Array) => bigint) | null;
}

/** Only ids have a place for the mask; a vector leaves masked tokens out. */
export const maskCount = ({ maskToken, outputMode }: Scheme): number =>
  Number(maskToken !== null && outputMode === "int");

export const specialCount = (scheme: Scheme): number => maskCount(scheme) + scheme.numOovIndices;

export class Vocabulary {
  /** Without the mask and the unknown token. */
  readonly tokens: Storage;
  readonly index = new KeyIndex();
  /** One for each id, in "tf_idf" mode. */
  readonly weights: readonly number[] | null;
  /** The unknown token, then the token of each id. */
  readonly byId: Storage;

  /** Expects distinct tokens. */
  constructor(scheme: Scheme, tokens: Storage, weights: readonly number[] | null = null) {
    const unknown = scheme.oovToken ?? zeroStorage(scheme.tokenDtype, 1);
    const mask = maskCount(scheme) === 1 ? [scheme.maskToken as Storage] : [];
    this.tokens = tokens;
    this.index.add(tokens);
    this.weights = weights;
    this.byId = joinStorage([unknown, ...mask, repeatStorage(unknown, scheme.numOovIndices), tokens]);
  }

  /** How many ids there are. */
  get size(): number {
    return this.byId.length - 1;
  }
}

/** Each unknown id weighs as the tokens do on average. */
export function withOovWeights({ numOovIndices }: Scheme, weights: readonly number[]): number[] {
  const mean = weights.reduce((sum, weight) => sum + weight, 0) / weights.length;
  return new Array<number>(numOovIndices).fill(mean).concat(weights);
}

function fromFile(scheme: Scheme, file: string): Vocabulary {
  if (scheme.outputMode === "tf_idf")
    throw badOption(
      "vocabulary",
      "A file has no weights for tf_idf output.",
      "Pass a list of tokens, with `idfWeights`.",
    );
  try {
    const { keys } = readTableFile({
      file,
      keyDtype: scheme.tokenDtype,
      keyIndex: TextFileIndex.WHOLE_LINE,
      valueDtype: "int64",
      valueIndex: TextFileIndex.LINE_NUMBER,
      vocabSize: null,
      delimiter: "\t",
      valueIndexOffset: specialCount(scheme),
    });
    return new Vocabulary(scheme, keys);
  } catch (error) {
    if (!(error instanceof NotFoundError)) throw error;
    throw new ValueError(
      `A string for \`vocabulary\` names a file, and there is none named ${quote(file)}.`,
      error.diagnosis,
    );
  }
}

function tokensIn({ tokenDtype }: Scheme, given: unknown): Storage {
  if (!(given instanceof Tensor || isList(given)))
    throw new AttributeError(`\`vocabulary\` must have an order, but it is ${kindOf(given)}.`, {
      code: "wrong-argument-kind",
      path: ["vocabulary"],
      fix: "Make a sorted list of it.",
    });
  const tensor = toDense(given, "vocabulary", { hint: tokenDtype, named: true });
  if (tensor.storage.length === 0)
    throw badOption("vocabulary", "`vocabulary` is empty.", "Give it some tokens, or leave it out and call `adapt`.");
  if (tensor.dims.length !== 1)
    throw new WrongTypeError(`\`vocabulary\` has ${count(tensor.dims.length, "axis", "axes")}.`, {
      code: "wrong-rank",
      path: ["vocabulary"],
      fix: "Give one flat list of tokens.",
    });
  if ((tensor.dtype === "string") === (tokenDtype === "string")) return castTo(tensor, tokenDtype).storage;
  const other = tokenDtype === "string" ? "IntegerLookup" : "StringLookup";
  throw badOption(
    "vocabulary",
    `\`vocabulary\` is ${tensor.dtype}, but this layer's tokens are ${tokenDtype}.`,
    `Use \`tf.keras.layers.${other}\`.`,
  );
}

/** How many tokens at the start are exactly the special ones, as in what `getVocabulary` gives. */
function leadingSpecials(scheme: Scheme, tokens: Storage): number {
  const [masks, specials] = [maskCount(scheme), specialCount(scheme)];
  if (tokens.length < specials) return 0;
  for (let at = 0; at < specials; at++) {
    const expected = at < masks ? scheme.maskToken : scheme.oovToken;
    if (expected === null || !sameValue(tokens, at, expected, 0)) return 0;
  }
  return specials;
}

function checkTokens(scheme: Scheme, { tokens, index, size }: Vocabulary, skipped: number): void {
  const refuse = (at: number, problem: string, code: string, fix: string): never => {
    const subject = `\`vocabulary[${at + skipped}]\` is ${cellText(tokens, scheme.tokenDtype, at)}`;
    throw new ValueError(`${subject}, ${problem}.`, { code, path: ["vocabulary", at + skipped], fix });
  };
  const numbers = index.size < tokens.length ? index.find(tokens) : [];
  const repeated = numbers.findIndex((number, at) => number !== at);
  if (repeated !== -1)
    refuse(repeated, `as \`vocabulary[${numbers[repeated] + skipped}]\` is`, "duplicate-key", "List each token once.");
  for (const [token, role] of [
    [scheme.maskToken, "mask"],
    [scheme.invert ? scheme.oovToken : null, "unknown"],
  ] as const) {
    const [at] = token === null ? [-1] : index.find(token);
    if (at !== -1)
      refuse(
        at,
        `which is this layer's ${role} token`,
        "reserved-token",
        "Leave the special tokens out: the layer puts them first itself.",
      );
  }
  if (size > (scheme.maxTokens ?? size))
    throw badOption(
      "vocabulary",
      `\`vocabulary\` needs ${count(size, "id")} with the special tokens, but \`maxTokens\` is ${scheme.maxTokens}.`,
      "Raise `maxTokens`, or leave it out.",
    );
  if (tokens.length === 0)
    throw new InvalidArgumentError("`vocabulary` holds only the special tokens.", {
      code: "empty-vocabulary",
      path: ["vocabulary"],
      fix: "Give it some tokens of its own. A layer that was never adapted has none.",
    });
}

/** The vocabulary that a user gave: a list of tokens or the name of a file. */
export function givenVocabulary(scheme: Scheme, given: unknown, idfWeights: Tensor | null): Vocabulary {
  if (scheme.outputMode === "tf_idf" && idfWeights === null)
    throw badOption(
      "idfWeights",
      "A given vocabulary needs `idfWeights` for tf_idf output.",
      "Give one weight for each token, or learn both with `adapt`.",
    );
  if (typeof given === "string") return fromFile(scheme, given);
  const all = tokensIn(scheme, given);
  const skipped = leadingSpecials(scheme, all);
  const weights = idfWeights && Array.from(numbersOf(idfWeights.storage));
  if (weights !== null && weights.length !== all.length)
    throw badOption(
      "idfWeights",
      `\`idfWeights\` has ${count(weights.length, "weight")} for ${count(all.length, "token")}.`,
      "Give one weight for each token.",
    );
  const tokens = takeRuns(all, oneRun(skipped, all.length));
  const vocabulary = new Vocabulary(
    scheme,
    tokens,
    weights && skipped === 0 ? withOovWeights(scheme, weights) : weights,
  );
  checkTokens(scheme, vocabulary, skipped);
  return vocabulary;
}
