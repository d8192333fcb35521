import type { TableDetail, TableEntry } from "@bergscope/core/shapes";
import { useMutation } from "@tanstack/react-query";
import { useNavigate, useParams } from "@tanstack/react-router";
import { commitChanges } from "../api/changes.ts";
import { ApiError } from "../api/client.ts";
import { createTable, deleteTable } from "../api/sandbox.ts";
import { useSources } from "../api/sources.ts";
import { fetchTableDetail, setTableDetail, useTableList } from "../api/tables.ts";
import {
  appendStatements,
  splitStatements,
  tableNamedIn,
  withoutComments,
} from "../sql-editor/script-text.ts";
import { draftStore } from "./draft/store.ts";
import { sampleRows } from "./sample-rows.ts";

/** A statement pasted after a CREATE TABLE is meant for that table, among all of its name. */
let lastCreatedId: string | undefined;

interface Creation {
  sql: string;
  namespace?: string[];
  /** Whether to insert sample rows after each statement. */
  withRows?: boolean;
}

const startsWith = (word: string, statement: string) =>
  withoutComments(statement).trimStart().toLowerCase().startsWith(word);

async function withSampleRows(table: TableDetail): Promise<TableDetail> {
  return commitChanges(table, { changes: [sampleRows(table.schema, table.totals.records ?? 0)] });
}

async function createWithRows(sql: string, namespace?: string[]): Promise<TableDetail> {
  // A trial of the whole places an error in the script as it was written.
  const trial = await createTable(sql, namespace);
  await deleteTable(trial.id);
  const [first = "", ...rest] = splitStatements(sql);
  const created = await createTable(first, namespace);
  try {
    let table = await withSampleRows(created);
    for (const statement of rest) {
      table = await commitChanges(table, { sql: statement });
      if (startsWith("alter", statement)) table = await withSampleRows(table);
    }
    return { ...table, notices: created.notices };
  } catch (error) {
    await deleteTable(created.id);
    throw error;
  }
}

/** The SELECTs that a script ends with, which still apply once it has run. */
function closingQueries(sql: string): string {
  const statements = splitStatements(sql);
  const start = statements.findLastIndex((statement) => !startsWith("select", statement)) + 1;
  return statements
    .slice(start)
    .map((statement) => `${statement.trim()};`)
    .join("\n");
}

export function useOpenInChange() {
  const navigate = useNavigate();
  return (table: TableDetail) => {
    setTableDetail(table);
    return navigate({ to: "/tables/$id/change", params: { id: table.id } });
  };
}

/** Runs a script that starts with CREATE TABLE, and goes to the table. */
export function useCreateTable(onCreated: () => void) {
  const open = useOpenInChange();
  const creation = useMutation({
    mutationFn: ({ sql, namespace, withRows }: Creation) =>
      (withRows ? createWithRows : createTable)(sql, namespace),
    onSuccess({ notices, ...table }, { sql }) {
      const created = { ...table, notices: [] };
      lastCreatedId = table.id;
      draftStore(created).set({
        draft: { sql: closingQueries(sql), binding: null },
        outcome: { kind: "created", notices },
      });
      onCreated();
      return open(created);
    },
  });
  const { error } = creation;
  const isTaken = error instanceof ApiError && error.problem.code === "table_exists";
  return { ...creation, freeNamespace: isTaken ? `${error.problem.params.freeNamespace}` : null };
}

/** How many levels of a table's namespace, from the innermost, a name's qualifier agrees with. */
function agreement({ namespace }: TableEntry, qualifier: string[]): number {
  const differs = namespace
    .toReversed()
    .findIndex((level, at) => level.toLowerCase() !== qualifier.at(-1 - at));
  return differs < 0 ? namespace.length : differs;
}

/** The table that a script of ALTER or INSERT statements names, and a way to take the script there. */
export function useNamedTable(sql: string, onMoved: () => void) {
  const qualifier = tableNamedIn(sql).map((part) => part.toLowerCase());
  const name = qualifier.pop();
  const hasCatalogs = Boolean(useSources().data?.catalogs.length);
  const near = useTableList().tables ?? [];
  const inCatalogs = useTableList("list", hasCatalogs && name !== undefined).tables ?? [];
  const { id: openId } = useParams({ strict: false });
  const open = useOpenInChange();
  const namesakes = [...inCatalogs, ...near].filter((table) => table.name.toLowerCase() === name);
  const best = Math.max(...namesakes.map((table) => agreement(table, qualifier)));
  const named = namesakes.filter((table) => agreement(table, qualifier) === best);
  const withId = (id?: string) => named.find((table) => table.id === id);
  const move = useMutation({
    mutationFn: ({ id }: TableEntry) => fetchTableDetail(id),
    onSuccess(table) {
      const store = draftStore(table);
      store.write(appendStatements(store.get().draft.sql, [sql.trim()]));
      onMoved();
      return open(table);
    },
  });
  const table = withId(openId) ?? withId(lastCreatedId) ?? named.at(-1);
  return table && { table, error: move.error, go: () => move.mutate(table) };
}
