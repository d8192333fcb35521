import { Link } from "@tanstack/react-router";
import { ArrowRight, CircleSlash } from "lucide-react";
import { Fragment } from "react";
import { ToggleButton } from "react-aria-components";
import { type Text, useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Banners, ErrorInPlace, Notice, ProblemList, RetryButton } from "../../../ui/states.tsx";
import styles from "./funnel.module.css";
import { StopOrGo } from "./search-status.tsx";
import { emptiedAt, figuresOf, isWhole, nameOf, STEPS, type Step } from "./steps.ts";
import type { FunnelState } from "./use-searched-rows.ts";

function noteOf(step: Step, { scan, counted }: FunnelState, { t, language }: Text): string {
  const figures = figuresOf(step, scan, counted);
  if (!figures) return "";
  if (step === "row-groups" && counted?.next) return t("filter.notes.soFar");
  if (figures[0] === 0) return t("filter.notes.nothing");
  if (figures[0] === figures.at(-1)) return t("filter.notes.none");
  if (step === "row-groups") {
    const causes = counted?.files.flatMap(({ rowGroups }) =>
      rowGroups.flatMap(({ reason }) => (reason ? t(`filter.means.${reason.by}`) : [])),
    );
    if (!causes?.length) return t("filter.notes.inFiles");
    return t("filter.notes.by", { means: new Intl.ListFormat(language).format(new Set(causes)) });
  }
  if (scan?.skipped.every(({ reason }) => reason.by === "never")) return t("filter.why.never");
  if (step === "manifests") return t("filter.notes.range");
  if (figures.length === 3) return t("filter.notes.both");
  return t(
    scan?.files.inPartitions === figures[0] ? "filter.notes.bounds" : "filter.notes.partition",
  );
}

function Emptied() {
  const { t } = useText();
  return (
    <Badge tone="warn" icon={CircleSlash}>
      {t("filter.emptied")}
    </Badge>
  );
}

function Figures({ figures }: { figures: number[] | undefined }) {
  const { format } = useText();
  const [total = 0, ...later] = figures ?? [];
  return (
    <>
      <span className={styles.figures}>
        {format.count(figures?.[0])}
        {later.map((figure, index) => (
          <Fragment key={figure}>
            <span className={styles.arrow}> → </span>
            {index === later.length - 1 ? (
              <strong>{format.count(figure)}</strong>
            ) : (
              format.count(figure)
            )}
          </Fragment>
        ))}
      </span>
      <span className={styles.bar}>
        {later.map(
          (figure, index) =>
            figure > 0 && (
              <span
                key={figure}
                data-kept={index === later.length - 1 || undefined}
                style={{ width: `${(100 * figure) / total}%` }}
              />
            ),
        )}
      </span>
    </>
  );
}

function Result({
  funnel,
  isEmptied,
  isLinked,
}: {
  funnel: FunnelState;
  isEmptied: boolean;
  isLinked: boolean;
}) {
  const { t, format, language } = useText();
  const { id } = useTable();
  const { scan, counted, cancel, resume } = funnel;
  const holder = counted?.files.find(({ count }) => count > 0);
  const shown = scan?.kept.find(({ path }) => path === holder?.path) ?? scan?.kept[0];
  const isOver = counted?.next === null;
  const [done, all] = [counted?.filesDone ?? 0, scan?.files.matched];
  const progress = t("filter.progress", { done: format.count(done), total: format.count(all) });
  const seconds = (ms: number) =>
    (ms / 1000).toLocaleString(language, { maximumFractionDigits: ms < 1000 ? 3 : 1 });

  function note() {
    if (!counted || !isOver) return scan ? progress : cancel && t("filter.planning");
    if (!counted.filesDone) return t("filter.unopened");
    const [size, time] = [format.bytes(scan?.bytes), seconds(counted.ms)];
    return t("filter.examined", { count: counted.examined, size, seconds: time });
  }

  return (
    <div className={styles.step}>
      <span className={styles.name}>
        {t("filter.steps.result")}
        {isEmptied && <Emptied />}
        <span className={styles.action}>
          <StopOrGo cancel={cancel} resume={resume} />
          {isLinked && !cancel && !resume && scan?.snapshotId && (
            <Link
              to="/tables/$id/files"
              params={{ id }}
              search={{ snapshot: scan.snapshotId, node: shown?.path, manifest: shown?.manifest }}
            >
              {t("filter.showInFiles")} <ArrowRight size={12} />
            </Link>
          )}
        </span>
      </span>
      <span role="status" className={styles.figures}>
        <strong>
          {!counted
            ? "–"
            : t(
                isWhole(counted)
                  ? "common.rows"
                  : counted.count
                    ? "filter.atLeast"
                    : "filter.noneYet",
                { count: counted.count },
              )}
        </strong>
      </span>
      <span className={styles.bar} data-idle={isOver || undefined}>
        {all && done ? <span data-kept style={{ width: `${(100 * done) / all}%` }} /> : null}
      </span>
      <span className={styles.note}>{note()}</span>
    </div>
  );
}

interface FunnelProps {
  funnel: FunnelState;
  opened: Step | undefined;
  onOpen: (step: Step | undefined) => void;
  /** Whether the result leads to the Files view. */
  isLinked?: boolean;
}

/** What each step of a search kept. */
export function Funnel({ funnel, opened, onOpen, isLinked = true }: FunnelProps) {
  const text = useText();
  const { t } = text;
  const { scan, counted, error, retry } = funnel;
  const emptied = emptiedAt(scan, counted);
  return (
    <>
      <section aria-label={t("filter.funnel")} className={styles.funnel}>
        {STEPS.map((step) => (
          <ToggleButton
            key={step}
            isSelected={step === opened}
            onChange={(isOpen) => onOpen(isOpen ? step : undefined)}
            className={styles.step ?? ""}
          >
            <span className={styles.name}>
              {t(`filter.steps.${nameOf(step, counted)}`)} {step === emptied && <Emptied />}
            </span>
            <Figures figures={figuresOf(step, scan, counted)} />
            <span className={styles.note}>{noteOf(step, funnel, text)}</span>
          </ToggleButton>
        ))}
        <Result funnel={funnel} isEmptied={emptied === "result"} isLinked={isLinked} />
      </section>
      {error && <ErrorInPlace error={error} onRetry={retry} />}
      {counted && counted.unreadable.length > 0 && (
        <Banners>
          <Notice tone="warn" banner action={<RetryButton onRetry={retry} />}>
            {t("filter.uncounted")} <ProblemList problems={counted.unreadable} />
          </Notice>
        </Banners>
      )}
    </>
  );
}
