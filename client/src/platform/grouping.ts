/** The items by name, each group in the items' order. `Map.groupBy` is too new for some browsers. */
export function groupBy<Item, Name>(items: Item[], nameOf: (item: Item) => Name): Item[][] {
  const groups = new Map<Name, Item[]>();
  for (const item of items) {
    const name = nameOf(item);
    const group = groups.get(name) ?? [];
    group.push(item);
    groups.set(name, group);
  }
  return [...groups.values()];
}
