import { Link } from "@tanstack/react-router";
import { GraduationCap, History } from "lucide-react";
import { OpenTable } from "#host/parts";
import { useOwnTables } from "../../api/own-tables.ts";
import { useText } from "../../i18n/text.ts";
import { qualifiedName } from "../../table/name.ts";
import styles from "./first-start.module.css";

/** What Bergscope is and three ways in, for as long as only the sandbox is open. */
export function FirstStart() {
  const { t, rich } = useText();
  const open = useOwnTables();
  if (!open || open.own.length || open.hasOthers) return null;
  const story = open.sandbox.find((table) => qualifiedName(table) === "demo.user_events");
  return (
    <section aria-label={t("home.start.label")} className={styles.start}>
      <p>{t("home.start.what")}</p>
      <div className={styles.ways}>
        {story && (
          <Link to="/tables/$id/history" params={{ id: story.id }} data-primary>
            <History />
            <span>{rich("home.start.story")}</span>
          </Link>
        )}
        <OpenTable />
        <Link to="/lessons">
          <GraduationCap />
          {t("home.start.lessons")}
        </Link>
      </div>
    </section>
  );
}
