import { reduceMean, reduceVariance } from "../../ops/math/reduce.ts";
import type { Tensor } from "../../values/tensor.ts";

/** The mean and the variance of batches that come one at a time. */
export class RunningMoments {
  mean: Float64Array | null = null;
  #squares = new Float64Array(0);
  #count = 0;

  /** Expects float64 values. They are pooled along each axis where `dims`, the same in every call, has size 1. */
  add(values: Tensor, dims: readonly number[]): void {
    const axis = [...dims.keys()].filter((along) => dims[along] === 1);
    const [means, variances] = [reduceMean, reduceVariance].map(
      (reduce) => reduce(values, { axis }).storage as Float64Array,
    );
    if (this.mean === null)
      [this.mean, this.#squares] = [new Float64Array(means.length), new Float64Array(means.length)];
    const added = values.storage.length / means.length;
    if (added === 0) return;
    const total = this.#count + added;
    for (let at = 0; at < means.length; at++) {
      const shift = means[at] - this.mean[at];
      this.mean[at] += (shift * added) / total;
      this.#squares[at] += variances[at] * added + (shift * shift * this.#count * added) / total;
    }
    this.#count = total;
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  variance(): Float64Array {
    return this.#squares.map((sum) => sum / this.#count);
  }
}
