import type { Host } from "../session/host.ts";

type Callback = (...args: unknown[]) => void;

/** A cell's `setTimeout` and `setInterval`. They end with the cell, so that nothing changes its values afterwards. */
export class CellTimers {
  readonly #host: Host;
  readonly #onError: (thrown: unknown) => void;
  readonly #waiting = new Map<number, () => void>();
  #lastId = 0;

  constructor(host: Host, onError: (thrown: unknown) => void) {
    this.#host = host;
    this.#onError = onError;
  }

  /** The names that a cell sees. Their owner is looked up at each call: a function may outlive its own cell. */
  static globals(current: () => CellTimers | undefined) {
    const start =
      (repeats: boolean) =>
      (callback: Callback, delay = 0, ...args: unknown[]) => {
        const timers = current();
        return timers ? timers.#start(++timers.#lastId, () => callback(...args), delay, repeats) : 0;
      };
    const clear = (id: number) => current()?.cancel(id);
    return { setTimeout: start(false), setInterval: start(true), clearTimeout: clear, clearInterval: clear };
  }

  cancel(id: number): void {
    this.#waiting.get(id)?.();
    this.#waiting.delete(id);
  }

  /** Says whether any timer was still waiting. */
  cancelAll(): boolean {
    const ids = [...this.#waiting.keys()];
    for (const id of ids) this.cancel(id);
    return ids.length > 0;
  }

  #start(id: number, callback: () => void, delay: number, repeats: boolean): number {
    const fire = () => {
      this.#waiting.delete(id);
      if (repeats) this.#start(id, callback, delay, true);
      try {
        callback();
      } catch (thrown) {
        this.#onError(thrown);
      }
    };
    this.#waiting.set(id, this.#host.after(delay, fire));
    return id;
  }
}
