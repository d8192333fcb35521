import {
  createHashHistory,
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  redirect,
} from "@tanstack/react-router";
import { changeSearch } from "./features/change/search.ts";
import { dataSearch } from "./features/data/search.ts";
import { filesSearch } from "./features/files/search.ts";
import { historySearch } from "./features/history/search.ts";
import { HomeRoute } from "./features/home/home-route.tsx";
import { homeSearch } from "./features/home/search.ts";
import { overviewSearch } from "./features/overview/search.ts";
import { reviewSearch } from "./features/review/search.ts";
import { scriptSearch } from "./features/script-link/search.ts";
import { parseSearch, stringifySearch } from "./lib/search-params.ts";
import { Crashed, NotFound } from "./shell/fallbacks.tsx";
import { Shell } from "./shell/shell.tsx";
import { Skeleton } from "./ui/states.tsx";

const root = createRootRoute({ component: Shell });
const home = createRoute({
  getParentRoute: () => root,
  path: "/",
  validateSearch: homeSearch,
  component: HomeRoute,
});
const table = createRoute({
  getParentRoute: () => root,
  path: "tables/$id",
  component: lazyRouteComponent(() => import("./features/tables/table-page.tsx"), "TablePage"),
});
const script = createRoute({
  getParentRoute: () => root,
  path: "script",
  validateSearch: scriptSearch,
  component: lazyRouteComponent(
    () => import("./features/script-link/script-page.tsx"),
    "ScriptPage",
  ),
});
const review = createRoute({
  getParentRoute: () => root,
  path: "review",
  validateSearch: reviewSearch,
  component: lazyRouteComponent(() => import("./features/review/review-page.tsx"), "ReviewPage"),
});
const getParentRoute = () => table;

const views = [
  createRoute({
    getParentRoute,
    path: "/",
    beforeLoad: ({ params }) => {
      throw redirect({ to: "/tables/$id/history", params, replace: true });
    },
  }),
  createRoute({
    getParentRoute,
    path: "overview",
    validateSearch: overviewSearch,
    component: lazyRouteComponent(
      () => import("./features/overview/overview-view.tsx"),
      "OverviewView",
    ),
  }),
  createRoute({
    getParentRoute,
    path: "history",
    validateSearch: historySearch,
    component: lazyRouteComponent(
      () => import("./features/history/history-view.tsx"),
      "HistoryView",
    ),
  }),
  createRoute({
    getParentRoute,
    path: "files",
    validateSearch: filesSearch,
    component: lazyRouteComponent(() => import("./features/files/files-view.tsx"), "FilesView"),
  }),
  createRoute({
    getParentRoute,
    path: "data",
    validateSearch: dataSearch,
    component: lazyRouteComponent(() => import("./features/data/data-modes.tsx"), "DataModes"),
  }),
  createRoute({
    getParentRoute,
    path: "change",
    validateSearch: changeSearch,
    component: lazyRouteComponent(() => import("./features/change/change-view.tsx"), "ChangeView"),
  }),
];

const lessons = createRoute({
  getParentRoute: () => root,
  path: "lessons",
  component: lazyRouteComponent(
    () => import("./features/lessons/list/lessons-page.tsx"),
    "LessonsPage",
  ),
});
const lesson = createRoute({
  getParentRoute: () => root,
  path: "lessons/$lesson/{-$step}",
  component: lazyRouteComponent(() => import("./features/lessons/lesson-page.tsx"), "LessonPage"),
});

export const router = createRouter({
  routeTree: root.addChildren([home, lessons, lesson, review, script, table.addChildren(views)]),
  history: createHashHistory(),
  parseSearch,
  stringifySearch,
  defaultPreload: "intent",
  defaultPendingMs: 200,
  defaultPendingMinMs: 0,
  defaultPendingComponent: Skeleton,
  defaultErrorComponent: Crashed,
  defaultNotFoundComponent: NotFound,
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
}
