import { lazyRouteComponent, Navigate } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { useOwnTables } from "../../api/own-tables.ts";
import { useSources } from "../../api/sources.ts";
import { useTableList } from "../../api/tables.ts";
import { Header } from "../../shell/header.tsx";

const HomePage = lazyRouteComponent(() => import("./home-page.tsx"), "HomePage");

/** The address that the command prints names no page, while a link to Home has `#/`. */
let isArriving = location.hash === "";

/** Home, unless the command was given a single table: that opens directly. */
export function HomeRoute() {
  const [mayLeave, setMayLeave] = useState(isArriving);
  const open = useOwnTables();
  const { tables = [], error } = useTableList();
  const sources = useSources();
  const [only, second] = tables.filter(({ source }) => source !== "sandbox");
  useEffect(() => {
    isArriving = false;
  }, []);
  if (!mayLeave) return <HomePage />;
  if (second || error || sources.error || (open && (open.hasOthers || !only))) setMayLeave(false);
  else if (open && only)
    return <Navigate to="/tables/$id/history" params={{ id: only.id }} replace />;
  return <Header />;
}
