import { useMemo } from "react";
import { useText } from "../../../i18n/text.ts";
import { cx } from "../../../lib/class-names.ts";
import { Button } from "../../../ui/button.tsx";
import { STORED_WIDTH } from "../timeline/layout.ts";
import frameStyles from "../timeline/timeline.module.css";
import { addedAndRemoved } from "../wording.ts";
import { CommitPlot, type DateView } from "./commit-plot.tsx";
import styles from "./dates.module.css";
import { snapshotDots, stripHeight } from "./strip.ts";
import { RowNames, StripDrawing } from "./strip-drawing.tsx";
import type { TimeScale } from "./time-scale.ts";

/** Snapshots at their times, in a row for each writer. */
export function DateAxis({ scale, ...view }: DateView & { scale: TimeScale }) {
  const text = useText();
  const { t } = text;
  const { dates, selection } = view;
  const dots = useMemo(() => snapshotDots(dates, scale), [dates, scale]);
  const height = stripHeight(dates);
  return (
    <div className={cx(frameStyles.row, frameStyles.axis)}>
      <div className={cx(frameStyles.left, frameStyles.corner, styles.corner)}>
        {t("history.axis.title")}
        <small>{t("columnTime.axis.about", { count: dots.length })}</small>
        {dates.isZoomed ? (
          <Button variant="link" onPress={() => selection.zoom({})}>
            {t("history.axis.showAll")}
          </Button>
        ) : (
          <small>{t("columnTime.axis.hint")}</small>
        )}
      </div>
      <div className={frameStyles.track}>
        <svg aria-hidden width={scale.width} height={height} className={styles.drawing}>
          <StripDrawing {...{ dates, dots, scale }} />
        </svg>
        <CommitPlot
          {...view}
          {...{ scale, height, dots }}
          label={t("columnTime.axis.label")}
          describe={(snapshot) => addedAndRemoved(text, snapshot)}
        />
      </div>
      <div className={frameStyles.right}>
        <svg width={STORED_WIDTH - 1} height={height} className={styles.drawing}>
          <title>{t("columnTime.axis.writers")}</title>
          <RowNames {...{ dates, dots }} />
        </svg>
      </div>
    </div>
  );
}
