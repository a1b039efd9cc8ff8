import { RowsplitError } from "../errors/errors.ts";
import { checkSize } from "../errors/limits.ts";
import { attempt } from "./pass.ts";
import type { Element, Pull } from "./stage.ts";

/** The most elements that a stage may hold at once. */
export const MAX_HELD = 2 ** 22;

export function hold(buffer: Element[], element: Element): void {
  checkSize(buffer.length + 1, "elements in memory", MAX_HELD);
  buffer.push(element);
}

export interface Group<Key> {
  readonly key: Key;
  readonly size: number;
  readonly members: Element[];
}

/** Gives each group as soon as it is full, and at the end those that are not, in the order of their keys. */
export function groupsOf<Key extends number | bigint>(
  pull: Pull,
  keyOf: (element: Element) => Key,
  sizeOf: (key: Key) => number,
): () => Group<Key> | null {
  const filling = new Map<Key, Group<Key>>();
  let leftOver: Group<Key>[] | undefined;
  return () => {
    for (let element = pull(); element !== null; element = pull()) {
      const key = keyOf(element);
      const group = filling.get(key) ?? { key, size: sizeOf(key), members: [] };
      checkSize(filling.set(key, group).size, "groups in memory", MAX_HELD);
      hold(group.members, element);
      if (group.members.length < group.size) continue;
      filling.delete(key);
      return group;
    }
    leftOver ??= [...filling.values()].sort((a, b) => (a.key < b.key ? 1 : -1));
    return leftOver.pop() ?? null;
  };
}

/** Gives the next `sizeOf()` elements, or fewer at the end. As in TensorFlow, an error costs those gathered before it. */
export function runsOf(pull: Pull, sizeOf: () => number): () => Element[] {
  let gathered: Element[] = [];
  return () => {
    const size = sizeOf();
    while (gathered.length < size) {
      const element = attempt(pull);
      if (element === null) break;
      if (element instanceof RowsplitError) {
        gathered = [];
        throw element;
      }
      hold(gathered, element);
    }
    const run = gathered;
    gathered = [];
    return run;
  };
}
