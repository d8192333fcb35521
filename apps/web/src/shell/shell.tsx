import { Link, Outlet } from "@tanstack/react-router";
import { House, ListChecks } from "lucide-react";
import { lazy, Suspense, useRef } from "react";
import { HostLayer } from "#host/parts";
import { RailActions } from "../features/tables/rail/rail-actions.tsx";
import { TableRail } from "../features/tables/rail/table-rail.tsx";
import { useText } from "../i18n/text.ts";
import { Button } from "../ui/button.tsx";
import { useRailHidden } from "./rail-state.ts";
import styles from "./shell.module.css";

// The rest of the page does not wait for it.
const LessonRail = lazy(async () => ({
  default: (await import("../features/lessons/lesson-rail.tsx")).LessonRail,
}));

const Logo = () => (
  <svg width="20" height="20" viewBox="0 0 20 20" aria-hidden="true">
    <path fill="var(--text)" d="M5 7.5 9 1l2.2 3.4L12.5 3 15 7.5z" />
    <path fill="var(--accent)" d="M2.5 9h15l-2 5.5L10 19.5l-5.5-5z" />
  </svg>
);

export function Shell() {
  const { t } = useText();
  const main = useRef<HTMLElement>(null);
  return (
    <div className={styles.shell}>
      <aside hidden={useRailHidden()} className={styles.rail}>
        <Button className={styles.skip} onPress={() => main.current?.focus()}>
          {t("common.skip")}
        </Button>
        <p className={styles.brand}>
          <Logo />
          Bergscope
        </p>
        <Link to="/" activeOptions={{ exact: true, includeSearch: false }} className={styles.place}>
          <House size={15} />
          {t("home.title")}
        </Link>
        <Link to="/review" className={styles.place}>
          <ListChecks size={15} />
          {t("review.title")}
        </Link>
        <TableRail />
        <Suspense>
          <LessonRail />
        </Suspense>
        <RailActions />
      </aside>
      <main ref={main} tabIndex={-1} className={styles.main}>
        <HostLayer />
        <Outlet />
      </main>
    </div>
  );
}
