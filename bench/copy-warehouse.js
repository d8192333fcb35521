// Makes a large warehouse from the tables of a small one, as hard links, a hundred to a namespace.
import { linkSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";

const [originals, target, count] = process.argv.slice(2);
const names = readdirSync(originals);

for (let at = 0; at < Number(count); at++) {
  const from = join(originals, names[at % names.length]);
  const to = join(target, `area${Math.floor(at / 100)}`, `t${at}`);
  for (const entry of readdirSync(from, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const link = join(to, relative(from, file));
    mkdirSync(dirname(link), { recursive: true });
    linkSync(file, link);
  }
}
