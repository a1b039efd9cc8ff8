const SLICE_MILLISECONDS = 20;
const MAX_STRIDE = 1024;

/** Tells a loop when its slice of time is over. Reading the clock costs more than a small loop's body, so it skips. */
export class Pacer {
  #stride = 1;
  #untilClock = 1;
  #lastClock = Date.now();
  #sliceStart = this.#lastClock;

  due(): boolean {
    if (--this.#untilClock > 0) return false;
    const now = Date.now();
    this.#stride = now - this.#lastClock > 1 ? 1 : Math.min(this.#stride * 2, MAX_STRIDE);
    this.#untilClock = this.#stride;
    this.#lastClock = now;
    if (now - this.#sliceStart < SLICE_MILLISECONDS) return false;
    this.#sliceStart = now;
    return true;
  }
}
