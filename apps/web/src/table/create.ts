import { fits, partsOf, startsWith, statementsOf, tableNameOf } from "@bergscope/core/pure";
import type { Problem, TableDetail } from "@bergscope/core/shapes";
import { useNavigate } from "@tanstack/react-router";
import type { SqlText } from "../api/changes.ts";
import { ApiError } from "../api/client.ts";
import { type Creation, createTable } from "../api/sandbox.ts";
import { fetchTableDetail, setTableDetail } from "../api/tables.ts";
import { useAction } from "../lib/use-action.ts";
import { dialectOf, draftStore } from "./draft/store.ts";

/** All that comes before a CREATE TABLE of another table, which starts a script of its own. */
export function beforeCreate({ sql, sqlDialect }: SqlText, table: TableDetail): string {
  const names = [table, table.rehearsalOf ?? table].map(partsOf);
  const create = statementsOf(sql, sqlDialect).find((statement) => {
    const written = startsWith(statement, "create table if not exists") && tableNameOf(statement);
    const isThisTable = written && names.some((name) => fits(written.parts, name));
    return startsWith(statement, "create table") && !isThisTable;
  });
  return sql.slice(0, create?.start);
}

/** The table's SELECTs that a script ends with, which still apply once it has run. */
function closingQueries({ sql, sqlDialect }: SqlText, { name }: TableDetail): string[] {
  const statements = statementsOf(sql, sqlDialect);
  return statements
    .slice(statements.findLastIndex((statement) => !startsWith(statement, "select")) + 1)
    .filter((statement) => fits([name], tableNameOf(statement)?.parts ?? []))
    .map(({ start, end }) => `${sql.slice(start, end)};`);
}

/** A table that existed is changed only through its draft, and so with a preview and just once. */
async function draftLeftStatements(notices: Problem[], { sqlDialect }: SqlText): Promise<void> {
  for (const { code, params } of notices) {
    if (code !== "statements_left") continue;
    const store = draftStore(await fetchTableDetail(`${params.tableId}`));
    store.append({ sql: `${params.sql}`, sqlDialect });
  }
}

export function useOpenInChange() {
  const navigate = useNavigate();
  return (table: TableDetail) => {
    setTableDetail(table);
    return navigate({ to: "/tables/$id/change", params: { id: table.id } });
  };
}

/** Runs a script that starts with CREATE TABLE, and goes to its first table. */
export function useCreateTable(onCreated: () => void) {
  const open = useOpenInChange();
  const creation = useAction({
    async mutationFn(wanted: Creation) {
      const table = await createTable({ existing: "leave", ...wanted });
      await draftLeftStatements(table.notices, wanted);
      return table;
    },
    onSuccess({ notices, ...table }, wanted) {
      const created = { ...table, notices: [] };
      onCreated();
      const store = draftStore(created);
      // A table that existed keeps its draft.
      if (!store.get().draft.sql)
        store.clear(closingQueries(wanted, created).join("\n"), dialectOf(wanted));
      store.dispatch({ type: "created", notices });
      return open(created);
    },
  });
  const { error } = creation;
  const isTaken = error instanceof ApiError && error.problem.code === "table_exists";
  return { ...creation, freeNamespace: isTaken ? `${error.problem.params.freeNamespace}` : null };
}
