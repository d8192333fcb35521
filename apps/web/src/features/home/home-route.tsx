import { lazyRouteComponent, Navigate } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { useSources } from "../../api/sources.ts";
import { Header } from "../../shell/header.tsx";

const HomePage = lazyRouteComponent(() => import("./home-page.tsx"), "HomePage");

/** The address that the command prints names no page, while a link to Home has `#/`. */
let isArriving = location.hash === "";

/** Home, unless the command was given a single table: that opens directly. */
export function HomeRoute() {
  const [mayLeave, setMayLeave] = useState(isArriving);
  const { data, isPending } = useSources();
  useEffect(() => {
    isArriving = false;
  }, []);
  if (!mayLeave) return <HomePage />;
  if (data?.startTableId)
    return <Navigate to="/tables/$id/history" params={{ id: data.startTableId }} replace />;
  if (!isPending) setMayLeave(false);
  return <Header />;
}
