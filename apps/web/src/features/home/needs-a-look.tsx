import { shownParts, withoutDemo } from "@bergscope/core/pure";
import type { Inventory } from "@bergscope/core/shapes";
import { Link } from "@tanstack/react-router";
import { ArrowRight, CircleAlert, TriangleAlert } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { ProblemText } from "../../i18n/problem.ts";
import { useText } from "../../i18n/text.ts";
import { healthEvidence, healthTitle } from "../../table/health-words.tsx";
import { Empty, Skeleton } from "../../ui/states.tsx";
import { Toolbar } from "../../ui/toolbar.tsx";
import styles from "./home.module.css";
import { TableName } from "./table-name.tsx";
import { groupFindings } from "./table-order.ts";
import { useHeld } from "./use-held.ts";

const SHOWN = 2;

function Group(props: { code: string; title: string; count: number; children: ReactNode }) {
  const { t } = useText();
  const { code, title, count, children } = props;
  const isFailure = code === "unreadable";
  return (
    <div className={styles.finding} data-tone={isFailure ? "danger" : "warn"}>
      {isFailure ? <CircleAlert /> : <TriangleAlert />}
      <h3>{title}</h3>
      <Link to="/" search={{ finding: code, sort: "-findings" }} replace className={styles.more}>
        {t("home.tableCount", { count })}
        <span className="visually-hidden">: {title}</span>
        <ArrowRight size={12} />
      </Link>
      <ul>{children}</ul>
    </div>
  );
}

export function NeedsALook({ inventory: { tables, complete } }: { inventory: Inventory }) {
  const text = useText();
  const { t } = text;
  const notable = useMemo(
    () =>
      withoutDemo(tables, (table) => table).filter(
        (each) => each.problem || each.summary?.findings.length,
      ),
    [tables],
  );
  const [held, holding, isHeld] = useHeld(notable, !complete);
  const groups = useMemo(() => groupFindings(held), [held]);
  const failed = held.filter(({ problem }) => problem);
  return (
    <section aria-label={t("home.findings.title")} className={styles.panel}>
      <Toolbar
        title={t("home.findings.title")}
        caption={t(isHeld ? "home.held" : complete ? "home.findings.caption" : "home.soFar")}
      />
      <div className={styles.scroll} {...holding}>
        {failed.length > 0 && (
          <Group code="unreadable" title={t("home.findings.unreadable")} count={failed.length}>
            {failed.slice(0, SHOWN).map(({ problem, ...table }) => (
              <li key={table.id}>
                <Link to="/tables/$id/overview" params={{ id: table.id }}>
                  <TableName parts={shownParts(table)} />
                  <small>{problem && <ProblemText problem={problem} />}</small>
                </Link>
              </li>
            ))}
          </Group>
        )}
        {groups.map(({ code, found }) => (
          <Group key={code} code={code} title={healthTitle(code, text)} count={found.length}>
            {found.slice(0, SHOWN).map(({ table, finding }) => (
              <li key={table.id}>
                <Link
                  to="/tables/$id/overview"
                  params={{ id: table.id }}
                  search={{ finding: code }}
                >
                  <TableName parts={shownParts(table)} />
                  <small>{healthEvidence(finding, text)}</small>
                </Link>
              </li>
            ))}
          </Group>
        ))}
        {!groups.length &&
          !failed.length &&
          (complete ? <Empty>{t("home.findings.empty")}</Empty> : <Skeleton rows={4} />)}
      </div>
    </section>
  );
}
