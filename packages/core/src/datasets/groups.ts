import { RowsplitError } from "../errors/errors.ts";
import { checkSize } from "../errors/limits.ts";
import { HOLE } from "./blame/run.ts";
import { attempt, type Pass } from "./pass.ts";
import type { Element, Pull } from "./stage.ts";

/** The most elements that a stage may hold at once. */
export const MAX_HELD = 2 ** 22;

export function hold<T>(buffer: T[], element: T): void {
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

/** The same pull, which also tells `note` of each hole. */
export function countingHoles(pull: Pull, note: () => void): Pull {
  return () => {
    try {
      return pull();
    } catch (error) {
      if (error === HOLE) note();
      throw error;
    }
  };
}

/**
 * Gives the next `sizeOf()` elements, or fewer at the end, with null for each hole. As in TensorFlow, an error costs
 * those gathered before it.
 */
export function runsOf(pull: Pull, sizeOf: () => number, pass?: Pass): () => (Element | null)[] {
  let gathered: (Element | null)[] = [];
  return () => {
    const size = sizeOf();
    while (gathered.length < size) {
      const element = attempt(pull);
      if (element === null) break;
      if (element instanceof RowsplitError && element !== HOLE) {
        if (pass) pass.scope.run.lost += gathered.length;
        gathered = [];
        throw element;
      }
      hold(gathered, element instanceof RowsplitError ? null : element);
    }
    const run = gathered;
    gathered = [];
    return run;
  };
}

/** Where a check has cut an endless dataset, the last group is short only for that reason. This makes it up with holes. */
export function madeUp<T>({ scope }: Pass, members: T[], size: number): (T | null)[] {
  if (scope.lap === null || scope.run.cut === null || members.length === 0 || members.length >= size) return members;
  return [...members, ...new Array<null>(Math.min(size, MAX_HELD) - members.length).fill(null)];
}

/** The same for a window, which has no place for holes: its members are repeated. */
export function repeatedUp(pass: Pass, members: Element[], size: number): Element[] {
  const all = madeUp(pass, members, size);
  return all === members ? members : all.map((_, at) => members[at % members.length]);
}
