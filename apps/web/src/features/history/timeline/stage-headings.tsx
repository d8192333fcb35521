import type { History } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { Button as AriaButton } from "react-aria-components";
import type { CensusRead } from "../../../api/columns.ts";
import { useText } from "../../../i18n/text.ts";
import { cx } from "../../../lib/class-names.ts";
import { useIsTouch } from "../../../lib/screen.ts";
import { Button } from "../../../ui/button.tsx";
import { Menu } from "../../../ui/menu.tsx";
import type { Pair } from "../selection.ts";
import { countedText, stageCaption, stageTime } from "../wording.ts";
import styles from "./timeline.module.css";
import type { Frame } from "./use-timeline-window.ts";

export const EndBadge = ({ end }: { end: keyof Pair }) => (
  <span className={styles.end}>{end.toUpperCase()}</span>
);

/** On a date axis, a stage can be too brief for its heading. */
const NARROW = 64;
const ENDS = ["a", "b"] as const;

interface StageHeadingsProps {
  history: History;
  frame: Frame;
  bands: ReactNode;
  /** The stages of A and B, while they are being compared. */
  compared: readonly number[];
  census: CensusRead;
  onChoose: (end: keyof Pair, stage: number) => void;
}

export function StageHeadings(props: StageHeadingsProps) {
  const { history, frame, bands, compared, census, onChoose } = props;
  const text = useText();
  const { t, format } = text;
  const isTouch = useIsTouch();
  const ends = ENDS.map((id) => ({ id, text: t(`history.chooseAs.${id}`) }));
  return (
    <div className={cx(styles.row, styles.header)}>
      <div className={cx(styles.left, styles.corner)}>
        {t("history.fieldId")}
        <small>{t("history.latest")}</small>
      </div>
      <div className={styles.track}>
        {bands}
        {frame.stages.map((stage) => {
          const [left = 0, right = 0] = frame.edges.slice(stage, stage + 2);
          const id = history.stages[stage]?.schemaId ?? "";
          const look = {
            "data-id": right - left > 8 + 8 * `${id}`.length ? id : undefined,
            "data-narrow": right - left < NARROW || undefined,
            "data-compared": compared.includes(stage) || undefined,
            className: styles.heading,
            style: { left, width: right - left },
          };
          const words = (
            <span>
              <strong>
                {t("common.schema", { id })}
                {compared[0] === stage && <EndBadge end="a" />}
                {compared[1] === stage && <EndBadge end="b" />}
              </strong>
              <small>{stageCaption(text, history, stage)}</small>
            </span>
          );
          return isTouch ? (
            <Menu key={stage} items={ends} onAction={(end) => onChoose(end, stage)}>
              <AriaButton {...look}>{words}</AriaButton>
            </Menu>
          ) : (
            <button
              key={stage}
              type="button"
              aria-pressed={compared.includes(stage)}
              title={`${stageTime(text, history, stage)}\n${t("history.chooseHint")}`}
              {...look}
              onClick={(event) => onChoose(event.shiftKey ? "b" : "a", stage)}
            >
              {words}
            </button>
          );
        })}
      </div>
      <div className={cx(styles.right, styles.corner)}>
        {t("history.stored.title")}
        {census.needsAsking ? (
          <Button variant="link" onPress={census.ask}>
            {t("history.stored.count")}
          </Button>
        ) : (
          <small>{census.data ? countedText(text, census.data) : format.count(null)}</small>
        )}
      </div>
    </div>
  );
}
