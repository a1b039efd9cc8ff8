import { ValueError, WrongTypeError } from "../../errors/errors.ts";
import { currentLanguage } from "../../errors/language.ts";
import { kindOf } from "../../errors/words.ts";
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { pad } from "../../ops/array/pad.ts";
import { rankedDims } from "../../ops/checks.ts";
import { toAny } from "../../ops/convert/to-tensor.ts";
import { subtract } from "../../ops/math/binary.ts";
import * as p from "../../ops/params.ts";
import { ensureShape } from "../../ops/shape/identity.ts";
import { shape } from "../../ops/shape/shape.ts";
import { squeeze } from "../../ops/shape/squeeze.ts";
import { toDense } from "../../ops/sparse/dense.ts";
import { lower } from "../../ops/strings/each.ts";
import { ngrams } from "../../ops/strings/ngrams.ts";
import { regexReplace } from "../../ops/strings/regex.ts";
import { split } from "../../ops/strings/split.ts";
import { unicodeSplit } from "../../ops/strings/unicode.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { asUser } from "../../values/dispatch.ts";
import type { Param } from "../../values/op.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { isTuple } from "../../values/tuple.ts";
import { steps } from "../adapt.ts";
import { defineLayer, defineLayerMethod } from "../define.ts";
import { atLeast, badOption, choice, nullOr } from "../params.ts";
import { applyLookup, type Lookup, lookupsIn } from "./apply.ts";
import * as shared from "./members.ts";

type TextFunction = (texts: AnyTensor) => unknown;
type Standardize = "lower_and_strip_punctuation" | "lower" | "strip_punctuation" | TextFunction | null;
type Split = "whitespace" | "character" | TextFunction | null;

interface Tokenizing {
  readonly standardize: Standardize;
  readonly split: Split;
  readonly ngrams: readonly number[] | null;
}

const ASCII_PUNCTUATION = "[[:punct:]]";

function functionOr<Choice>(words: Param<Choice>): Param<Choice | TextFunction> {
  return {
    convert: (value, name, written) =>
      typeof value === "function" ? (value as TextFunction) : words.convert(value, name, written),
  };
}

/** One number stands for all the widths up to it. */
const widths: Param<number[]> = {
  convert(value, name, written) {
    if (!Array.isArray(value))
      return Array.from({ length: atLeast(0).convert(value, name, written) }, (_, at) => at + 1);
    if (isTuple(value) || currentLanguage() !== "python") return p.listOf(atLeast(1)).convert(value, name, written);
    throw badOption(name, `\`${name}\` is ${kindOf(value)}.`, "Use a tuple, as in `(1, 2)`.");
  },
};

const texts: Param<AnyTensor> = {
  convert(value, name) {
    const given = value instanceof SparseTensor ? toDense(value) : toAny(value, name, { dtype: "string" });
    if (given.dtype === "string") return given;
    throw new ValueError(
      `\`TextVectorization\` takes text, but \`${name}\` is ${given.dtype}.`,
      {
        code: "wrong-dtype",
        path: [name],
        expected: "string",
        actual: given.dtype,
        fix: "Check that it got the text and not the labels, and that it runs only once.",
      },
      { marks: [{ param: name }] },
    );
  },
};

function resultOf(func: TextFunction, input: AnyTensor, name: string, isSeen: boolean): AnyTensor {
  const result = isSeen ? asUser(() => func(input)) : func(input);
  if (result !== null && result !== undefined) return toAny(result, name);
  throw new WrongTypeError(`The function \`${name}\` returned nothing.`, {
    code: "function-result",
    path: [name],
    fix: "Return the new strings.",
  });
}

/** A column of texts counts as a vector of them. */
function oneTextEach(input: AnyTensor): AnyTensor {
  const dims = rankedDims(input, "inputs");
  if (dims.length < 2) return input;
  if (dims.at(-1) === 1) return squeeze(input, { axis: [-1] });
  throw new ValueError(
    `\`TextVectorization\` splits one text for each example, but these texts have the shape ${shapeText(dims)}.`,
    {
      code: "wrong-shape",
      axis: dims.length - 1,
      expected: 1,
      fix: "Pass a vector of texts. If they are tokens already, make the layer with `{ split: null }`.",
    },
  );
}

function callsUser({ standardize, split }: Tokenizing): boolean {
  return typeof standardize === "function" || typeof split === "function";
}

/** `isSeen` is whether the calls in the user's functions become steps. */
function tokenize(
  { standardize, split: cut, ngrams: sizes }: Tokenizing,
  input: AnyTensor,
  isSeen: boolean,
): AnyTensor {
  let text = input;
  if (typeof standardize === "function") text = resultOf(standardize, text, "standardize", isSeen);
  else {
    if (standardize?.includes("lower")) text = lower(text);
    if (standardize?.includes("punctuation")) text = regexReplace(text, ASCII_PUNCTUATION, "");
  }
  if (cut !== null) text = oneTextEach(text);
  if (typeof cut === "function") text = resultOf(cut, text, "split", isSeen);
  else if (cut !== null) text = cut === "whitespace" ? split(text) : unicodeSplit(text, "UTF-8");
  return sizes === null ? text : ngrams(text, sizes);
}

