import { ArrowLeft } from "lucide-react";
import { useText } from "../../i18n/text.ts";
import { Button } from "../../ui/button.tsx";
import { Toolbar } from "../../ui/toolbar.tsx";
import { HiveComparison } from "../hive/hive-comparison.tsx";
import { type CompareProps, StagePickers } from "./compare-panel.tsx";
import { schemaIdsOf } from "./selection.ts";

/** The files as they stood at schema A, read under schema B. It takes the whole view. */
export function HivePanel({ history, selection }: CompareProps) {
  const { t } = useText();
  const [from, to] = schemaIdsOf(history.stages, selection.pair);
  const back = (
    <Button icon={ArrowLeft} onPress={() => selection.setHive(false)}>
      {t("hive.backToHistory")}
    </Button>
  );
  return (
    <>
      <Toolbar subtle title={t("hive.title")} end={back}>
        <StagePickers history={history} selection={selection} />
      </Toolbar>
      <HiveComparison
        subject={{ between: { from, to } }}
        fileChoice={[selection.file, selection.chooseFile]}
      />
    </>
  );
}
