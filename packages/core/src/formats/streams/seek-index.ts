/** Places to resume from, evenly spread along a file. When there are too many, every other one is dropped. */
export class SeekIndex<Mark> {
  #marks: Mark[] = [];
  #spacing: number;
  readonly #capacity: number;
  /** The position from which another mark is wanted. */
  due = 0;

  constructor(spacing: number, capacity: number) {
    this.#spacing = spacing;
    this.#capacity = capacity;
  }

  /** Expects a position of at least `due`. */
  add(position: number, mark: Mark): void {
    if (this.#marks.length === this.#capacity) {
      this.#marks = this.#marks.filter((_, at) => at % 2 === 0);
      this.#spacing *= 2;
    }
    this.#marks.push(mark);
    this.due = position + this.#spacing;
  }

  /** The last mark that passes `test`. */
  last(test: (mark: Mark) => boolean): Mark | undefined {
    return this.#marks.findLast(test);
  }
}
