import type { Inventory } from "@bergscope/core/shapes";
import { RotateCw } from "lucide-react";
import { useEffect, useMemo } from "react";
import { refreshInventory, useInventory } from "../../api/inventory.ts";
import { refreshListings } from "../../api/sources.ts";
import { useText } from "../../i18n/text.ts";
import { useIsNarrow, useIsPhone } from "../../lib/screen.ts";
import { useNow } from "../../lib/use-now.ts";
import { Header } from "../../shell/header.tsx";
import { IconButton } from "../../ui/button.tsx";
import {
  Banners,
  ErrorInPlace,
  Notice,
  ProblemList,
  RetryButton,
  Skeleton,
} from "../../ui/states.tsx";
import { Caption } from "../../ui/toolbar.tsx";
import { FirstStart } from "./first-start.tsx";
import styles from "./home.module.css";
import { NeedsALook } from "./needs-a-look.tsx";
import { RecentChanges } from "./recent-changes.tsx";
import { SearchBox } from "./search-box.tsx";
import { TableList } from "./table-list.tsx";
import { catalogLabels } from "./table-order.ts";
import { useHomeSearch } from "./use-home-search.ts";

/** In a narrow window the panel does not scroll by itself. */
const CHANGES = { narrow: 6, few: 20, all: 1000 };
/** In characters. Longer lists of catalogs are only counted. */
const NAMED_LENGTH = 48;

const readAgain = () => refreshInventory().then(refreshListings);

function Scope({ inventory: { tables, counts, complete, sinceMs } }: { inventory: Inventory }) {
  const { t, format, language } = useText();
  const names = useMemo(() => catalogLabels(tables).map(([, label]) => label), [tables]);
  const catalogs =
    names.join().length > NAMED_LENGTH
      ? t("home.catalogs", { count: names.length })
      : new Intl.ListFormat(language).format(names);
  const isPhone = useIsPhone();
  const done = counts.read + counts.failed;
  return (
    <>
      {tables.length > 0 && !isPhone && (
        <Caption>{t("home.scope", { count: tables.length, catalogs })}</Caption>
      )}
      <span className={styles.progress}>
        {!complete && <progress aria-hidden value={done} max={counts.listed || 1} />}
        <span role="status" aria-busy={!complete}>
          {complete
            ? t("home.asOf", { time: format.clock(sinceMs) })
            : t("home.reading", { read: format.count(done), count: counts.listed })}
        </span>
        <IconButton icon={RotateCw} label={t("home.refresh")} onPress={readAgain} />
      </span>
    </>
  );
}

export function HomePage() {
  const { t } = useText();
  const showsChanges = useHomeSearch()[0].show === "changes";
  const few = useIsNarrow() ? CHANGES.narrow : CHANGES.few;
  const limit = showsChanges ? CHANGES.all : few;
  const { data: inventory, error, refetch, urgent } = useInventory(limit);
  const now = useNow();
  useEffect(() => {
    document.title = "Bergscope";
  }, []);

  return (
    <>
      <Header>
        <h1 className={styles.title}>{t("home.title")}</h1>
        {inventory && <Scope inventory={inventory} />}
      </Header>
      <div data-focus-area className={styles.home}>
        <FirstStart />
        <SearchBox inventory={inventory} />
        {error && <ErrorInPlace error={error} onRetry={refetch} />}
        {!inventory && !error && <Skeleton />}
        {inventory && inventory.problems.length > 0 && (
          <Banners>
            <Notice tone="warn" banner action={<RetryButton onRetry={readAgain} />}>
              <ProblemList problems={inventory.problems} />
            </Notice>
          </Banners>
        )}
        {inventory && (
          <div className={styles.panels} data-alone={showsChanges || undefined}>
            <RecentChanges inventory={inventory} now={now} isAll={showsChanges} limit={limit} />
            {!showsChanges && <NeedsALook inventory={inventory} />}
          </div>
        )}
        {inventory && !showsChanges && (
          <TableList inventory={inventory} now={now} urgent={urgent} />
        )}
      </div>
    </>
  );
}
