import type { History } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { useText } from "../../i18n/text.ts";
import { ChangeGlyph } from "../../ui/glyphs.tsx";
import { SearchInput } from "../../ui/search-input.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import { Toolbar } from "../../ui/toolbar.tsx";
import styles from "./timeline/timeline.module.css";
import type { LaneList } from "./use-lanes.ts";
import { LEGEND } from "./wording.ts";

const FILTERS = ["all", "changed"] as const;

interface HistoryToolbarProps {
  history: History;
  laneList: LaneList;
  hasLegend: boolean;
  /** What follows the legend. */
  children: ReactNode;
}

export function HistoryToolbar(props: HistoryToolbarProps) {
  const { history, laneList, hasLegend, children } = props;
  const { t } = useText();
  const counts = [
    t("history.schemas", { count: new Set(history.stages.map(({ schemaId }) => schemaId)).size }),
    t("history.fieldIds", { count: history.fields.length }),
  ];
  const legend = (
    <ul className={styles.legend}>
      {LEGEND.map((kind) => (
        <li key={kind}>
          <ChangeGlyph kind={kind} />
          {t(`common.differences.${kind}`)}
        </li>
      ))}
    </ul>
  );
  return (
    <Toolbar
      title={t("history.title")}
      caption={<span className={hasLegend ? styles.counts : undefined}>{counts.join(" · ")}</span>}
      end={
        <>
          {hasLegend && legend}
          {children}
        </>
      }
    >
      <SearchInput
        className={styles.search}
        label={t("history.search")}
        value={laneList.query}
        onChange={laneList.setQuery}
      />
      <Segmented
        label={t("history.filter")}
        options={FILTERS.map((id) => ({ id, text: t(`history.filters.${id}`) }))}
        value={laneList.show}
        onChange={laneList.setShow}
      />
    </Toolbar>
  );
}
