const natural = new Intl.Collator("en", { numeric: true }).compare;

const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** Flyway's and golang-migrate's scripts that take a migration back. */
export const isUndoScript = (path: string): boolean =>
  /^U\d[\d._]*__|\.down\.sql$/i.test(nameOf(path));

/** Natural order, so `V2` before `V10`. Flyway's go by name in whatever folder, the repeatable last. */
export function inScriptOrder<Item>(items: Item[], pathOf: (item: Item) => string): Item[] {
  function keyOf(item: Item) {
    const [path, name] = [pathOf(item), nameOf(pathOf(item))];
    if (/^R__/i.test(name)) return `2 ${name}`;
    return /^V\d[\d._]*__/i.test(name) ? `0 ${name}` : `1 ${path}`;
  }
  return items.toSorted((a, b) => natural(keyOf(a), keyOf(b)));
}
