import { sqlPath } from "@bergscope/core/pure";
import type { Change, Finding } from "@bergscope/core/shapes";
import { useText } from "../../i18n/text.ts";
import { useTable } from "../../table/current-table.ts";
import { draftStore } from "../../table/draft/store.ts";
import { Button } from "../../ui/button.tsx";

export const TO_V3: Change = { op: "upgrade-format", version: 3 };

export const needsV3 = (findings: readonly Finding[]) =>
  findings.some(({ code }) => code.endsWith("_needs_v3"));

/** The upgrade goes first in the script, where the refused statement finds it done. */
export function UpgradeOffer({ isDisabled }: { isDisabled: boolean }) {
  const { t } = useText();
  const table = useTable();
  const store = draftStore(table);
  const { sqlDialect = "spark" } = store.get().draft;
  if (sqlDialect === "trino") return null;
  const set = sqlDialect === "spark" ? "SET TBLPROPERTIES" : "SET";
  const upgrade = `ALTER TABLE ${sqlPath([table.name], sqlDialect)} ${set} ('format-version' = '3');`;
  return (
    <Button
      variant="link"
      isDisabled={isDisabled}
      onPress={() => store.write(`${upgrade}\n${store.get().draft.sql}`)}
    >
      {t("settings.upgrade", { version: 3 })}
    </Button>
  );
}
