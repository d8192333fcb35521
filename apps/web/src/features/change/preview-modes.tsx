import { useText } from "../../i18n/text.ts";
import { Segmented } from "../../ui/segmented.tsx";

/** "hive", "-1" for before and after, or the index of one of the script's SELECTs. */
export type PreviewMode = string;

interface PreviewModesProps {
  value: PreviewMode;
  selects: number;
  onChange: (mode: PreviewMode) => void;
}

export function PreviewModes({ selects, ...choice }: PreviewModesProps) {
  const { t } = useText();
  const options = [
    { id: "-1", text: t("change.preview.compare") },
    { id: "hive", text: t("hive.title") },
    ...Array.from({ length: selects }, (_, at) => ({
      id: `${at}`,
      text: selects > 1 ? `SELECT ${at + 1}` : "SELECT",
    })),
  ];
  return <Segmented label={t("change.preview.title")} options={options} {...choice} />;
}
