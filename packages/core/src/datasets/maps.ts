export function entryIn<Key, Item>(map: Map<Key, Item>, key: Key, make: () => Item): Item {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Item;
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) entryIn(groups, keyOf(item), () => []).push(item);
  return groups;
}
