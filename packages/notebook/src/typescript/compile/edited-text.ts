interface Replacement {
  end: number;
  text: string;
}

/** A run of the result that stands for the original from `source` on. */
interface Piece {
  start: number;
  length: number;
  source: number;
  isCopy: boolean;
}

/**
 * Edits at the offsets of an original text, and the way back from the result to those offsets.
 * magic-string does this too, but weighs 11 KB of the 300 that a first picture may take.
 */
export class EditedText {
  readonly original: string;
  #head = "";
  readonly #closing = new Map<number, string>();
  readonly #opening = new Map<number, string>();
  readonly #replaced = new Map<number, Replacement>();

  constructor(original: string) {
    this.original = original;
  }

  prepend(text: string): void {
    this.#head = text + this.#head;
  }

  /** Joins what ends at `at`, after what was added there before. */
  appendLeft(at: number, text: string): this {
    this.#closing.set(at, (this.#closing.get(at) ?? "") + text);
    return this;
  }

  /** Joins what starts at `at`, before what was added there before. */
  prependRight(at: number, text: string): this {
    this.#opening.set(at, text + (this.#opening.get(at) ?? ""));
    return this;
  }

  /** Edits inside the range go with it. What is added at its ends stays. */
  update(start: number, end: number, text: string): this {
    if (end > start && end >= (this.#replaced.get(start)?.end ?? end)) this.#replaced.set(start, { end, text });
    return this;
  }

  remove(start: number, end: number): this {
    return this.update(start, end, "");
  }

  /** `sourceOffset` maps a line and column of `text`, both counted from 0, to the original. */
  finish(): { text: string; sourceOffset(line: number, column: number): number | undefined } {
    const { original } = this;
    const stops = new Set([
      ...this.#closing.keys(),
      ...this.#opening.keys(),
      ...this.#replaced.keys(),
      original.length,
    ]);
    const pieces: Piece[] = [];
    let [text, done] = [this.#head, 0];
    function add(part: string, source: number, isCopy: boolean): void {
      if (part) pieces.push({ start: text.length, length: part.length, source, isCopy });
      text += part;
    }
    for (const at of Uint32Array.from(stops).sort()) {
      if (at >= done) {
        add(original.slice(done, at), done, true);
        text += (this.#closing.get(at) ?? "") + (this.#opening.get(at) ?? "");
      }
      const replacement = this.#replaced.get(at);
      if (replacement && at >= done) add(replacement.text, at, false);
      done = Math.max(done, replacement?.end ?? at);
    }
    return { text, sourceOffset: (line, column) => traceBack(text, pieces, line, column) };
  }
}

/** Gives the start of a word. Added text stands for what comes before it in its line. */
function traceBack(text: string, pieces: readonly Piece[], line: number, column: number): number | undefined {
  if (line < 0) return undefined;
  const lineStart = text.split("\n", line).reduce((offset, each) => offset + each.length + 1, 0);
  const piece = pieces.findLast(({ start }) => start <= lineStart + column);
  if (!piece || piece.start + piece.length <= lineStart) return undefined;
  if (!piece.isCopy) return piece.source;
  let at = Math.min(lineStart + column, piece.start + piece.length - 1);
  while (at > piece.start && /\w\w/.test(text.slice(at - 1, at + 1))) at--;
  return piece.source + at - piece.start;
}
