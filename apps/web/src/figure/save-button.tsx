import { ImageDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useText } from "../i18n/text.ts";
import { IconButton } from "../ui/button.tsx";
import { saveFigure } from "./save-figure.ts";

interface SaveButtonProps {
  name: string;
  /** For a view with several figures. */
  label?: string;
  draw: () => Promise<ReactNode>;
}

/** `draw` can load its figure, so that the drawing code is no part of the first load. */
export function SaveButton({ name, label, draw }: SaveButtonProps) {
  const { t } = useText();
  const [failure, setFailure] = useState<unknown>();
  if (failure) throw failure;
  const save = () => draw().then((figure) => saveFigure(name, figure));
  return (
    <IconButton
      icon={ImageDown}
      label={label ?? t("common.saveSvg")}
      onPress={() => save().catch(setFailure)}
    />
  );
}
