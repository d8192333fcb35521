import {
  agreement,
  bestNamesakes,
  canNameOneTable,
  fits,
  fullName,
  type NameSearch,
  NOTHING_OPEN,
  partsOf,
  SANDBOX,
} from "../catalog/names.ts";
import { openTable, type Table } from "../catalog/table.ts";
import { newTableMetadata } from "../changes/create.ts";
import { sampleRows } from "../changes/sample-rows.ts";
import { baseOf } from "../metadata/base.ts";
import { currentSnapshot, totalsOf } from "../metadata/snapshots.ts";
import { checkAccepted, commitChanges } from "../plan/commit.ts";
import { type ChangeRequest, planChanges } from "../plan/plan.ts";
import { TableNames } from "../plan/table-names.ts";
import { pacer } from "../problems/cancel.ts";
import { BergscopeError, fail, problem } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { SqlDialect } from "../shapes/change.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Statement, StatementOf } from "../sql/ast.ts";
import { tableOf } from "../sql/compile.ts";
import { tableDefinitionOf } from "../sql/definition.ts";
import { parseSql } from "../sql/parse.ts";
import { checkFree, clash, isSameName, type Sandbox } from "./sandbox.ts";
import { unstoredTable } from "./unstored-table.ts";

export interface CreateOptions {
  sqlDialect?: SqlDialect;
  /** Overrides the namespace of every table in the script. */
  namespace?: string[];
  /** Inserts a few made-up rows into a new table, and again after each ALTER. */
  sampleRows?: boolean;
  /**
   * For a table that exists, under IF NOT EXISTS: `use` commits its statements to it, `leave` gives
   * them back in a notice, and `refuse` makes it a conflict.
   */
  existing?: "use" | "leave" | "refuse";
  /** Gives the time of each commit. */
  clock?: () => number;
}

type SearchName = (written: string[]) => Promise<NameSearch>;

/** A table that the script has a CREATE for. */
interface ScriptTable {
  written: string[];
  table: Table;
  names: TableNames;
  /** For a new one. */
  print?(): Promise<Problem[]>;
  /** For one that existed: its statements, which wait until all else has gone well. */
  deferred?: Statement[];
}

/** The table of the script that a statement names. */
function namedIn(tables: ScriptTable[], written: string[]): ScriptTable {
  const scoreOf = ({ written: created, table }: ScriptTable) => {
    const names = [created, partsOf(table.handle.entry)];
    const possible = names.filter((name) => canNameOneTable(name, written));
    return Math.max(0, ...possible.map((name) => agreement(name, written)));
  };
  const best = Math.max(1, ...tables.map(scoreOf));
  const [first, ...others] = tables.filter((each) => scoreOf(each) === best);
  const namesOf = (some: ScriptTable[]) =>
    some.map(({ table }) => fullName(table.handle.entry)).join(", ");
  const label = pathLabel(written);
  if (!first) return fail("other_table", { written: label, named: label, table: namesOf(tables) });
  if (others.length)
    fail("table_ambiguous", { written: label, tables: namesOf([first, ...others]) });
  return first;
}

/** One run of a script. New tables are built in memory, and stored only if all went well. */
class CreateScript {
  readonly tables: ScriptTable[] = [];
  readonly notices: Problem[] = [];
  readonly #sandbox: Sandbox;
  readonly #searchName: SearchName;
  readonly #options: CreateOptions;

  constructor(sandbox: Sandbox, searchName: SearchName, options: CreateOptions) {
    this.#sandbox = sandbox;
    this.#searchName = searchName;
    this.#options = options;
  }

  async #commit(target: ScriptTable, request: ChangeRequest): Promise<void> {
    const { table } = target;
    target.table = await commitChanges(table, baseOf(table.metadata), request, this.#options.clock);
  }

  async #addSampleRows(target: ScriptTable): Promise<void> {
    if (!this.#options.sampleRows) return;
    const { metadata } = target.table;
    const rows = sampleRows(metadata.schema, totalsOf(currentSnapshot(metadata)).records ?? 0);
    await this.#commit(target, { changes: [rows] });
  }

