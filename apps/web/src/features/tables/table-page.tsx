import { shownParts } from "@bergscope/core/pure";
import { Outlet, useParams } from "@tanstack/react-router";
import { useCallback, useEffect } from "react";
import { forgetServerReads, useTableDetail } from "../../api/tables.ts";
import { Header } from "../../shell/header.tsx";
import { CurrentTable } from "../../table/current-table.ts";
import { BeforeRetry, ErrorInPlace, Skeleton } from "../../ui/states.tsx";
import { TableNotices } from "./table-notices.tsx";
import styles from "./table-page.module.css";
import { TableTabs } from "./table-tabs.tsx";
import { TableDetails, TableTitle } from "./table-title.tsx";

/** The frame around a table's views. A view fills a flex column and scrolls by itself. */
export function TablePage() {
  const { id } = useParams({ from: "/tables/$id" });
  const { data: table, error, refetch } = useTableDetail(id);
  const forget = useCallback(() => forgetServerReads(id), [id]);
  const name = table && `${table.name} · ${shownParts(table).slice(0, -1).join(".")}`;
  useEffect(() => {
    document.title = name ? `${name} · Bergscope` : "Bergscope";
  }, [name]);

  return (
    <BeforeRetry value={forget}>
      <Header details={table && <TableDetails table={table} />}>
        {table && <TableTitle table={table} />}
      </Header>
      <TableTabs id={id} table={table} />
      {error ? <ErrorInPlace error={error} onRetry={refetch} /> : !table && <Skeleton />}
      {table && (
        <CurrentTable key={`${id} ${table.uuid}`} value={table}>
          <TableNotices table={table} />
          <div data-focus-area className={styles.view}>
            <Outlet />
          </div>
        </CurrentTable>
      )}
    </BeforeRetry>
  );
}
