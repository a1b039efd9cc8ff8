const BITS = 5;
const WIDTH = 2 ** BITS;

type Node = readonly unknown[];

function withItem(node: Node | undefined, shift: number, index: number, item: unknown): Node {
  const copy = node === undefined ? [] : node.slice();
  const slot = (index >>> shift) % WIDTH;
  copy[slot] = shift === 0 ? item : withItem(copy[slot] as Node | undefined, shift - BITS, index, item);
  return copy;
}

/** An immutable list that may have holes. It is a tree of short arrays, so a change copies only one path down it. */
export class PersistentList<Item> {
  readonly length: number;
  readonly #root: Node;
  /** The bits of an index below those that pick the root's child. */
  readonly #shift: number;

  constructor(length: number, root: Node = [], shift = 0) {
    this.length = length;
    this.#root = root;
    this.#shift = shift;
  }

  at(index: number): Item | undefined {
    let node: unknown = index >>> this.#shift < WIDTH ? this.#root : undefined;
    for (let shift = this.#shift; shift >= 0 && node !== undefined; shift -= BITS) {
      node = (node as Node)[(index >>> shift) % WIDTH];
    }
    return node as Item | undefined;
  }

  /** An index past the end makes the list longer. */
  with(index: number, item: Item): PersistentList<Item> {
    let [root, shift] = [this.#root, this.#shift];
    for (; index >>> shift >= WIDTH; shift += BITS) root = [root];
    return new PersistentList(Math.max(this.length, index + 1), withItem(root, shift, index, item), shift);
  }
}
