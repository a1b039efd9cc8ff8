// Python runs without ever returning to the event loop, and a sandbox has no SharedArrayBuffer. But a worker can ask,
// synchronously, whether a blob URL still stands. So the frame holds a row of them, and revokes one for each Stop.

function stands(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

/** The worker's end. Where a browser refuses even a token that stands, Stop is left to end the worker. */
export class StopTokens {
  readonly #tokens: string[] = [];
  #arrived = 0;
  #spent = 0;
  #works?: boolean;

  add(url: string): void {
    this.#works ??= stands(url);
    if (this.#arrived++ >= this.#spent) this.#tokens.push(url);
  }

  /** For when the same Stop arrives as a message: it is over, and the next token takes its place. */
  spend(): void {
    this.#spent++;
    this.#tokens.shift();
  }

  isStopWanted(): boolean {
    return this.#works === true && this.#tokens.length > 0 && !stands(this.#tokens[0]);
  }
}
