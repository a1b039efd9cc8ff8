// A message's lists and maps as an array and an object that write through to it.
import { IndexError, ValueError } from "../../../errors/errors.ts";
import { count, quote } from "../../../errors/words.ts";
import type { MessageNode } from "./node.ts";

const isIndex = (key: string | symbol): key is string => typeof key === "string" && /^-?\d+$/.test(key);

function gap(length: number, key: string): IndexError {
  return new IndexError(
    `This list has ${count(length, "value")} and cannot have gaps, so ${key} cannot be set or deleted.`,
    {
      code: "index-out-of-range",
      actual: key,
      fix: "Add values with `push`, and remove them with `splice`.",
    },
  );
}

/** `store` checks and converts what goes in, and `show` what comes out. */
export function liveList<Stored, Shown>(
  node: MessageNode,
  items: Stored[],
  store: (given: unknown, at: number) => Stored,
  show: (item: Stored) => Shown,
): Shown[] {
  const splice = (start: number, removed: number, added: unknown[]): Shown[] => {
    // Converting comes first, so that a refusal changes nothing.
    const stored = added.map((given, at) => store(given, Math.max(start, 0) + at));
    node.touch();
    return items.splice(start, removed, ...stored).map(show);
  };
  const insert = (start: number, added: unknown[]): number => {
    splice(start, 0, added);
    return items.length;
  };
  // The built-in forms of these leave gaps on their way.
  const methods: Record<string | symbol, unknown> = {
    __proto__: null,
    push: (...added: unknown[]) => insert(items.length, added),
    unshift: (...added: unknown[]) => insert(0, added),
    pop: () => splice(-1, 1, [])[0],
    shift: () => splice(0, 1, [])[0],
    splice: (start = items.length, removed = items.length, ...added: unknown[]) => splice(start, removed, added),
  };
  return new Proxy(items, {
    get: (_, key) =>
      methods[key] ?? (isIndex(key) && key in items ? show(items[Number(key)]) : Reflect.get(items, key)),
    set(_, key, value) {
      if (key === "length" && Number.isInteger(value) && value >= 0 && value <= items.length)
        splice(value, items.length, []);
      else if (isIndex(key) && Number(key) >= 0 && Number(key) <= items.length) splice(Number(key), 1, [value]);
      else throw gap(items.length, `\`${String(key)}\``);
      return true;
    },
    deleteProperty(_, key) {
      throw gap(items.length, `\`${String(key)}\``);
    },
  }) as unknown as Shown[];
}

/** JavaScript looks for these on any object, which must not add them as keys. */
const isProbe = (key: string): boolean => key === "then" || key === "toJSON" || key in Object.prototype;

/** As in Python, reading a missing key adds it. */
export function liveMap<Shown>(node: MessageNode, show: (entry: MessageNode) => Shown): Record<string, Shown> {
  const has = (key: string | symbol): key is string => node.entries.has(key as string);
  return new Proxy<Record<string, Shown>>(
    {},
    {
      get: (plain, key) =>
        has(key) || (typeof key === "string" && !isProbe(key)) ? show(node.entry(key)) : Reflect.get(plain, key),
      has: (_, key) => has(key),
      ownKeys: () => [...node.entries.keys()],
      getOwnPropertyDescriptor: (_, key) =>
        has(key) ? { value: show(node.entry(key)), enumerable: true, configurable: true } : undefined,
      deleteProperty(_, key) {
        node.entries.delete(key as string);
        return true;
      },
      set(_, key) {
        throw new ValueError(
          `A message cannot be assigned to the key ${quote(String(key))}: the map owns its values.`,
          {
            code: "message-assigned",
            path: [String(key)],
            fix: "Read the key, which adds it, and call `copyFrom` on what you get.",
          },
        );
      },
    },
  );
}
