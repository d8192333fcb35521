import { ArrowLeft } from "lucide-react";
import { useRef } from "react";
import { HiveComparison } from "../../../hive/hive-comparison.tsx";
import { useText } from "../../../i18n/text.ts";
import { useSize } from "../../../lib/use-size.ts";
import { Button } from "../../../ui/button.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import styles from "../panels.module.css";
import { schemaIdsOf } from "../selection.ts";
import { type CompareProps, StagePickers } from "./stage-pickers.tsx";

/** The files as they stood at schema A, read under schema B. It takes the whole view. */
export function HivePanel({ history, selection }: CompareProps) {
  const { t } = useText();
  const [from, to] = schemaIdsOf(history.stages, selection.pair);
  const [fromMs, toMs] = [selection.pair.a, selection.pair.b].map(
    (index) => history.stages[index]?.latestMs ?? 0,
  );
  const bar = useRef<HTMLDivElement>(null);
  const isNarrow = useSize(bar).width < 800;
  const back = (
    <Button icon={ArrowLeft} onPress={() => selection.setHive(false)}>
      {t("hive.backToHistory")}
    </Button>
  );
  return (
    <>
      <div ref={bar}>
        <Toolbar subtle className={styles.hiveBar} title={t("hive.title")} end={back}>
          <StagePickers history={history} selection={selection} />
        </Toolbar>
      </div>
      <HiveComparison
        compact={isNarrow}
        subject={{ between: { from, to, fromMs, toMs } }}
        isInUrl
      />
    </>
  );
}
