import {
  createMemoryHistory,
  createRootRoute,
  createRoute,
  createRouter,
  RouterProvider,
} from "@tanstack/react-router";
import { useEffect, useEffectEvent, useState } from "react";
import { parseSearch, stringifySearch } from "../../../lib/search-params.ts";
import { Crashed } from "../../../shell/fallbacks.tsx";
import { useTable } from "../../../table/current-table.ts";
import { DataModes } from "../../data/data-modes.tsx";
import { FilesView } from "../../files/files-view.tsx";
import { HistoryView } from "../../history/history-view.tsx";

const VIEWS = {
  history: HistoryView,
  files: () => <FilesView startsClosed />,
  data: DataModes,
  change: () => null,
};

/** The views keep their selection in an address, so here they get one of their own. */
function routerAt(path: string) {
  const root = createRootRoute();
  const routes = Object.entries(VIEWS).map(([view, component]) =>
    createRoute({ getParentRoute: () => root, path: `tables/$id/${view}`, component }),
  );
  const history = createMemoryHistory({ initialEntries: [path] });
  // A link opened in a new tab leads to the full view.
  history.createHref = (href) => `#${href}`;
  return createRouter({
    routeTree: root.addChildren(routes),
    history,
    parseSearch,
    stringifySearch,
    defaultErrorComponent: Crashed,
  });
}

interface TableViewsProps {
  firstView: string;
  /** Called when a link within a view is followed. */
  onMove: (view: string, search: Record<string, string>) => void;
}

/** The real History, Files and Data views of the current table. */
export function TableViews({ firstView, onMove }: TableViewsProps) {
  const { id } = useTable();
  const [router] = useState(() => routerAt(`/tables/${id}/${firstView}`));
  const moved = useEffectEvent(onMove);
  useEffect(
    () =>
      router.history.subscribe(({ location: { pathname, search } }) =>
        moved(pathname.split("/").at(-1) ?? "", parseSearch(search)),
      ),
    [router],
  );
  return <RouterProvider router={router} />;
}
