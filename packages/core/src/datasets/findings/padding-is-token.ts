import { count } from "../../errors/words.ts";
import type { NumberArray } from "../../kernels/buffers/storage.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { EvidenceCell, EvidenceRow, Survey, Verdict } from "./finding.ts";
import { isShared } from "./shared/ops.ts";
import { opsOf, partialText, positionsOf } from "./shared/stages.ts";
import { inLeaf, numbersIn } from "./shared/values.ts";

const IDS = /^int(32|64)$/;
const SHOWN_TOKENS = 10;
const SHOWN_PADDING = 3;

/** Counts the sequences that hold the padding value as a token. */
class Sequences {
  read = 0;
  holding = 0;
  longest = 0;
  shortest = Infinity;
  least = Infinity;
  /** The shortest that holds it, which gets the most padding. */
  example?: NumberArray;
  /** Up to three other values. With fewer, the sequences are masks or segment ids. */
  readonly others = new Set<number>();
  readonly padding: number;

  constructor(padding: number) {
    this.padding = padding;
  }

  add(tokens: NumberArray): void {
    const { padding } = this;
    // A run at the end is earlier padding, or an end token that pads on purpose.
    const end = tokens.findLastIndex((token) => token !== padding);
    let holds = false;
    for (let at = 0; at <= end; at++) {
      if (tokens[at] === padding) holds = true;
      else if (this.others.size < 3) this.others.add(tokens[at]);
      this.least = Math.min(this.least, tokens[at]);
    }
    this.read++;
    [this.shortest, this.longest] = [Math.min(this.shortest, tokens.length), Math.max(this.longest, tokens.length)];
    if (holds) this.holding++;
    if (holds && tokens.length < (this.example?.length ?? Infinity)) this.example = tokens.slice();
  }

  get isAmbiguous(): boolean {
    return this.holding > 0 && this.others.size > 1 && this.shortest < this.longest;
  }

  describe(caller: string, where: string): { title: string; message: string; evidence: EvidenceRow[] } {
    const { padding, example = new Int32Array(), longest } = this;
    const start = example.length <= SHOWN_TOKENS ? 0 : Math.max(0, example.indexOf(padding) - 2);
    const shown = Array.from(example.slice(start, start + SHOWN_TOKENS));
    const isCut = start + shown.length < example.length;
    const cells: EvidenceCell[] = [
      ...(start > 0 ? [{ text: "…" }] : []),
      ...shown.map((token): EvidenceCell => ({ text: String(token), mark: token === padding ? "odd" : undefined })),
      ...(isCut ? [{ text: "…" }] : []),
      ...Array<EvidenceCell>(Math.min(SHOWN_PADDING, longest - example.length)).fill({
        text: String(padding),
        mark: "padding",
      }),
    ];
    return {
      title: "The padding is also a token",
      message: `${caller} pads with ${padding}, which is also a real value${where} of ${this.holding} of ${count(this.read, "sequence")}. A mask made by comparing with ${padding} would hide those tokens too.`,
      evidence: [{ kind: "cells", label: "One of them, padded", cells }],
    };
  }
}

const adviceFor = (padding: number): string =>
  `Keep ${padding} for padding alone by giving the tokens other ids, or pad with another value, or carry each length along.`;

function* inBatches(survey: Survey): Generator<Verdict> {
  const { stages } = survey;
  for (const stage of positionsOf(stages, /^(paddedBatch|bucketBySequenceLength)$/)) {
    const {
      inputs: [input],
      args: { paddingValues = [], batchSize },
    } = stages[stage];
    const { leaves } = stages[input];
    for (const [leaf, { dtype, dims }] of leaves.entries()) {
      const padding = paddingValues[leaf];
      if (typeof padding !== "number" || !IDS.test(dtype) || (dims !== null && (dims.length !== 1 || dims[0] !== null)))
        continue;
      // A batch of one is padded only up to a length that is given.
      if (batchSize === 1 && stages[stage].leaves[leaf].dims?.[1] === null) continue;
      const sequences = new Sequences(padding);
      // A length may leave out the start and end tokens, so it need only differ by the same number each time.
      const offsets: number[] = [];
      // The leaves that have told so far where each sequence ends: its length, a mask, or ids that are never padding.
      let telling = [...leaves.keys()].filter((other) => other !== leaf);
      survey.onElement(input, (element) => {
        const tokens = numbersIn(element.leaves[leaf]);
        sequences.add(tokens);
        telling = telling.filter((other) => {
          const numbers = numbersIn(element.leaves[other]);
          if (leaves[other].dims?.every((dim) => dim === 1)) {
            offsets[other] ??= tokens.length - numbers[0];
            return numbers[0] + offsets[other] === tokens.length;
          }
          const width = (leaves[other].dims ?? []).slice(1).reduce<number>((size, dim) => size * (dim ?? NaN), 1);
          if (leaves[other].dtype === "string" || width !== 1)
            return (
              leaves[other].dims?.[0] === null &&
              (leaves[other].dtype === "string" || numbers.length === width * tokens.length)
            );
          return numbers.length === tokens.length && !numbers.includes(paddingValues[other] ?? NaN);
        });
      });
      yield (reads) => {
        if (!sequences.isAmbiguous || telling.length > 0) return undefined;
        const isFree = leaves.length === 1 && sequences.least >= 0;
        return {
          stage,
          ...sequences.describe(`\`${stages[stage].name}\``, inLeaf(leaves[leaf])),
          advice: adviceFor(padding),
          partial: partialText(stages, reads, input) && `Seen in the first ${count(sequences.read, "sequence")}.`,
          edit: isFree
            ? { stage, edit: { label: "Pad with -1", kind: "set-argument", param: "paddingValues", value: -1 } }
            : undefined,
        };
      };
    }
  }
}

function* inFunctions(survey: Survey): Generator<Verdict> {
  const { stages } = survey;
  for (const { stage, op, fn } of opsOf(stages, ({ role, dtype = "" }) => role === "pads" && IDS.test(dtype))) {
    const { name, value: padding, inputs } = fn.ops[op];
    // Another use of the ragged tensor, or another that is padded beside it, may give the lengths or a mask.
    if (
      padding === undefined ||
      !fn.outputs.includes(op) ||
      isShared(fn, inputs[0]) ||
      fn.ops.filter(({ role }) => role === "pads").length > 1
    )
      continue;
    const sequences = new Sequences(padding);
    survey.onOperand(stage, op, ({ value }) => {
      if (!(value instanceof RaggedTensor) || value.tree.levels.length !== 2) return true;
      const [tokens, { splits }] = [numbersIn(value), value.tree.levels[1]];
      for (let row = 1; row < splits.length; row++) sequences.add(tokens.subarray(splits[row - 1], splits[row]));
      return false;
    });
    yield (reads) =>
      sequences.isAmbiguous
        ? {
            stage,
            op,
            ...sequences.describe(`\`${name}\``, ""),
            advice: adviceFor(padding),
            partial: partialText(stages, reads, stage),
          }
        : undefined;
  }
}

export function* paddingIsToken(survey: Survey): Generator<Verdict> {
  yield* inBatches(survey);
  yield* inFunctions(survey);
}
