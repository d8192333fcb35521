import type { History } from "@bergscope/core/shapes";
import type { CensusRead } from "../../api/columns.ts";
import { ProblemText } from "../../i18n/problem.ts";
import { useText } from "../../i18n/text.ts";
import { Button } from "../../ui/button.tsx";
import { FileName } from "../../ui/file-name.tsx";
import { ErrorInPlace, Notice, Notices, ProblemList, RetryButton } from "../../ui/states.tsx";
import type { Dates } from "./dates/dates.ts";

const MAX_LISTED_IDS = 12;

/** What could not be read of the live files, or is still being read. */
export function CountNotices({ census }: { census: CensusRead }) {
  const { t, format } = useText();
  const { notices = [], unreadable = [] } = census.data ?? {};
  const partial = notices.find(({ code }) => code === "census_partial");
  const retry = <RetryButton onRetry={census.retry} />;
  const cancel = (
    <Button variant="link" onPress={census.cancel}>
      {t("common.cancel")}
    </Button>
  );
  return (
    <>
      {census.progress && (
        <Notice banner action={cancel}>
          {t("history.stored.progress", {
            read: format.count(census.progress.read),
            total: format.count(census.progress.total),
          })}
        </Notice>
      )}
      {partial && (
        <Notice banner tone="warn" action={retry}>
          <ProblemText problem={partial} /> <ProblemList problems={unreadable} />
        </Notice>
      )}
      <Notices problems={notices.filter((notice) => notice !== partial)} />
      {census.error && <ErrorInPlace error={census.error} onRetry={census.retry} />}
    </>
  );
}

export function RangeNotice({ dates }: { dates: Dates }) {
  const { t } = useText();
  return (
    !dates.isValid && (
      <Notice banner tone="warn">
        {t("columnTime.range.invalid")}
      </Notice>
    )
  );
}

export interface LogNoticesProps {
  history: History;
  isDeepening: boolean;
  onDeepen: (() => void) | undefined;
}

/** Where the history is cut off, and what of it could not be read. */
export function LogNotices({ history, isDeepening, onDeepen }: LogNoticesProps) {
  const { t, rich, format } = useText();
  const { versions, earlier, expiredSchemaIds: expired } = history;
  const first = versions[0];
  const start = first && {
    file: <FileName path={first.name} />,
    time: format.time(first.timestampMs),
  };
  const unknown = versions.filter(({ retained, schemaId }) => !retained && schemaId === null);
  const damaged = versions.flatMap(({ problem }) => problem ?? []);
  const ids = expired.slice(0, MAX_LISTED_IDS).join(", ") + (expired[MAX_LISTED_IDS] ? ", …" : "");
  const deepen = earlier === "more" && onDeepen && (
    <Button variant="link" isPending={isDeepening} onPress={onDeepen}>
      {t(isDeepening ? "common.loading" : "history.cut.deepen")}
    </Button>
  );
  const cause = first?.operation === "copy" ? "copy" : earlier;
  return (
    <>
      {(earlier !== "none" || unknown.length > 0 || expired.length > 0) && (
        <Notice banner action={deepen}>
          {cause !== "none" && start && rich(`history.cut.${cause}`, start)}{" "}
          {unknown.length > 0 && t("history.cut.gone", { count: unknown.length })}{" "}
          {expired.length > 0 && t("history.cut.expired", { count: expired.length, ids })}
        </Notice>
      )}
      {damaged[0] && (
        <Notice banner tone="warn">
          {t("history.cut.damaged", { count: damaged.length })} <ProblemText problem={damaged[0]} />
        </Notice>
      )}
    </>
  );
}
