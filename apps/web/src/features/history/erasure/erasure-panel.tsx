import type { Erasure } from "@bergscope/core/shapes";
import { type ErasureRead, useErasure } from "../../../api/erasure.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Counting } from "../../../table/read-progress.tsx";
import { Button } from "../../../ui/button.tsx";
import { Empty, ErrorInPlace, Notice, ProblemList, RetryButton } from "../../../ui/states.tsx";
import styles from "./erasure.module.css";
import { HolderList } from "./holder-list.tsx";
import { Keepers } from "./keepers.tsx";
import { StepList } from "./step-list.tsx";

interface PlanProps {
  plan: Erasure;
  read: ErasureRead;
}

function Verdict({ plan: { holders, checked, isComplete } }: Pick<PlanProps, "plan">) {
  const { t } = useText();
  const sum = (key: "holding" | "unknown") => holders.reduce((all, each) => all + each[key], 0);
  const [holding, unknown] = [sum("holding"), sum("unknown")];
  if (holding) return <Notice tone="warn">{t("erasure.remain", { count: holding })}</Notice>;
  if (unknown) return <Notice tone="warn">{t("erasure.mayRemain", { count: unknown })}</Notice>;
  const isSure = isComplete && !checked.unopened;
  return (
    <Notice tone={isSure ? "ok" : "neutral"}>
      {t(isSure ? "erasure.none" : "erasure.noneSeen")}
    </Notice>
  );
}

function Warnings({ plan, read }: PlanProps) {
  const { t } = useText();
  return plan.warnings.map((warning) => {
    const words = <ProblemText problem={warning} />;
    if (warning.code === "erase_incomplete") {
      return (
        <Notice key={warning.code} tone="danger" action={<RetryButton onRetry={read.retry} />}>
          <p>{words}</p>
          <ProblemList problems={plan.unreadable} />
        </Notice>
      );
    }
    const openAll = warning.code === "erase_unopened" && (
      <Button onPress={read.openAll}>{t("erasure.openAll")}</Button>
    );
    return (
      <Notice key={warning.message} tone="warn" action={openAll}>
        {words}
      </Notice>
    );
  });
}

function Plan({ plan, read }: PlanProps) {
  const { t, format } = useText();
  const { snapshots, manifests, files, opened } = plan.checked;
  const checked = {
    snapshots: format.count(snapshots),
    manifests: format.count(manifests),
    files: format.count(files),
    opened: format.count(opened),
  };
  return (
    <div className={styles.plan}>
      <div className={styles.pane}>
        <h3>{t("erasure.where")}</h3>
        {read.isBehind && (
          <Notice action={<Button onPress={read.catchUp}>{t("erasure.again")}</Button>}>
            {t("erasure.behind")}
          </Notice>
        )}
        <Verdict plan={plan} />
        <Warnings plan={plan} read={read} />
        <HolderList holders={plan.holders} paths={read.paths} />
        <Keepers plan={plan} />
        <p className={styles.note}>{t("erasure.checked", checked)}</p>
        <h3>{t("erasure.limits")}</h3>
        <ul className={styles.limits}>
          {plan.limits.map((limit) => (
            <li key={limit.code}>
              <ProblemText problem={limit} />
            </li>
          ))}
        </ul>
      </div>
      {plan.steps.length > 0 && <StepList plan={plan} location={read.table.location} />}
    </div>
  );
}

function Content({ read }: Pick<PlanProps, "read">) {
  const { t } = useText();
  const { data, error, progress } = read;
  if (read.isFetching) {
    return (
      <div className={styles.waiting}>
        <Counting
          progress={progress ?? undefined}
          counts={progress?.stage}
          onCancel={read.cancel}
        />
      </div>
    );
  }
  if (error) return <ErrorInPlace error={error} onRetry={read.retry} />;
  if (data) return <Plan plan={data} read={read} />;
  return (
    <Empty action={<Button onPress={read.ask}>{t("erasure.ask")}</Button>}>
      {t("erasure.about")}
    </Empty>
  );
}

/** Where a dropped column's values remain, and the statements that remove them. */
export function ErasurePanel({ fieldId }: { fieldId: number }) {
  const { t } = useText();
  return (
    <section aria-label={t("erasure.title")} className={styles.panel}>
      <Content read={useErasure(useTable(), fieldId)} />
    </section>
  );
}
