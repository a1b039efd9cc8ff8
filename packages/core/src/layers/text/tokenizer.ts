// Keras's older tokenizer, which works on plain strings and lists.
import { ValueError } from "../../errors/errors.ts";
import { count, quote } from "../../errors/words.ts";
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { allocate, type NumberArray } from "../../kernels/buffers/storage.ts";
import { startText } from "../../ops/lookup/cells.ts";
import * as p from "../../ops/params.ts";
import type { ResourceContents } from "../../values/contents.ts";
import { type ArgsOf, declare, defineMethod, unfollowed } from "../../values/define.ts";
import { dispatch } from "../../values/dispatch.ts";
import type { Param, Params } from "../../values/op.ts";
import { Resource } from "../../values/resource.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { Value } from "../../values/value.ts";
import { choice } from "../params.ts";
import { plainText, type WordOptions, wordOptions, wordsOf } from "./words.ts";

type Text = string | readonly string[];
type Mode = "binary" | "count" | "freq" | "tfidf";

const options = {
  numWords: p.optional(p.int),
  ...wordOptions,
  charLevel: p.flag,
  oovToken: p.optional(p.text),
  analyzer: p.optional(p.callback),
};

export interface Fitted extends ArgsOf<typeof options> {
  readonly documentCount: number;
  readonly wordCounts: ReadonlyMap<string, number>;
  readonly wordDocs: ReadonlyMap<string, number>;
  readonly wordIndex: ReadonlyMap<string, number>;
  readonly indexWord: ReadonlyMap<number, string>;
}

const make = declare({
  name: "keras.preprocessing.text.Tokenizer",
  pythonParams: "...",
  params: {},
  options,
  spec: null,
  run(settings): Tokenizer {
    const [wordCounts, wordDocs, wordIndex, indexWord] = [new Map(), new Map(), new Map(), new Map()];
    const state: Fitted = { ...settings, documentCount: 0, wordCounts, wordDocs, wordIndex, indexWord };
    return Reflect.construct(Resource, [state], Tokenizer);
  },
  origin: unfollowed,
});

/** Numbers words from 1, the commonest first. Only ids below `numWords` are given out. */
export class Tokenizer extends Resource<Fitted> {
  /** Adds these texts to the counts, and numbers all the words again. */
  declare readonly fitOnTexts: (texts: readonly Text[]) => void;
  declare readonly textsToSequences: (texts: readonly Text[]) => number[][];
  declare readonly sequencesToTexts: (sequences: readonly (readonly number[])[]) => string[];
  declare readonly textsToMatrix: (texts: readonly Text[], options?: { mode?: Mode }) => Tensor;
  declare readonly sequencesToMatrix: (sequences: readonly (readonly number[])[], options?: { mode?: Mode }) => Tensor;

  /** @example new tf.keras.preprocessing.text.Tokenizer({ oovToken: "?" }) */
  constructor(
    options?: WordOptions & {
      numWords?: number;
      charLevel?: boolean;
      oovToken?: string;
      analyzer?: (text: string) => string[];
    },
  );
  constructor(...args: unknown[]) {
    super((dispatch(make, args) as Tokenizer).state);
  }

  get wordIndex(): Map<string, number> {
    return new Map(this.state.wordIndex);
  }

  get wordCounts(): Map<string, number> {
    return new Map(this.state.wordCounts);
  }

  /** @internal */
  get summary(): string {
    const words = [...this.state.wordIndex.keys()];
    return words.length === 0
      ? "not fitted yet"
      : `${count(words.length, "word")}: ${startText(words.length, (at) => quote(words[at]))}`;
  }

  /** @internal */
  get contents(): ResourceContents | undefined {
    const { wordIndex, wordCounts, numWords } = this.state;
    const words = [...wordIndex.keys()];
    if (words.length === 0) return undefined;
    const numbers = (of: ReadonlyMap<string, number>) =>
      makeTensor(
        "int32",
        [words.length],
        Int32Array.from(words, (word) => of.get(word) ?? 0),
      );
    const word = makeTensor("string", [words.length], ByteStrings.from(words));
    const note = numWords ? `Only ids below ${numWords} are given out` : undefined;
    return { columns: { id: numbers(wordIndex), word, count: numbers(wordCounts) }, note };
  }

  get [Symbol.toStringTag](): string {
    return "Tokenizer";
  }
}

/** A list is a text that is split already. */
function tokensOf(state: Fitted, text: Text): readonly string[] {
  if (typeof text !== "string") return state.lower ? text.map((word) => word.toLowerCase()) : text;
  if (state.charLevel) return [...(state.lower ? text.toLowerCase() : text)];
  return state.analyzer === null
    ? wordsOf(text, state)
    : p.listOf(plainText).convert(state.analyzer(text), "analyzer", {});
}

