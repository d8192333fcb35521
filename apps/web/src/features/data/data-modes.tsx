import { getRouteApi } from "@tanstack/react-router";
import page from "../../table/scrolling-view.module.css";
import { CompareView } from "./compare/compare-view.tsx";
import { RowsView } from "./data-view.tsx";

const route = getRouteApi("/tables/$id/data");

/** One snapshot's rows or, if the address names two, the rows that differ. */
export function DataModes() {
  const { from, to } = route.useSearch();
  return (
    <div className={page.view}>
      {from && to ? <CompareView from={from} to={to} /> : <RowsView />}
    </div>
  );
}
