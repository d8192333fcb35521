import { useText } from "../../i18n/text.ts";
import { Toolbar } from "../../ui/toolbar.tsx";

export function HistoryView() {
  const { t } = useText();
  return <Toolbar title={t("tables.views.history")} />;
}
