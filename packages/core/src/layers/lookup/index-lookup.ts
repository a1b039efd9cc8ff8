import type { Storage } from "../../kernels/buffers/storage.ts";
import { fingerprint } from "../../kernels/strings/fingerprint.ts";
import { sipHash } from "../../kernels/strings/hashes.ts";
import { toAny, toDense } from "../../ops/convert/to-tensor.ts";
import * as p from "../../ops/params.ts";
import type { Param } from "../../values/op.ts";
import { steps } from "../adapt.ts";
import { defineLayer, defineLayerMethod } from "../define.ts";
import { castTo } from "../inputs.ts";
import { atLeast, badOption, choice, nullOr, salt } from "../params.ts";
import { applyLookup, type Lookup, lookupsIn, requireKind } from "./apply.ts";
import * as shared from "./members.ts";

interface LookupOptions<Token> extends shared.VocabularyOptions {
  /** How many ids unknown tokens share; 1 unless given. With 0, an unknown token is an error. */
  readonly numOovIndices?: number;
  /** The token that gets the id 0. */
  readonly maskToken?: Token | null;
  /** What an unknown id inverts to. */
  readonly oovToken?: Token | null;
  /** Whether it turns ids into tokens. */
  readonly invert?: boolean;
  readonly salt?: number | readonly [number, number] | null;
}

function tokenOf(dtype: "string" | "int64"): Param<Storage> {
  return {
    convert(value, name) {
      const token = toDense(value, name, { dtype, named: true });
      if (token.dims.length === 0) return castTo(token, dtype).storage;
      throw p.wrongKind(name, "one token", value);
    },
  };
}

const numOovIndices = p.withDefault(atLeast(0), 1);
const hashFor = (key: bigint[] | null) => (key === null ? fingerprint : sipHash(key));

const DeclaredStringLookup = defineLayer({
  name: "StringLookup",
  pythonParams: "... name salt",
  params: {},
  options: {
    maxTokens: shared.maxTokens,
    numOovIndices,
    maskToken: p.optional(tokenOf("string")),
    oovToken: nullOr(p.anything, "[UNK]"),
    vocabulary: shared.vocabulary,
    idfWeights: shared.idfWeights,
    invert: p.flag,
    outputMode: shared.outputMode,
    padToMaxTokens: p.flag,
    sparse: p.flag,
    encoding: shared.encoding,
    salt,
  },
  dtype: () => "string",
  init(config): Lookup {
    const oovToken = p.optional(tokenOf("string")).convert(config.oovToken, "oovToken", {});
    return shared.firstLookup({ ...config, tokenDtype: "string", oovToken, hash: hashFor(config.salt) }, config);
  },
  build: (self) => shared.fixDepth(self),
  call: ({ state }, inputs, { tracedShape }) => applyLookup(state, inputs, tracedShape),
  summary: (self) => shared.summary(self),
  contents: (self) => shared.contents(self),
  lookups: ({ state }, inputs) => lookupsIn(state, inputs),
});

const DeclaredIntegerLookup = defineLayer({
  name: "IntegerLookup",
  pythonParams: "... name",
  params: {},
  options: {
    maxTokens: shared.maxTokens,
    numOovIndices,
    maskToken: p.optional(tokenOf("int64")),
    oovToken: nullOr(p.anything, -1),
    vocabulary: shared.vocabulary,
    vocabularyDtype: p.withDefault(choice("int64"), "int64"),
    idfWeights: shared.idfWeights,
    invert: p.flag,
    outputMode: shared.outputMode,
    sparse: p.flag,
    padToMaxTokens: p.flag,
    oovMethod: p.withDefault(choice("floormod", "farmhash"), "floormod"),
    salt,
  },
  dtype: () => "int64",
  init(config): Lookup {
    const hashes = config.oovMethod === "farmhash";
    if (config.salt !== null && !hashes)
      throw badOption("salt", "`salt` is given, but this layer does not hash.", 'Add `{ oovMethod: "farmhash" }`.');
    const oovToken = p.optional(tokenOf("int64")).convert(config.oovToken, "oovToken", {});
    const hash = hashes ? hashFor(config.salt) : null;
    return shared.firstLookup({ ...config, tokenDtype: "int64", oovToken, hash }, config);
  },
  build: (self) => shared.fixDepth(self),
  call: ({ state }, inputs, { tracedShape }) => applyLookup(state, inputs, tracedShape),
  summary: (self) => shared.summary(self),
  contents: (self) => shared.contents(self),
  lookups: ({ state }, inputs) => lookupsIn(state, inputs),
});

for (const owner of [DeclaredStringLookup, DeclaredIntegerLookup] as shared.LookupClass[]) {
  shared.defineVocabularyMethods(owner);
  defineLayerMethod(owner, {
    name: "adapt",
    params: { data: p.anything },
    options: { steps },
    run(self, args) {
      const { tokenDtype } = self.state.scheme;
      shared.adaptVocabulary(self, args.data, args.steps, (piece) => {
        const tokens = toAny(piece, "data", { hint: tokenDtype });
        requireKind(tokens, tokenDtype === "string", "data");
        return castTo(tokens, tokenDtype);
      });
    },
  });
}

/**
 * Turns strings into ids, or into vectors of them. The mask's id comes first, then those of unknown tokens.
 * @example new tf.keras.layers.StringLookup({ vocabulary: ["a", "b"] })(["b", "z"]) // [2, 0]
 */
export const StringLookup: new (options?: LookupOptions<string>) => shared.VocabularyLayer = DeclaredStringLookup;

/**
 * Turns any integers into consecutive ids, or into vectors of them.
 * @example new tf.keras.layers.IntegerLookup({ vocabulary: [12, 36] })([36, 7]) // [2, 0]
 */
export const IntegerLookup: new (
  options?: LookupOptions<number> & { oovMethod?: "floormod" | "farmhash" },
) => shared.VocabularyLayer<number> = DeclaredIntegerLookup;
