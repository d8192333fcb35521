import { Link, Navigate } from "@tanstack/react-router";
import { OpenTable } from "#host/parts";
import { useSources } from "../../api/sources.ts";
import { useTableList } from "../../api/tables.ts";
import { useText } from "../../i18n/text.ts";
import { Header } from "../../shell/header.tsx";
import { Empty, ErrorInPlace, Skeleton } from "../../ui/states.tsx";
import { demoTable, firstOwnTable } from "./table-groups.ts";

/** The home page: it opens the user's first table, points to their catalogs, or else opens the demo. */
export function FirstTable() {
  const { t, rich } = useText();
  const { tables = [], isComplete, error, refetch } = useTableList();
  const sources = useSources();
  const names = sources.data?.catalogs.map(({ name }) => name).join(", ");
  const isKnown = isComplete && !sources.isPending;
  const demo = isKnown ? demoTable(tables) : undefined;
  const table = firstOwnTable(tables) ?? (names ? undefined : demo);
  if (table) return <Navigate to="/tables/$id/history" params={{ id: table.id }} replace />;
  const toDemo = demo && (
    <Link to="/tables/$id/history" params={{ id: demo.id }}>
      {t("sources.toDemo")}
    </Link>
  );
  return (
    <>
      <Header />
      {error && <ErrorInPlace error={error} onRetry={refetch} />}
      {!isKnown && !error && <Skeleton />}
      {isKnown && names && <Empty action={toDemo}>{rich("sources.connected", { names })}</Empty>}
      {isKnown && !names && <Empty action={<OpenTable />}>{t("tables.none")}</Empty>}
    </>
  );
}
