import { Resource } from "../values/resource.ts";

/** How many layers of each class have been given a name. */
class NameCounts extends Resource<ReadonlyMap<string, number>> {
  get [Symbol.toStringTag](): string {
    return "NameCounts";
  }
}

export const nameCounts = new NameCounts(new Map());

/** Keras's name for the next layer of a class: `string_lookup`, then `string_lookup_1`. */
export function uniqueName(className: string): string {
  const stem = className.replace(/(?<=.)(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase();
  const used = nameCounts.state.get(stem) ?? 0;
  nameCounts.state = new Map(nameCounts.state).set(stem, used + 1);
  return used === 0 ? stem : `${stem}_${used}`;
}
