import { eachOf, takeRuns } from "../../kernels/buffers/copy.ts";
import { compareValues, zeroStorage } from "../../kernels/buffers/storage.ts";
import { KeyIndex } from "../../kernels/collections/key-index.ts";
import { Level, mergeLevels } from "../../kernels/rows/level.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { type Scheme, specialCount, Vocabulary, withOovWeights } from "./vocabulary.ts";

/** What `adapt` has seen so far. */
export class TokenCounts {
  readonly #index = new KeyIndex();
  readonly #totals: number[] = [];
  /** For each token, how many documents hold it, and the last one that does. */
  readonly #documentsWith: number[] = [];
  readonly #lastDocument: number[] = [];
  #documents = 0;

  /** Each row is a document, or else the whole is one. */
  add({ tree: { levels, storage } }: AnyTensor, byRow: boolean): void {
    const numbers = this.#index.add(storage);
    while (this.#totals.length < this.#index.size) {
      this.#totals.push(0);
      this.#documentsWith.push(0);
      this.#lastDocument.push(-1);
    }
    const rows =
      byRow && levels.length > 0
        ? mergeLevels([...levels.slice(1), Level.uniform(storage.length, 1)])
        : Level.uniform(1, storage.length);
    for (let row = 0; row < rows.nrows; row++, this.#documents++) {
      for (let at = rows.start(row), end = rows.start(row + 1); at < end; at++) {
        const token = numbers[at];
        this.#totals[token]++;
        if (this.#lastDocument[token] !== this.#documents) this.#documentsWith[token]++;
        this.#lastDocument[token] = this.#documents;
      }
    }
  }

  /** The commonest tokens first, and the greatest first among equals. */
  vocabulary(scheme: Scheme): Vocabulary {
    const all = this.#index.keys(zeroStorage(scheme.tokenDtype, 0));
    const reserved = [scheme.maskToken, scheme.oovToken].flatMap((token) =>
      token === null ? [] : [...this.#index.find(token)],
    );
    const kept = Array.from(this.#totals.keys())
      .filter((token) => !reserved.includes(token))
      .sort((a, b) => this.#totals[b] - this.#totals[a] || compareValues(all, b, a))
      .slice(0, scheme.maxTokens === null ? undefined : Math.max(0, scheme.maxTokens - specialCount(scheme)));
    const idf = (token: number): number => Math.log(1 + this.#documents / (1 + this.#documentsWith[token]));
    const weights = scheme.outputMode === "tf_idf" ? withOovWeights(scheme, kept.map(idf)) : null;
    return new Vocabulary(scheme, takeRuns(all, eachOf(Int32Array.from(kept))), weights);
  }
}