  #add(written: string[], table: Table, rest: Pick<ScriptTable, "print" | "deferred">) {
    const names = new TableNames({ ...table, searchName: this.#searchName });
    const added = { written, table, names, ...rest };
    this.tables.push(added);
    return added;
  }

  /** IF NOT EXISTS looks only in the sandbox, though its author may have thought of another table. */
  async #noteNamesakes(written: string[], table: string): Promise<void> {
    for (const entry of bestNamesakes(written, await this.#searchName(written)))
      if (entry.source !== SANDBOX)
        this.notices.push(problem("table_open_elsewhere", { table, other: fullName(entry) }));
  }

  async #create(statement: StatementOf<"create">): Promise<void> {
    const { namespace: given, existing, clock = Date.now } = this.#options;
    const written = statement.table;
    const namespace = given ?? (written.length > 1 ? written.slice(0, -1) : [SANDBOX]);
    const empty = this.#sandbox.unstored({ namespace, name: written.at(-1) ?? "" });
    const table = fullName(empty.entry);
    const own = this.tables.map((each) => each.table.handle.entry);
    const stored = await this.#sandbox.list();
    if (statement.ifAbsent) await this.#noteNamesakes(written, table);
    // A given namespace can make one table of two names.
    const isRepeat = this.tables.some(
      (each) =>
        isSameName(each.table.handle.entry, empty.entry) && canNameOneTable(each.written, written),
    );
    if (statement.ifAbsent && isRepeat)
      return void this.notices.push(problem("table_kept", { table }));
    if (own.some((entry) => clash(entry, empty.entry))) fail("table_repeated", { table });
    const same = stored.find((entry) => isSameName(entry, empty.entry));
    const found =
      same && statement.ifAbsent && existing !== "refuse" && (await this.#sandbox.find(same.id));
    if (found) {
      this.notices.push(problem("table_kept", { table: fullName(found.entry) }));
      return void this.#add(written, await openTable(found), { deferred: [] });
    }
    checkFree(empty.entry, stored);
    const now = clock();
    const definition = tableDefinitionOf(statement, now);
    const metadata = newTableMetadata(definition, empty.folder, now);
    const { handle, print } = unstoredTable(empty, metadata);
    if (own.length) this.notices.push(problem("table_also_created", { table }));
    this.notices.push(...definition.notices);
    await this.#addSampleRows(this.#add(written, await openTable(handle), { print }));
  }

  async run(statement: Statement): Promise<void> {
    if (statement.kind === "create") return this.#create(statement);
    if (statement.kind === "select") return;
    const ownName =
      statement.kind === "insert" &&
      this.tables.find(({ written }) => fits(statement.table.slice(-1), written))?.written.at(-1);
    const written = tableOf(statement, ownName || undefined) ?? this.tables[0]?.written ?? [];
    const target = namedIn(this.tables, written);
    // What says more than the CREATE did may mean another open table.
    if (!fits(written, target.written)) this.notices.push(...(await target.names.check(written)));
    if (target.deferred) return void target.deferred.push(statement);
    await this.#commit(target, { statements: [statement] });
    if (statement.kind === "alter") await this.#addSampleRows(target);
  }

  #leave({ table, deferred = [] }: ScriptTable, script: string): void {
    const { entry } = table.handle;
    const sql = deferred.map(({ span }) => `${script.slice(span.start, span.end)};`).join("\n");
    const params = {
      table: fullName(entry),
      tableId: entry.id,
      count: deferred.length,
      sql,
    };
    if (deferred.length) this.notices.push(problem("statements_left", params));
  }

  async finish(script: string): Promise<void> {
    const sandbox = this.#sandbox;
    const existing = this.tables.filter(({ deferred }) => deferred);
    const isLeft = this.#options.existing === "leave";
    if (isLeft) for (const target of existing) this.#leave(target, script);
    const changed = isLeft ? [] : existing;
    for (const { table, deferred: statements = [] } of changed)
      checkAccepted(await planChanges(table, { statements }));
    for (const { print } of this.tables) this.notices.push(...((await print?.()) ?? []));
    const made = this.tables.flatMap(({ table, deferred }) => (deferred ? [] : table.handle));
    await sandbox.exclusively(() => sandbox.store(made));
    try {
      for (const target of changed)
        await this.#commit(target, { statements: target.deferred ?? [] });
    } catch (error) {
      for (const handle of made) await sandbox.exclusively(() => sandbox.delete(handle));
      throw error;
    }
  }
}

/**
 * Runs a script that starts with CREATE TABLE. On a new table each statement is a commit; if one
 * fails, none is kept. Gives the id of the script's first table, and what there is to say.
 */
export async function createTables(
  sandbox: Sandbox,
  sql: string,
  options: CreateOptions = {},
  searchName: SearchName = async () => NOTHING_OPEN,
) {
  const statements = parseSql(sql, options.sqlDialect);
  if (statements[0]?.kind !== "create") fail("create_expected", {});
  const [script, pace] = [new CreateScript(sandbox, searchName, options), pacer()];
  for (const statement of statements) {
    await pace();
    await script.run(statement).catch((error) => {
      if (error instanceof BergscopeError) error.span = statement.span;
      throw error;
    });
  }
  await script.finish(sql);
  const notices = new Map(script.notices.map((notice) => [notice.message, notice]));
  return { id: script.tables[0]?.table.handle.entry.id ?? "", notices: [...notices.values()] };
}
