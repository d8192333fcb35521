import { publishVersion } from "../catalog/folder/table.ts";
import { agreement, canNameOneTable, fullName, partsOf, SANDBOX } from "../catalog/names.ts";
import { openTable, type Table } from "../catalog/table.ts";
import { newTableMetadata } from "../changes/create.ts";
import { sampleRows } from "../changes/sample-rows.ts";
import { baseOf } from "../metadata/base.ts";
import { currentSnapshot, totalsOf } from "../metadata/snapshots.ts";
import { checkAccepted, commitChanges } from "../plan/commit.ts";
import { type ChangeRequest, planChanges } from "../plan/plan.ts";
import { BergscopeError, fail, problem } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Statement, StatementOf } from "../sql/ast.ts";
import { tableOf, timestampNote } from "../sql/compile.ts";
import { tableDefinitionOf } from "../sql/definition.ts";
import { parseSql } from "../sql/parse.ts";
import { saysTimestamp } from "../sql/types.ts";
import { checkFree, isSameName, type Sandbox } from "./sandbox.ts";

export interface CreateOptions {
  /** Overrides the namespace of every table in the script. */
  namespace?: string[];
  /** Inserts a few made-up rows into a new table, and again after each ALTER. */
  sampleRows?: boolean;
  /** With `refuse`, a table that exists is a conflict even under IF NOT EXISTS. */
  existing?: "use" | "refuse";
  /** Gives the time of each commit. */
  clock?: () => number;
}

/** A table that the script has a CREATE for. */
interface ScriptTable {
  written: string[];
  table: Table;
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
  readonly #options: CreateOptions;

  constructor(sandbox: Sandbox, options: CreateOptions) {
    this.#sandbox = sandbox;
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

  async #create(statement: StatementOf<"create">): Promise<void> {
    const { namespace: given, existing, clock = Date.now } = this.#options;
    const written = statement.table;
    const namespace = given ?? (written.length > 1 ? written.slice(0, -1) : [SANDBOX]);
    const handle = this.#sandbox.unstored({ namespace, name: written.at(-1) ?? "" });
    const own = this.tables.map(({ table }) => table.handle.entry);
    const stored = await this.#sandbox.list();
    const same = [...own, ...(existing === "refuse" ? [] : stored)].find(
      (entry) => statement.ifAbsent && isSameName(entry, handle.entry),
    );
    if (same) {
      this.notices.push(problem("table_kept", { table: fullName(same) }));
      const found = own.includes(same) ? undefined : await this.#sandbox.find(same.id);
      if (found) this.tables.push({ written, table: await openTable(found), deferred: [] });
      return;
    }
    checkFree(handle.entry, [...stored, ...own]);
    const now = clock();
    const metadata = newTableMetadata(tableDefinitionOf(statement, now), handle.folder, now);
    await publishVersion(handle.storage, handle.folder, 1, metadata);
    const created = { written, table: await openTable(handle) };
    if (own.length)
      this.notices.push(problem("table_also_created", { table: fullName(handle.entry) }));
    this.notices.push(...timestampNote(statement.columns.some(({ type }) => saysTimestamp(type))));
    this.tables.push(created);
    await this.#addSampleRows(created);
  }

  async run(statement: Statement): Promise<void> {
    if (statement.kind === "create") return this.#create(statement);
    if (statement.kind === "select") return;
    const target = namedIn(this.tables, tableOf(statement) ?? this.tables[0]?.written ?? []);
    if (target.deferred) return void target.deferred.push(statement);
    await this.#commit(target, { statements: [statement] });
    if (statement.kind === "alter") await this.#addSampleRows(target);
  }

  async finish(): Promise<void> {
    const sandbox = this.#sandbox;
    for (const { table, deferred: statements } of this.tables)
      if (statements) checkAccepted(await planChanges(table, { statements }));
    const made = this.tables.flatMap(({ table, deferred }) => (deferred ? [] : table.handle));
    await sandbox.exclusively(() => sandbox.store(made));
    try {
      for (const target of this.tables)
        if (target.deferred) await this.#commit(target, { statements: target.deferred });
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
export async function createTables(sandbox: Sandbox, sql: string, options: CreateOptions = {}) {
  const statements = parseSql(sql);
  if (statements[0]?.kind !== "create") fail("create_expected", {});
  const script = new CreateScript(sandbox, options);
  for (const statement of statements) {
    await script.run(statement).catch((error) => {
      if (error instanceof BergscopeError) error.span = statement.span;
      throw error;
    });
  }
  await script.finish();
  const notices = new Map(script.notices.map((notice) => [notice.message, notice]));
  return { id: script.tables[0]?.table.handle.entry.id ?? "", notices: [...notices.values()] };
}
