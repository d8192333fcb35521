import { markdownReport, type ReviewLevel } from "@bergscope/core/pure";
import type { Review } from "@bergscope/core/shapes";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { Info, Link2 } from "lucide-react";
import { type RefObject, useId } from "react";
import { useProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { reviewLink } from "../../../lib/review-link.ts";
import { useIsTouch } from "../../../lib/screen.ts";
import { Button } from "../../../ui/button.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import {
  Empty,
  ErrorInPlace,
  Notice,
  ProblemList,
  RetryButton,
  Skeleton,
} from "../../../ui/states.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import { exampleScript } from "../example.ts";
import { Level, SHOWN_LEVELS } from "../levels.tsx";
import page from "../review.module.css";
import { isBlank, type ReviewScript } from "../review-script.ts";
import type { ScriptHandle } from "../script/script-editor.tsx";
import { reviewStore } from "../store.ts";
import type { ReviewHandle } from "../use-review.ts";
import { FindingList } from "./finding-list.tsx";
import styles from "./findings.module.css";
import { Rehearse } from "./rehearse.tsx";

interface CountsProps {
  summary: Review["summary"];
  filter: ReviewLevel | undefined;
  onFilter: (level: ReviewLevel | undefined) => void;
}

function Counts({ summary, filter, onFilter }: CountsProps) {
  const { t, format } = useText();
  return (
    <fieldset aria-label={t("review.filter")} className={styles.counts}>
      {SHOWN_LEVELS.map((level) => (
        <button
          key={level}
          type="button"
          aria-pressed={level === filter}
          data-none={summary[level] === 0 || undefined}
          onClick={() => onFilter(level === filter ? undefined : level)}
        >
          <strong>{format.count(summary[level])}</strong> <Level level={level} />
        </button>
      ))}
    </fieldset>
  );
}

/** Values that were given for an earlier script stay out of the link. */
function linkTo(script: ReviewScript, review: Review | undefined): string {
  const used = Object.entries(script.variables).filter(([name]) =>
    (review?.variables ?? script.sql).includes(name),
  );
  return reviewLink(location.href, { ...script, variables: Object.fromEntries(used) });
}

interface FindingsPaneProps {
  script: ReviewScript;
  checking: ReviewHandle;
  editor: RefObject<ScriptHandle | null>;
  selected: number | undefined;
}

export function FindingsPane({ script, checking, editor, selected }: FindingsPaneProps) {
  const text = useText();
  const { t, format } = text;
  const word = useProblemText("`");
  const navigate = useNavigate();
  const { show } = useSearch({ from: "/review" });
  const filter = SHOWN_LEVELS.find((level) => level === show);
  const reasonId = useId();
  const isTouch = useIsTouch();
  const { checked, shown, error, checkAgain } = checking;
  const { refused = 0, ignored = 0 } = shown?.review.summary ?? {};

  function setFilter(level: ReviewLevel | undefined) {
    editor.current?.select(undefined);
    navigate({ to: "/review", search: { show: level }, replace: true });
  }

  const size = shown && [
    format.count(shown.entries.length),
    ...(ignored ? [t("review.acceptedCount", { count: ignored })] : []),
  ];
  return (
    <section aria-label={t("review.findings")} className={page.pane}>
      <Toolbar
        title={t("review.findings")}
        caption={size?.join(" · ")}
        className={styles.toolbar}
        end={
          <>
            <CopyButton
              icon={Link2}
              label={t("tables.link.copy")}
              isDisabled={isBlank(script)}
              text={async () => linkTo(script, checked?.review)}
            />
            <CopyButton
              label={t("review.copyReport")}
              isDisabled={!checked}
              text={async () =>
                checked ? markdownReport(checked.review, { word, showRows: false }) : ""
              }
            />
            <Rehearse
              script={script}
              isDisabled={!checked?.entries.length || refused > 0}
              reasonId={refused > 0 ? reasonId : undefined}
            />
          </>
        }
      />
      {error && <ErrorInPlace error={error} onRetry={checkAgain} />}
      {isBlank(script) && (
        <Empty
          action={
            <Button onPress={() => reviewStore.open(exampleScript(text))}>
              {t("review.example.open")}
            </Button>
          }
        >
          {t(isTouch ? "review.emptyByTouch" : "review.empty")}
        </Empty>
      )}
      {!isBlank(script) && !shown && !error && <Skeleton rowHeight={35} />}
      {shown && (
        <div
          aria-busy={!checked && !error}
          data-stale={!checked || undefined}
          className={styles.result}
        >
          {shown.review.problems.length > 0 && (
            <Notice banner tone="warn" action={<RetryButton onRetry={checkAgain} />}>
              <ProblemList problems={shown.review.problems} />
            </Notice>
          )}
          <Counts summary={shown.review.summary} filter={filter} onFilter={setFilter} />
          <FindingList reviewed={shown} isStale={!checked} {...{ filter, selected, editor }} />
        </div>
      )}
      {refused > 0 && (
        <footer className={page.footer}>
          <Info size={13} />
          <p id={reasonId}>{t("review.rehearsal.refused", { count: refused })}</p>
        </footer>
      )}
    </section>
  );
}
