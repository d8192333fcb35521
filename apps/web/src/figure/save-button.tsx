import { ImageDown } from "lucide-react";
import type { ReactNode } from "react";
import { useText } from "../i18n/text.ts";
import { IconButton } from "../ui/button.tsx";
import { saveFigure } from "./save-figure.ts";

export function SaveButton({ name, draw }: { name: string; draw: () => ReactNode }) {
  const { t } = useText();
  return (
    <IconButton
      icon={ImageDown}
      label={t("common.saveSvg")}
      onPress={() => saveFigure(name, draw())}
    />
  );
}
