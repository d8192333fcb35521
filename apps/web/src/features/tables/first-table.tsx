import { Navigate } from "@tanstack/react-router";
import { OpenTable } from "#host/parts";
import { useTableList } from "../../api/tables.ts";
import { useText } from "../../i18n/text.ts";
import { Header } from "../../shell/header.tsx";
import { Empty, ErrorInPlace, Skeleton } from "../../ui/states.tsx";
import { demoTable, firstOwnTable } from "./table-groups.ts";

/** The home page: it opens the user's first table, or else the demo. */
export function FirstTable() {
  const { t } = useText();
  const { tables = [], isComplete, error, refetch } = useTableList();
  const table = firstOwnTable(tables) ?? (isComplete ? demoTable(tables) : undefined);
  if (table) return <Navigate to="/tables/$id/history" params={{ id: table.id }} replace />;
  return (
    <>
      <Header />
      {error && <ErrorInPlace error={error} onRetry={refetch} />}
      {isComplete ? (
        <Empty action={<OpenTable />}>{t("tables.none")}</Empty>
      ) : (
        !error && <Skeleton />
      )}
    </>
  );
}
