import type { Piece } from "./code.ts";
import { UNKNOWN } from "./template.ts";

/** What an unqualified name is completed with. */
export interface Defaults {
  catalog?: string;
  namespace: string[];
}

export interface TableReference {
  parts: string[];
  /** The catalog that is meant if the parts name none. */
  catalog?: string;
  /** Whether a default gave its qualifier. */
  isCompleted?: boolean;
  /** The dbt source that it was named by, if no manifest says which namespace that is. */
  source?: string;
  line: number | null;
}

/** What one statement names. */
export interface StatementNames {
  tables: TableReference[];
  /** Every name that may be a column's, in lower case, with its first line. */
  names: Map<string, number | null>;
}

const words = (list: string) => new Set(list.split(" "));
const BEFORE_TABLE = words("from join into update table using overwrite describe truncate");
/** These stand between such a word and the table. */
const MODIFIERS = words("table into if not exists only extended formatted");
const AFTER_FROM = words("select where by having limit window qualify set values view returning");
const USE_KINDS = words("catalog database schema namespace");
/** Spark reads a table's branch, tag or snapshot as `table.branch_name`. */
const SELECTOR = /^(?:branch|tag|snapshot_id|at_timestamp)_|^changes$/;

/** The statement, or a pair of parentheses or brackets in it. */
interface Scope {
  /** False for arguments, as in `extract(year FROM day)`. */
  isQuery: boolean;
  isInFrom: boolean;
  /** The names that its `WITH` has defined so far. They hide tables. */
  defined: Set<string>;
  /** The name that these parentheses define. */
  defines?: string;
}

const namesOf = (piece: Piece | undefined) => piece?.parts.map(({ name }) => name) ?? [];

/** The defaults after a `USE`, or undefined for any other statement. */
export function defaultsAfter([verb, first, second]: Piece[], before: Defaults) {
  if (verb?.text !== "use") return undefined;
  const hasKind = second !== undefined && USE_KINDS.has(first?.text ?? "");
  const parts = namesOf(hasKind ? second : first);
  if (parts.some((part) => part.includes(UNKNOWN))) return { namespace: [] };
  if (hasKind && first?.text === "catalog") return { catalog: parts[0], namespace: [] };
  return { catalog: parts.length > 1 ? parts[0] : before.catalog, namespace: parts };
}

function referencesTo(piece: Piece, { catalog, namespace }: Defaults): TableReference[] {
  const written = namesOf(piece);
  const line = piece.parts[0]?.line ?? null;
  const hasSelector = written.length > 1 && SELECTOR.test(written.at(-1) ?? "");
  return (hasSelector ? [written, written.slice(0, -1)] : [written]).flatMap((parts) => {
    // A placeholder may stand for any qualifier.
    const known = parts.slice(parts.findLastIndex((part) => part.includes(UNKNOWN)) + 1);
    if (known.length < parts.length) return known.length ? { parts: known, line } : [];
    const isCompleted = parts.length === 1;
    return { parts: isCompleted ? [...namespace, ...parts] : parts, catalog, isCompleted, line };
  });
}

/** The name in `WITH name AS (` or `, name (a, b) AS (`, given the place of the last parenthesis. */
function definedAt(pieces: Piece[], at: number): string | undefined {
  if (pieces[at - 1]?.text !== "as") return undefined;
  let name = at - 2;
  if (pieces[name]?.text === ")") {
    do name--;
    while (pieces[name]?.parts.length || pieces[name]?.text === ",");
    name--;
  }
  const isListed = ["with", "recursive", ","].includes(pieces[name - 1]?.text ?? "");
  return isListed ? namesOf(pieces[name])[0] : undefined;
}

/** An alias and a function are not, and neither is the word in `DATE '…'` or `ORDER BY`. */
const mayBeColumn = (pieces: Piece[], at: number) =>
  pieces[at - 1]?.text !== "as" && !["(", "'", "by"].includes(pieces[at + 1]?.text ?? "");

/** Tells tables from other names by where they stand, so that SQL of any engine can be read. */
export function statementNames(pieces: Piece[], defaults: Defaults): StatementNames {
  const found: StatementNames = { tables: [], names: new Map() };
  const outer: Scope[] = [];
  let scope: Scope = { isQuery: true, isInFrom: false, defined: new Set() };
  let isTableDue = false;
  const isDefined = ([name = "", ...rest]: string[]) =>
    !rest.length && [scope, ...outer].some(({ defined }) => defined.has(name));

  for (const [at, piece] of pieces.entries()) {
    const { text, parts } = piece;
    const before = pieces[at - 1]?.text;
    if (text === "(" || text === "[") {
      // `USING (id)` lists columns, and `FROM (a JOIN b)` tables.
      isTableDue &&= before !== "using";
      outer.push(scope);
      const defines = definedAt(pieces, at);
      scope = { isQuery: isTableDue, isInFrom: isTableDue, defined: new Set(), defines };
    } else if (text === ")" || text === "]") {
      const { defines } = scope;
      scope = outer.pop() ?? scope;
      if (defines) scope.defined.add(defines);
      isTableDue = false;
    } else if (isTableDue && MODIFIERS.has(text)) {
      // The table is still to come.
    } else if (isTableDue && parts.length && !["select", "with", "set", "values"].includes(text)) {
      if (!isDefined(namesOf(piece))) found.tables.push(...referencesTo(piece, defaults));
      isTableDue = false;
    } else {
      scope.isQuery ||= text === "select";
      const isOperand = text === "from" && (!scope.isQuery || before === "distinct");
      isTableDue = !isOperand && (BEFORE_TABLE.has(text) || (text === "," && scope.isInFrom));
      if (isTableDue && text === "from") scope.isInFrom = true;
      else if (AFTER_FROM.has(text) || (text === "with" && before === "(")) scope.isInFrom = false;
      if (!mayBeColumn(pieces, at)) continue;
      for (const { name, line } of parts) if (!found.names.has(name)) found.names.set(name, line);
    }
  }
  return found;
}