/** Cuts or pads the last axis of the ids to `length`, or pads it to the longest row. */
function fitted(ids: AnyTensor, length: number | null, keepsRagged: boolean): AnyTensor {
  if (length === null) return ids instanceof RaggedTensor && !keepsRagged ? ids.toTensor() : ids;
  if (keepsRagged) return ids.get("...", `:${length}`);
  const outer = rankedDims(ids, "inputs").slice(0, -1);
  if (ids instanceof RaggedTensor) return ids.toTensor({ shape: [...outer.map(() => null), length] });
  if (ids.placeholder === null && length > 0 && ids.shape.get(-1) === 0)
    throw new ValueError("This text has no tokens, and Keras pads such a text only within a batch.", {
      code: "no-tokens",
      fix: "Batch the texts first, or filter out the empty ones.",
    });
  const start = ids.get("...", `:${length}`) as Tensor;
  const paddings = [...outer.map(() => [0, 0]), [0, subtract(length, shape(start).get(-1))]];
  return ensureShape(pad(start, paddings), [...outer, length]);
}

const Declared = defineLayer({
  name: "TextVectorization",
  pythonParams: "... name",
  params: {},
  options: {
    maxTokens: shared.maxTokens,
    standardize: nullOr(
      functionOr(choice("lower_and_strip_punctuation", "lower", "strip_punctuation")),
      "lower_and_strip_punctuation",
    ),
    split: nullOr(functionOr(choice("whitespace", "character")), "whitespace"),
    ngrams: p.optional(widths),
    outputMode: shared.outputMode,
    outputSequenceLength: p.optional(atLeast(0)),
    padToMaxTokens: p.flag,
    vocabulary: shared.vocabulary,
    idfWeights: shared.idfWeights,
    sparse: p.flag,
    ragged: p.flag,
    encoding: shared.encoding,
  },
  dtype: () => "string",
  init(config): Lookup {
    const forIds = config.ragged ? "ragged" : config.outputSequenceLength === null ? null : "outputSequenceLength";
    if (forIds !== null && config.outputMode !== "int")
      throw badOption(
        forIds,
        `\`${forIds}\` is for sequences of ids, but this layer gives ${config.outputMode} vectors.`,
        "Leave out either it or `outputMode`.",
      );
    const [maskToken, oovToken] = [ByteStrings.from([""]), ByteStrings.from(["[UNK]"])];
    const fixed = { tokenDtype: "string", numOovIndices: 1, maskToken, oovToken, invert: false, hash: null } as const;
    return shared.firstLookup({ ...config, ...fixed }, config);
  },
  inputs: texts,
  build: (self) => shared.fixDepth(self),
  inlinedIf: (config) => callsUser(config),
  call({ config, state }, inputs, { tracedShape }) {
    const result = applyLookup(
      state,
      tokenize(config, inputs, true),
      config.split === null && config.ngrams === null ? tracedShape : null,
    );
    return config.outputMode === "int"
      ? fitted(result as AnyTensor, config.outputSequenceLength, config.ragged)
      : result;
  },
  summary: (self) => shared.summary(self),
  contents: (self) => shared.contents(self),
  // A look at a step must not call the user's functions again.
  lookups: ({ config, state }, inputs) =>
    callsUser(config) ? undefined : lookupsIn(state, tokenize(config, inputs as AnyTensor, false)),
});

shared.defineVocabularyMethods(Declared);

defineLayerMethod(Declared, {
  name: "adapt",
  params: { data: p.anything },
  // Keras takes `batchSize` and does nothing with it.
  options: { batchSize: p.optional(p.int), steps },
  run: (self, { data, steps }) =>
    shared.adaptVocabulary(self, data, steps, (piece) =>
      tokenize(self.config, texts.convert(piece, "data", {}), false),
    ),
});

/**
 * Cleans texts, splits them into tokens, and turns those into ids or vectors. Id 0 pads, and id 1 is for unknown tokens.
 * @example new tf.keras.layers.TextVectorization({ vocabulary: ["cat", "sat"] })(["The cat sat.", "Cat!"]) // [[1, 2, 3], [2, 0, 0]]
 */
export const TextVectorization: new (
  options?: shared.VocabularyOptions & {
    standardize?: Standardize;
    split?: Split;
    /** The widths of the runs of tokens to use, or the greatest of them. */
    ngrams?: number | readonly number[] | null;
    outputSequenceLength?: number | null;
    ragged?: boolean;
  },
) => shared.VocabularyLayer = Declared;
