import { acceptsQualifier, fits, levelsOf, partsOf, type QualifiedName } from "../catalog/names.ts";
import { problem } from "../problems/problem.ts";
import type { Mention, SearchedReaders } from "../shapes/mentions.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Reader } from "./reader.ts";
import type { StatementNames, TableReference } from "./statement-names.ts";

/** The SQL of all known readers, as it was when it was read. */
export interface ReaderIndex {
  searched: SearchedReaders;
  /** Those that name the table and the column with this path, or just the table if that is empty. */
  mentionsOf(table: QualifiedName, path: string[]): Mention[];
}

interface Use {
  reader: Reader;
  reference: TableReference;
  names: StatementNames["names"];
}

/** Whether a written name can mean a table, given the open namespaces with their catalogs first. */
function nameMatcher(namespaces: string[][]) {
  const search = { namespaces, namesakes: [], problems: [] };
  const lower = namespaces.map((place) => place.map((level) => level.toLowerCase()));
  const catalogs = new Set(lower.map(([catalog]) => catalog));
  const innermost = new Set(lower.map((place) => place.slice(1).at(-1)));

  return (
    { parts, catalog, isCompleted, source }: TableReference,
    table: QualifiedName,
  ): boolean => {
    // A dbt source is called as its namespace unless it says otherwise.
    const written = source && innermost.has(source.toLowerCase()) ? [source, ...parts] : parts;
    const own = table.catalog?.toLowerCase();
    if (fits(written, [...table.namespace, table.name])) {
      const meant = catalog?.toLowerCase();
      return !meant || !own || meant === own || !catalogs.has(meant);
    }
    const whole = partsOf(table);
    // `USE prod` may have chosen a catalog and not a namespace.
    const isInCatalog = isCompleted && written.length === 2 && levelsOf(written)[0] === own;
    return (
      isInCatalog ||
      fits(written, whole) ||
      fits(whole, written) ||
      acceptsQualifier(written, table, true, search)
    );
  };
}

/** Undefined if the statement does not name the column. */
function lineOf({ reference, names }: Use, path: string[]): number | null | undefined {
  const [top, last] = [path[0], path.at(-1)];
  if (top === undefined || last === undefined) return reference.line;
  return names.has(top.toLowerCase()) ? names.get(last.toLowerCase()) : undefined;
}

export function indexReaders(
  readers: Reader[],
  namespaces: string[][],
  problems: Problem[],
): ReaderIndex {
  const byTableName = new Map<string | undefined, Use[]>();
  for (const reader of readers)
    for (const { tables, names } of reader.statements)
      for (const reference of tables) {
        const name = reference.parts.at(-1)?.toLowerCase();
        const uses = byTableName.get(name) ?? [];
        uses.push({ reader, reference, names });
        byTableName.set(name, uses);
      }
  const canMean = nameMatcher(namespaces);
  const count = (kind: Mention["kind"]) =>
    readers.filter(({ identity }) => identity.kind === kind).length;
  const unclosed = readers.flatMap(({ isClosed, identity }) =>
    isClosed ? [] : problem("reader_unclosed", { reader: identity.name }),
  );
  const distinct = new Map([...problems, ...unclosed].map((each) => [each.message, each]));

  return {
    searched: {
      views: count("view"),
      dbtModels: count("dbt-model"),
      sqlFiles: count("sql-file"),
      problems: [...distinct.values()],
    },
    mentionsOf(table, path) {
      const lines = new Map<Reader, number | null>();
      for (const use of byTableName.get(table.name.toLowerCase()) ?? []) {
        const line = lineOf(use, path);
        if (line === undefined || lines.get(use.reader) || !canMean(use.reference, table)) continue;
        lines.set(use.reader, line);
      }
      return [...lines].map(([{ identity }, line]) => ({ ...identity, line }));
    },
  };
}