function fitted(state: Fitted, texts: readonly Text[]): Fitted {
  const [wordCounts, wordDocs] = [new Map(state.wordCounts), new Map(state.wordDocs)];
  for (const text of texts) {
    const words = tokensOf(state, text);
    for (const word of words) wordCounts.set(word, (wordCounts.get(word) ?? 0) + 1);
    for (const word of new Set(words)) wordDocs.set(word, (wordDocs.get(word) ?? 0) + 1);
  }
  const ranked = [...wordCounts].sort(([, a], [, b]) => b - a).map(([word]) => word);
  const wordIndex = new Map(
    (state.oovToken === null ? ranked : [state.oovToken, ...ranked]).map((word, at) => [word, at + 1]),
  );
  const indexWord = new Map(Array.from(wordIndex, ([word, id]) => [id, word]));
  return { ...state, documentCount: state.documentCount + texts.length, wordCounts, wordDocs, wordIndex, indexWord };
}

const isKept = ({ numWords }: Fitted, id: number | undefined): id is number =>
  id !== undefined && !(numWords && id >= numWords);

const oovIdOf = ({ oovToken, wordIndex }: Fitted): number | undefined =>
  oovToken === null ? undefined : wordIndex.get(oovToken);

function sequencesOf(state: Fitted, texts: readonly Text[]): number[][] {
  const oov = oovIdOf(state);
  return texts.map((text) =>
    tokensOf(state, text)
      .map((word) => state.wordIndex.get(word))
      .map((id) => (isKept(state, id) ? id : oov))
      .filter((id) => id !== undefined),
  );
}

function textsOf(state: Fitted, sequences: readonly number[][]): string[] {
  const oov = state.indexWord.get(oovIdOf(state) ?? -1);
  const wordOf = (id: number): string | undefined => (isKept(state, id) ? state.indexWord.get(id) : undefined) ?? oov;
  return sequences.map((ids) => ids.flatMap((id) => wordOf(id) ?? []).join(" "));
}

function matrixOf(state: Fitted, sequences: readonly number[][], mode: Mode): Tensor {
  if (state.documentCount === 0 && (mode === "tfidf" || !state.numWords))
    throw new ValueError("This tokenizer has seen no texts.", {
      code: "not-adapted",
      fix: "Call its `fitOnTexts` first.",
    });
  const width = state.numWords || state.wordIndex.size + 1;
  const cells = allocate("float64", sequences.length * width) as NumberArray;
  for (const [row, ids] of sequences.entries()) {
    const counts = new Map<number, number>();
    for (const id of ids) if (id >= -width && id < width) counts.set(id, (counts.get(id) ?? 0) + 1);
    for (const [id, times] of counts) {
      const documents = state.wordDocs.get(state.indexWord.get(id) ?? "") ?? 0;
      const tfidf = (1 + Math.log(times)) * Math.log(1 + state.documentCount / (1 + documents));
      cells[row * width + ((id + width) % width)] = { binary: 1, count: times, freq: times / ids.length, tfidf }[mode];
    }
  }
  return makeTensor("float64", [sequences.length, width], cells);
}

const texts: Param<Text[]> = {
  convert(value, name, written) {
    const text: Param<Text> = {
      convert: (item) => (Array.isArray(item) ? p.listOf(plainText) : plainText).convert(item, name, written),
    };
    if (value instanceof Value) plainText.convert(value, name, written);
    // Keras iterates over a plain string, and so takes each character for a text.
    return p.listOf(text).convert(typeof value === "string" ? [...value] : value, name, written);
  },
};
const sequences = p.listOf(p.listOf(p.int));
const mode = p.withDefault(choice("binary", "count", "freq", "tfidf"), "binary");

function method<P extends Params, O extends Params>(
  name: string,
  params: P,
  options: O,
  run: (self: Tokenizer, args: ArgsOf<P> & ArgsOf<O>) => unknown,
): void {
  defineMethod([Tokenizer], {
    name: `${make.name}.${name}`,
    pythonParams: "...",
    params: { self: p.checked("a `Tokenizer`", (value) => value instanceof Tokenizer), ...params },
    options,
    spec: null,
    run: (args) => run(args.self as Tokenizer, args as never),
    origin: unfollowed,
  });
}

method("fitOnTexts", { texts }, {}, (self, args) => {
  self.state = fitted(self.state, args.texts);
});
method("textsToSequences", { texts }, {}, ({ state }, args) => sequencesOf(state, args.texts));
method("sequencesToTexts", { sequences }, {}, ({ state }, args) => textsOf(state, args.sequences));
method("textsToMatrix", { texts }, { mode }, ({ state }, args) =>
  matrixOf(state, sequencesOf(state, args.texts), args.mode),
);
method("sequencesToMatrix", { sequences }, { mode }, ({ state }, args) => matrixOf(state, args.sequences, args.mode));
