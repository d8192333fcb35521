import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/states.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import type { Controls, SearchedRows } from "./use-searched-rows.ts";

/** One button for both, so that it keeps the focus. */
export function StopOrGo({ cancel, resume }: Controls) {
  const { t } = useText();
  return (
    (cancel ?? resume) && (
      // As a button that can be pending, it ignores the second click of a double click.
      <Button variant="link" isPending={false} onPress={cancel ?? resume}>
        {t(cancel ? "common.cancel" : "filter.resume")}
      </Button>
    )
  );
}

/** How many rows the grid has, and whether those are all. */
export function SearchStatus({ search }: { search: SearchedRows }) {
  const { t } = useText();
  const { rows, isStale, isSearching, isStopped, funnel, controls, read } = search;
  if (!rows || isStale) return !read.error && <Caption>{t("common.loading")}</Caption>;
  const isHalted = isStopped || (read.error && search.shownWhere);
  const isLooking = isSearching || (search.shownWhere && !rows.rows.length);
  const unfinished = isHalted ? "filter.stopped" : isLooking ? "filter.searching" : "data.soFar";
  return (
    <>
      <Caption>{t(rows.next ? unfinished : "common.rows", { count: rows.rows.length })}</Caption>
      {!funnel && <StopOrGo {...controls} />}
    </>
  );
}

/** Says whose rows stay on screen while the condition is refused. */
export function EarlierRows({ where }: { where: string | undefined }) {
  const { rich } = useText();
  return (
    <Notice banner>
      {where ? rich("filter.earlier", { where }) : rich("filter.earlierUnfiltered")}
    </Notice>
  );
}
