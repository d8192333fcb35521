import { Link } from "@tanstack/react-router";
import { GraduationCap, House, ListChecks } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { RailActions } from "../features/tables/rail/rail-actions.tsx";
import { TableRail } from "../features/tables/rail/table-rail.tsx";
import { useText } from "../i18n/text.ts";
import styles from "./shell.module.css";

// The rest of the page does not wait for it.
const LessonCount = lazy(async () => ({
  default: (await import("../features/lessons/list/lesson-count.tsx")).LessonCount,
}));

const Logo = () => (
  <svg width="20" height="20" viewBox="0 0 20 20" aria-hidden="true">
    <path fill="var(--text)" d="M5 7.5 9 1l2.2 3.4L12.5 3 15 7.5z" />
    <path fill="var(--accent)" d="M2.5 9h15l-2 5.5L10 19.5l-5.5-5z" />
  </svg>
);

/** What the sidebar holds. `action` stands beside the name. */
export function Rail({ action }: { action?: ReactNode }) {
  const { t } = useText();
  return (
    <>
      <p className={styles.brand}>
        <Logo />
        <span>Bergscope</span>
        {action}
      </p>
      <Link to="/" activeOptions={{ exact: true, includeSearch: false }} className={styles.place}>
        <House size={15} />
        {t("home.title")}
      </Link>
      <Link to="/review" className={styles.place}>
        <ListChecks size={15} />
        {t("review.title")}
      </Link>
      <Link to="/lessons" className={styles.place}>
        <GraduationCap size={15} />
        {t("lessons.title")}{" "}
        <small>
          <Suspense>
            <LessonCount />
          </Suspense>
        </small>
      </Link>
      <TableRail />
      <RailActions />
    </>
  );
}
