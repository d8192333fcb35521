import type { Lineage } from "@bergscope/core/shapes";
import { useState } from "react";
import type { CensusRead } from "../../../api/columns.ts";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { ScrollArea } from "../../../ui/scroll-area.tsx";
import { Empty, Notice, Skeleton } from "../../../ui/states.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import styles from "../panels.module.css";
import { remainsOf } from "../wording.ts";
import { ColumnFileList } from "./column-file-list.tsx";

interface ColumnStorageProps {
  field: Lineage;
  census: CensusRead;
}

function Figures({ field, census }: ColumnStorageProps) {
  const { t, format } = useText();
  const [isListed, setListed] = useState(field.dropped);
  const [isOlderListed, setOlderListed] = useState(false);
  const column = census.data?.columns.find(({ id }) => id === field.id);
  if (!census.data || !column) return census.error ? null : <Skeleton rows={3} />;
  const { dataFiles, isPartial } = census.data;
  const { files, bytes, filesUnknown } = column.stored;
  const remains = remainsOf({ ...column.stored, isPartial });
  const verdict = files || filesUnknown ? remains : isPartial && "noneCounted";
  const figures = [
    [
      t(isPartial ? "history.column.counted" : "history.column.files", { count: dataFiles }),
      files || !filesUnknown ? files : null,
    ],
    [t("history.column.nulls"), column.nulls],
    [t("history.column.unknown"), isPartial ? filesUnknown || null : filesUnknown],
  ] as const;
  const shown = figures.map(([term, count]) => [term, format.count(count)]);
  return (
    <div className={styles.storage}>
      <dl className={styles.figures}>
        {shown
          .toSpliced(1, 0, [t("history.column.bytes"), format.bytes(bytes)])
          .map(([term, value]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {isPartial && <p className={styles.note}>{t("history.stored.partial")}</p>}
      {field.dropped && (
        <Notice tone={remains ? "warn" : "neutral"}>
          {t(`history.column.${verdict || "noneLive"}`, { count: files || filesUnknown })}
        </Notice>
      )}
      {remains && isListed && (
        <ColumnFileList fieldId={field.id} scope="live" onCancel={() => setListed(false)} />
      )}
      {isOlderListed && (
        <ColumnFileList fieldId={field.id} scope="older" onCancel={() => setOlderListed(false)} />
      )}
      <p className={styles.links}>
        {remains && !isListed && (
          <Button onPress={() => setListed(true)}>{t("history.column.list")}</Button>
        )}
        {!isOlderListed && (
          <Button onPress={() => setOlderListed(true)}>{t("history.column.listOlder")}</Button>
        )}
      </p>
      <p className={styles.note}>{t("history.column.limits")}</p>
    </div>
  );
}

export function ColumnStorage({ field, census }: ColumnStorageProps) {
  const { t } = useText();
  const title = t("history.column.storage");
  const count = <Button onPress={census.ask}>{t("history.stored.count")}</Button>;
  return (
    <section aria-label={title} className={styles.side}>
      <Toolbar subtle title={title} caption={t("history.column.source")} />
      {census.needsAsking ? (
        <Empty action={count}>{t("history.stored.large")}</Empty>
      ) : (
        <ScrollArea className={styles.scroll}>
          <Figures field={field} census={census} />
        </ScrollArea>
      )}
    </section>
  );
}
